//! Components that several screens or dialogs share. None imports either.

pub mod basic;
pub mod character;
pub mod characters;
pub mod data;
pub mod effects;
pub mod events;
pub mod keypad;
pub mod library;
pub mod lists;
pub mod paste;
pub mod reference;
pub mod sheet;
pub mod table;
pub mod toast;
pub mod wilds;
