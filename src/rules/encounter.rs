//! How a fight opens and how its rounds run: surprise, reaction and initiative.

use super::abilities::slight;
use crate::dice::Expression;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const LARGEST_BAND: i64 = 500;
/// In rounds. A simulated fight that lasts longer has no winner.
pub const LONGEST_FIGHT: i64 = 100;
/// A stun with no more than this to run ends with its fight.
pub const PASSING_STUN_ROUNDS: i64 = 10;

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
pub enum Side {
    #[default]
    Party,
    Monsters,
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
pub enum Reaction {
    #[default]
    Attacks,
    Hostile,
    Uncertain,
    Indifferent,
    Friendly,
}

impl Side {
    pub fn other(self) -> Self {
        match self {
            Self::Party => Self::Monsters,
            Self::Monsters => Self::Party,
        }
    }
}

pub fn surprise_roll() -> Expression {
    Expression::dice(1, 6)
}

pub fn is_surprised(rolled: i64) -> bool {
    rolled <= 2
}

pub fn initiative_roll(bonus: i64) -> Expression {
    Expression::dice(1, 6).plus(bonus)
}

impl Reaction {
    /// Whoever has the best Charisma modifier speaks for the party.
    pub fn roll(charisma: impl IntoIterator<Item = i64>) -> Expression {
        Expression::dice(2, 6).plus(slight(charisma.into_iter().max().unwrap_or(0)))
    }

    pub fn of(total: i64) -> Self {
        match total {
            ..=2 => Self::Attacks,
            3..=5 => Self::Hostile,
            6..=8 => Self::Uncertain,
            9..=11 => Self::Indifferent,
            _ => Self::Friendly,
        }
    }
}
