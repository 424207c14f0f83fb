//! The rules, a file for each noun of the game.

pub mod abilities;
pub mod attack;
pub mod coins;
pub mod critical;
pub mod hit_dice;
pub mod hit_points;
pub mod house_rules;
pub mod legends;
pub mod magic;
pub mod recovery;
pub mod skills;
pub mod taming;
pub mod time;
pub mod training;
pub mod wilderness;
