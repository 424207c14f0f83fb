//! Attacks under the repeated 20s.

use super::critical::{Armour, WeaponType};
use super::house_rules::HouseRules;
use crate::dice::{DiceError, Expression, Odds};
use crate::units::{ArmourClass, Fraction, Level, SavingThrow, Words, ratio};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const ATTACK_DIE: i64 = 20;
pub const THRESHOLD_DAMAGE: i64 = 5;
pub const THRESHOLD_STUN_ROUNDS: i64 = 1;
/// The save against being disarmed or stunned by a blow at the threshold.
pub const THRESHOLD_SAVE: SavingThrow = SavingThrow::Paralysis;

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
pub enum Progression {
    #[default]
    Fighter,
    Cleric,
    Thief,
    MagicUser,
}

impl Progression {
    pub fn level_bonus(self, level: Level) -> i64 {
        let (step, span) = match self {
            Self::Fighter => (1, 1),
            Self::Cleric => (2, 3),
            Self::Thief => (1, 2),
            Self::MagicUser => (1, 5),
        };
        step * ((level.0 - 1).max(0) / span)
    }
}

pub fn level_bonus_of(thac0: i64) -> i64 {
    20 - thac0
}

/// The face needed on the classic table, which repeats 20 that many times.
pub fn classic_table(thac0: i64, descending_ac: i64, twenties: i64) -> i64 {
    let linear = thac0 - descending_ac;
    if linear < 20 {
        linear
    } else {
        (linear - (twenties - 1)).max(20)
    }
}

/// A hit that rolls damage does at least 1.
pub fn damage_dealt(rolled: i64) -> i64 {
    rolled.max(1)
}

/// An attack, with its three bonuses kept apart as the rule needs them.
///
/// ```
/// use six_twenties::rules::attack::{Attack, Target};
/// use six_twenties::rules::house_rules::HouseRules;
/// use six_twenties::units::ArmourClass;
///
/// let igor = Attack { level_bonus: 2, personal_bonus: 3, ..Attack::default() };
/// let rules = HouseRules::default();
/// let reaches = |face| igor.blow(face, &Target::unknown(&rules), &rules).reaches;
/// assert_eq!(igor.threshold(), 17);
/// assert_eq!([16, 17].map(reaches), [ArmourClass(21), ArmourClass(27)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub struct Attack {
    pub name: Words,
    #[garde(range(min = -999, max = 999))]
    pub level_bonus: i64,
    #[garde(range(min = -999, max = 999))]
    pub personal_bonus: i64,
    #[garde(range(min = -999, max = 999))]
    pub situational: i64,
    pub damage: Option<Expression>,
    pub weapon: WeaponType,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// With none, every face is reported with the best AC that it hits.
    pub ac: Option<ArmourClass>,
    pub armour: Armour,
    pub critical_from: i64,
    /// Larger than a human.
    pub large: bool,
}

/// What one face of the d20 does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Blow {
    pub face: i64,
    /// The best AC that it hits.
    pub reaches: ArmourClass,
    pub hit: bool,
    pub threshold: bool,
    pub critical: bool,
}

pub struct Chances {
    pub hit: Fraction,
    pub critical: Fraction,
}

impl Blow {
    /// On a helpless target, with no roll.
    pub const CERTAIN: Blow = Blow {
        face: 0,
        reaches: ArmourClass(0),
        hit: true,
        threshold: false,
        critical: false,
    };
}

impl Target {
    /// Only a face that is critical against any armour counts as one.
    pub fn unknown(rules: &HouseRules) -> Self {
        Self::wearing(None, Armour::Plate, true, rules)
    }

    pub fn wearing(
        ac: Option<ArmourClass>,
        armour: Armour,
        helmet: bool,
        rules: &HouseRules,
    ) -> Self {
        Target {
            ac,
            armour,
            critical_from: rules.criticals.range(armour, helmet),
            large: false,
        }
    }
}

impl Attack {
    pub fn threshold(&self) -> i64 {
        20 - self.personal_bonus
    }

    pub fn blow(&self, face: i64, target: &Target, rules: &HouseRules) -> Blow {
        let threshold = face >= self.threshold() && rules.threshold_matters();
        let leap = if threshold && rules.threshold_to_hit {
            rules.twenties - 1
        } else {
            0
        };
        let reaches =
            ArmourClass(face + self.level_bonus + self.personal_bonus + self.situational + leap);
        let hit = match face {
            1 | 20 if rules.naturals_are_automatic => face == 20,
            _ => target.ac.is_none_or(|ac| reaches >= ac),
        };
        let has_dice = self.damage.as_ref().is_some_and(Expression::has_dice);
        Blow {
            face,
            reaches,
            hit,
            threshold,
            critical: hit && has_dice && face >= target.critical_from,
        }
    }

    pub fn strip(&self, target: &Target, rules: &HouseRules) -> Vec<Blow> {
        (1..=20)
            .map(|face| self.blow(face, target, rules))
            .collect()
    }

    pub fn chances(&self, target: &Target, rules: &HouseRules) -> Chances {
        let strip = self.strip(target, rules);
        let share =
            |wanted: fn(&&Blow) -> bool| ratio(strip.iter().filter(wanted).count() as i64, 20);
        Chances {
            hit: share(|blow| blow.hit),
            critical: share(|blow| blow.critical),
        }
    }

    /// What to roll for this blow.
    pub fn damage_of(&self, blow: &Blow, rules: &HouseRules) -> Option<Expression> {
        let damage = self.damage.as_ref().filter(|_| blow.hit)?;
        let damage = if blow.critical {
            rules.critical_effect.damage(damage, self.weapon)
        } else {
            damage.clone()
        };
        Some(damage.plus(if blow.threshold && rules.threshold_damage {
            THRESHOLD_DAMAGE
        } else {
            0
        }))
    }

    /// Of one attack, with 0 for a miss, before any critical's table.
    /// `odds_of` works out each roll for damage, or declines it.
    pub fn damage_odds(
        &self,
        target: &Target,
        rules: &HouseRules,
        odds_of: fn(&Expression) -> Result<Odds, DiceError>,
    ) -> Result<Odds, DiceError> {
        let strip = self.strip(target, rules);
        let rolls = Vec::from_iter(strip.iter().map(|blow| self.damage_of(blow, rules)));
        let mut faces = Vec::new();
        for alike in rolls.chunk_by(|one, other| one == other) {
            let odds = match &alike[0] {
                Some(roll) => odds_of(roll)?.map(&damage_dealt),
                None => Odds::certain(0),
            };
            faces.push((alike.len(), odds));
        }
        Ok(Odds::either(faces))
    }

    /// For each attack, misses included. `table_damage` is the mean that a
    /// critical's table adds.
    pub fn mean_damage(
        &self,
        target: &Target,
        rules: &HouseRules,
        table_damage: &Fraction,
    ) -> Result<Fraction, DiceError> {
        let rolled = self.damage_odds(target, rules, Expression::odds)?.mean();
        Ok(rolled + table_damage * &self.chances(target, rules).critical)
    }
}
