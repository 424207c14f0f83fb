//! A folder for each screen. None imports another.

pub mod calculators;
pub mod characters;
pub mod clock;
pub mod create;
pub mod dice;
pub mod fight;
pub mod import;
pub mod library;
pub mod log;
pub mod party;
pub mod paste;
pub mod rules;
pub mod settings;
pub mod sheet;
pub mod tables;
pub mod type_in;
pub mod wilds;
