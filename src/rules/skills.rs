//! Percentile skills: points to spread, and the die that a check rolls.

use super::abilities::Scores;
use crate::dice::{Expression, Faces, Pool};
use crate::units::{Ability, Fraction, Level, ratio};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub const CEILING: i64 = 95;
pub const ADVANCED_LEVEL: Level = Level(12);
/// The skills that a classic thief's XP table already pays for.
pub const THIEF_SKILLS: i64 = 8;
/// An arcane caster's chance at Read Magic, which is bought outright.
pub const BOUGHT_CHANCE: i64 = 100;
const GIFTED_SCORE: i64 = 16;

/// The first seven are in the order of a classic thief's table.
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
    IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    #[default]
    PickPockets,
    OpenLocks,
    Traps,
    MoveSilently,
    Hide,
    DetectNoise,
    ClimbWalls,
    CatchObject,
    Acrobatics,
    ReadLanguages,
    ReadMagic,
    Ventriloquism,
    ThrowVoice,
    ClimbSheer,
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
    IntoStaticStr,
)]
pub enum SkillDie {
    #[default]
    #[serde(rename = "d100")]
    #[strum(serialize = "d100")]
    Percent,
    #[serde(rename = "dB")]
    #[strum(serialize = "dB")]
    Big,
    #[serde(rename = "d8")]
    #[strum(serialize = "d8")]
    Eight,
    #[serde(rename = "d6")]
    #[strum(serialize = "d6")]
    Six,
}

impl Skill {
    pub fn base(self) -> i64 {
        match self {
            Self::ClimbWalls => 60,
            Self::Acrobatics => 50,
            _ if self >= Self::ReadLanguages => 0,
            _ => 15,
        }
    }

    pub fn is_advanced(self) -> bool {
        self >= Self::Ventriloquism
    }

    pub fn ability(self) -> Ability {
        match self {
            Self::ReadLanguages | Self::ReadMagic => Ability::Intelligence,
            Self::DetectNoise => Ability::Wisdom,
            _ => Ability::Dexterity,
        }
    }

    /// The die that it rolls as a focus skill.
    pub fn die(self, scores: &Scores) -> SkillDie {
        if self.is_advanced() || scores[self.ability()] >= GIFTED_SCORE {
            SkillDie::Big
        } else {
            SkillDie::Percent
        }
    }
}

/// The points that one level gives, and the most that one skill can take of
/// them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub pool: i64,
    pub cap: i64,
}

impl Allowance {
    pub fn at(level: Level, focus_skills: i64) -> Self {
        let quarters = if level <= Level::FIRST { 30 } else { 15 };
        let pool = (quarters * focus_skills + 3) / 4;
        Allowance {
            pool,
            cap: if focus_skills == 1 {
                pool
            } else {
                (pool + 1) / 2
            },
        }
    }
}

/// Checks roll high: the die must reach the target.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Check {
    pub die: SkillDie,
    pub target: i64,
}

impl Check {
    pub fn percentile(die: SkillDie, chance: i64) -> Self {
        Check {
            die,
            target: 101 - chance,
        }
    }

    /// Anyone can try any skill at 1 in 8.
    pub fn anyones(modifier: i64) -> Self {
        Self::in_sides(SkillDie::Eight, 1, modifier)
    }

    /// So many chances in a small die. A modifier counts for each whole face
    /// that it is worth.
    pub fn in_sides(die: SkillDie, chances: i64, modifier: i64) -> Self {
        let sides = die.faces().all().len() as i64;
        Check {
            die,
            target: sides + 1 - chances - modifier * sides / 100,
        }
    }

    pub fn chance(&self) -> Fraction {
        let faces = self.die.faces().all();
        ratio(
            faces.iter().filter(|face| **face >= self.target).count() as i64,
            faces.len() as i64,
        )
    }

    pub fn or_if_better(self, other: Check) -> Check {
        if other.chance() > self.chance() {
            other
        } else {
            self
        }
    }
}

impl SkillDie {
    fn faces(self) -> Faces {
        match self {
            Self::Percent => Faces::Range(1, 100),
            Self::Big => Faces::TensAndUnits(12),
            Self::Eight => Faces::Range(1, 8),
            Self::Six => Faces::Range(1, 6),
        }
    }

    pub fn roll(self) -> Expression {
        Pool::new(1, self.faces()).into()
    }
}
