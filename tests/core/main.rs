//! The core, tested from outside.

#[path = "../support/mod.rs"]
mod support;

mod attacks;
mod classes;
mod clock;
mod commands;
mod dice_notation;
mod dice_odds;
mod encounters;
mod exploring;
mod fights;
mod gear;
mod hit_points;
mod lairs;
mod layers;
mod magic;
mod packs;
mod properties;
mod reference;
mod retainers;
mod secrets;
mod skills;
mod steps;
mod tables;
mod taming;
mod training;
mod travel;
mod whim;
mod workshop;
