//! Kinds of damage, and how much of it gets through.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What a creature that resists an element adds to its saves against it.
pub const RESISTANCE_TO_SAVES: i64 = 2;

/// Damage can be of several kinds at once: a fire ball is magic and fire.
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum DamageKind {
    #[default]
    Silver,
    Magic,
    Fire,
    Cold,
    Lightning,
    Acid,
    Gas,
    Poison,
    /// A weapon that is neither silver nor magic.
    Mundane,
    Necrotic,
    Radiant,
    Thunder,
    Psychic,
    Force,
}

/// How much of some damage a creature takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Share {
    Nothing,
    Half,
    Whole,
}

impl DamageKind {
    /// Magic counts for more than silver.
    pub fn of_weapon(is_magic: bool, is_silver: bool) -> Self {
        match (is_magic, is_silver) {
            (true, _) => Self::Magic,
            (false, true) => Self::Silver,
            (false, false) => Self::Mundane,
        }
    }
}

impl Share {
    /// Half rounds down, to at least 1.
    pub fn of(self, damage: i64) -> i64 {
        match self {
            Self::Nothing => 0,
            Self::Half => (damage / 2).max(damage.min(1)),
            Self::Whole => damage,
        }
    }
}

/// Resistance takes 1 from each die, which still does at least 1.
pub fn resisted(damage: i64, dice: i64) -> i64 {
    (damage - dice).max(dice).min(damage)
}
