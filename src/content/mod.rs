//! Classes, monsters, spells, items and tables, as data.

pub mod charts;
pub mod class;
pub mod defences;
mod descriptions;
pub mod effect;
pub mod game;
pub mod homebrew;
pub mod item;
pub mod knacks;
pub mod levels;
pub mod library;
pub mod lore;
pub mod monster;
mod offerings;
pub mod pack;
pub mod race;
pub mod search;
pub mod spell;
pub mod table;
pub mod vessel;
mod workshop;
