//! Every rule and every number of the game, as pure functions: a file for each
//! noun.

pub mod abilities;
pub mod advancement;
pub mod alignment;
pub mod attack;
pub mod bonuses;
pub mod coins;
pub mod conditions;
pub mod creation;
pub mod critical;
pub mod damage;
pub mod days;
pub mod dungeon;
pub mod effects;
pub mod encounter;
pub mod equipment;
pub mod exploring;
pub mod hex;
pub mod hit_dice;
pub mod hit_points;
pub mod house_rules;
pub mod lairs;
pub mod landscape;
pub mod legends;
pub mod magic;
pub mod monsters;
pub mod morale;
pub mod recovery;
pub mod retainers;
pub mod saving_throws;
pub mod skills;
pub mod taming;
pub mod training;
pub mod treasure;
pub mod wilderness;
