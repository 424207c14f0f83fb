//! What ability scores give. A game has a table for each thing that it treats
//! otherwise than the classic game does.

use super::abilities::slight;
use super::exploring::OPEN_DOORS;
use super::retainers::{LOYALTY, MOST_RETAINERS};
use crate::units::Ability;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The only score that has a percentile after it.
pub const EXCEPTIONAL_SCORE: i64 = 18;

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
pub enum Bonus {
    #[default]
    MeleeHit,
    MeleeDamage,
    ThrownDamage,
    /// In coins, on top of each of the game's loads.
    Carrying,
    /// The whole chance in 6.
    OpenDoors,
    /// A percentage.
    BendBars,
    Languages,
    /// A percentage.
    LearnSpells,
    /// Against wands and spells.
    MagicSaves,
    /// Against charm, fear, sleep and the like.
    MentalSaves,
    MissileHit,
    MissileDamage,
    /// To AC. More is better.
    Defence,
    Initiative,
    Surprise,
    /// For each hit die.
    HitPoints,
    /// In its place, for a class that is a warrior.
    WarriorHitPoints,
    /// A percentage.
    SystemShock,
    /// A percentage.
    Resurrection,
    /// The most that can be hired.
    Retainers,
    /// A new retainer's, from 2 to 12.
    Loyalty,
    /// A percentage.
    Reaction,
}

impl Bonus {
    pub fn ability(self) -> Ability {
        use Bonus::*;
        match self {
            MeleeHit | MeleeDamage | ThrownDamage | Carrying | OpenDoors | BendBars => {
                Ability::Strength
            }
            Languages | LearnSpells => Ability::Intelligence,
            MagicSaves | MentalSaves => Ability::Wisdom,
            MissileHit | MissileDamage | Defence | Initiative | Surprise => Ability::Dexterity,
            HitPoints | WarriorHitPoints | SystemShock | Resurrection => Ability::Constitution,
            Retainers | Loyalty | Reaction => Ability::Charisma,
        }
    }

    /// What the classic game makes of the ability's modifier.
    pub fn usual(self, modifier: i64) -> i64 {
        use Bonus::*;
        match self {
            MeleeHit | MeleeDamage | MagicSaves | MissileHit | Defence | HitPoints
            | WarriorHitPoints => modifier,
            Initiative => slight(modifier),
            // Anyone has at least one chance.
            OpenDoors => (OPEN_DOORS + modifier).max(1),
            Retainers => MOST_RETAINERS + modifier,
            Loyalty => LOYALTY + modifier,
            _ => 0,
        }
    }
}

/// From this score on, that figure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Step(
    #[garde(range(min = 0, max = 100))] pub i64,
    #[garde(range(min = -9_999, max = 9_999))] pub i64,
);

/// The first step also holds below its score.
pub fn look_up(steps: &[Step], score: i64) -> Option<i64> {
    let reached = steps
        .iter()
        .filter(|Step(from, _)| score >= *from)
        .max_by_key(|Step(from, _)| *from);
    reached.or(steps.first()).map(|Step(_, figure)| *figure)
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct AbilityTable {
    #[serde_with(skip_apply)]
    pub gives: Bonus,
    /// With none, it gives the ability's modifier.
    #[garde(dive, length(max = 100))]
    pub steps: Vec<Step>,
    /// By the percentile after an 18, in which 00 is 100.
    #[garde(dive, length(max = 100))]
    pub exceptional: Vec<Step>,
}

impl AbilityTable {
    pub fn at(&self, score: i64, percentile: i64) -> Option<i64> {
        look_up(&self.exceptional, percentile)
            .filter(|_| score == EXCEPTIONAL_SCORE && percentile > 0)
            .or_else(|| look_up(&self.steps, score))
    }
}

pub fn written_strength(score: i64, percentile: i64) -> String {
    if score == EXCEPTIONAL_SCORE && percentile > 0 {
        format!("{score}/{:02}", percentile % 100)
    } else {
        score.to_string()
    }
}
