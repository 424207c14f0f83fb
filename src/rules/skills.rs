//! Percentile skills: points to spread, and the die that a check rolls.

use super::abilities::Ability;
use crate::dice::{Expression, Faces, Pool};
use crate::fraction::Fraction;

pub const CEILING: i64 = 95;
pub const GIFTED_SCORE: i64 = 16;
pub const ADVANCED_LEVEL: i64 = 12;
pub const XP_PERCENT_FOR_A_SKILL: i64 = 5;

term!(
    /// The first seven are in the order of a classic thief's table.
    Skill "skill" {
    PickPockets "pick-pockets",
    OpenLocks "open-locks",
    Traps "traps",
    MoveSilently "move-silently",
    Hide "hide",
    DetectNoise "detect-noise",
    ClimbWalls "climb-walls",
    CatchObject "catch-object",
    Acrobatics "acrobatics",
    ReadLanguages "read-languages",
    ReadMagic "read-magic",
    Ventriloquism "ventriloquism",
    ThrowVoice "throw-voice",
    ClimbSheer "climb-sheer",
});

term!(SkillDie "skill-die" { Percent "d100", Big "dB", Eight "d8", Six "d6" });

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
}

/// The points that one level gives, and the most that one skill can take of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Allowance {
    pub pool: i64,
    pub cap: i64,
}

impl Allowance {
    pub fn at(level: i64, focus_skills: i64) -> Self {
        let quarters = if level <= 1 { 30 } else { 15 };
        let pool = (quarters * focus_skills + 3) / 4;
        Allowance { pool, cap: if focus_skills == 1 { pool } else { (pool + 1) / 2 } }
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
        Check { die, target: 101 - chance }
    }

    /// So many chances in a small die. A modifier counts for each whole face that it is worth.
    pub fn in_sides(die: SkillDie, chances: i64, modifier: i64) -> Self {
        let sides = die.faces().all().len() as i64;
        Check { die, target: sides + 1 - chances - modifier * sides / 100 }
    }

    fn ways(&self) -> (i64, i64) {
        let faces = self.die.faces().all();
        (faces.iter().filter(|face| **face >= self.target).count() as i64, faces.len() as i64)
    }

    pub fn chance(&self) -> Fraction {
        let (good, all) = self.ways();
        Fraction::ratio(good, all as u64)
    }

    pub fn or_if_better(self, other: Check) -> Check {
        let ((good, all), (other_good, other_all)) = (self.ways(), other.ways());
        if other_good * all > good * other_all { other } else { self }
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
