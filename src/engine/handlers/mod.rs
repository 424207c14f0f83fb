//! What each command does, a file for each noun. A handler works on a copy of
//! the save, so one that halts part-way changes nothing.

pub mod attack;
pub mod bin;
pub mod campaigns;
pub mod checks;
pub mod clash;
pub mod clock;
pub mod conditions;
pub mod creation;
mod days;
pub mod fight;
pub mod gear;
pub mod groups;
pub mod hit_points;
pub mod homebrew;
pub mod import;
pub mod lairs;
pub mod magic;
pub mod mapping;
pub mod party;
mod provisions;
pub mod restoring;
pub mod retainers;
pub mod rolls;
pub mod routine;
pub mod sheet;
pub mod tables;
pub mod taming;
pub mod training;
pub mod treasure;
pub mod watch;
