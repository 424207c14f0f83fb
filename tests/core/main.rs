//! The core, tested from outside.

#[path = "../support/mod.rs"]
mod support;

mod attacks;
mod classes;
mod clock;
mod commands;
mod dice_notation;
mod dice_odds;
mod dungeon;
mod effects;
mod encounters;
mod exploring;
mod fifth_edition;
mod fight_commands;
mod fights;
mod first_edition;
mod gear;
mod groups;
mod hit_points;
mod items;
mod lairs;
mod layers;
mod magic;
mod making;
mod missiles;
mod monsters;
mod packs;
mod prepared;
mod properties;
mod reference;
mod retainers;
mod rounds;
mod secrets;
mod skills;
mod spoils;
mod steps;
mod tables;
mod taming;
mod training;
mod travel;
mod typed;
mod whim;
mod workshop;
