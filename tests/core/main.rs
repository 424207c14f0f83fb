//! The core, tested from outside.

mod attacks;
mod classes;
mod clock;
mod commands;
mod dice_notation;
mod dice_odds;
mod fights;
mod format_1;
mod gear;
mod hit_points;
mod lairs;
mod magic;
mod packs;
mod properties;
mod reference;
mod saves;
mod sharing;
mod skills;
mod storage;
mod support;
mod tables;
mod taming;
mod training;
mod travel;
mod workshop;
