//! Rolls of a d20 as the fifth edition makes them.

use crate::units::Level;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Edge {
    Disadvantage,
    #[default]
    Normal,
    Advantage,
}

impl Edge {
    pub fn keeps(self, first: i64, second: i64) -> i64 {
        match self {
            Self::Disadvantage => first.min(second),
            Self::Normal => first,
            Self::Advantage => first.max(second),
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Proficiency {
    #[default]
    Untrained,
    Proficient,
    Expert,
}

impl Proficiency {
    pub fn adds(self, bonus: i64) -> i64 {
        match self {
            Self::Untrained => 0,
            Self::Proficient => bonus,
            Self::Expert => 2 * bonus,
        }
    }
}

/// For a class with no table of its own.
pub fn bonus(level: Level) -> i64 {
    2 + (level.0 - 1).max(0) / 4
}

/// How many times a cantrip's dice are rolled.
pub fn cantrip_dice(level: i64) -> i64 {
    1 + [5, 11, 17].iter().filter(|step| level >= **step).count() as i64
}

pub fn most_prepared(level: Level, levels_per_spell: i64, modifier: i64) -> i64 {
    (level.0 / levels_per_spell.max(1) + modifier).max(1)
}
