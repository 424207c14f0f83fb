//! Coming back from death.

use super::hit_dice::{HitDice, HitPointRoll, Method};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What someone who is raised wakes with.
pub const RAISED_HIT_POINTS: i64 = 1;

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
pub enum Raising {
    #[default]
    FifthLevel,
    SeventhLevel,
}

impl Raising {
    pub fn roll(self, dice: &HitDice, first_at_top: bool) -> HitPointRoll {
        dice.rerolled(
            if self == Self::FifthLevel {
                Method::Plain
            } else {
                Method::Trained
            },
            first_at_top,
        )
    }

    /// The 5th-level spell's total stands. The 7th-level spell keeps the better.
    pub fn keeps(self, total: i64, base: i64) -> bool {
        self == Self::FifthLevel || total > base
    }
}
