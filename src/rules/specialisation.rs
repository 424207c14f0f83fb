//! Weapon specialisation, and attacks that come more than once a round.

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
pub enum Specialisation {
    #[default]
    None,
    Single,
    Double,
}

impl Specialisation {
    /// To hit, and to damage.
    pub fn bonuses(self) -> (i64, i64) {
        match self {
            Self::None => (0, 0),
            Self::Single => (1, 2),
            Self::Double => (3, 3),
        }
    }

    /// In every two rounds.
    pub fn extra_attacks(self) -> i64 {
        i64::from(self != Self::None)
    }
}

/// `extra` is for every two rounds, and an odd one falls on odd rounds. What is
/// done before the first round counts as in it.
pub fn attacks_in_round(extra: i64, round: i64) -> i64 {
    1 + (extra + round.max(1) % 2) / 2
}
