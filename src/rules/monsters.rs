//! Kinds of monster, and how the young and the leaders differ from the rest.
//! The formulas are ours.

use crate::dice::{Expression, Operator};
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum MonsterKind {
    #[default]
    Beast,
    Human,
    Humanoid,
    Giant,
    Animal,
    Flyer,
    Vermin,
    Sea,
    River,
    Dragon,
    Undead,
    Construct,
    Ooze,
    Fey,
    Elemental,
    Lycanthrope,
}

/// Hit dice, in the order that "3", "3+1", "4" have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Strength {
    pub hit_dice: i64,
    pub has_plus: bool,
}

impl Strength {
    /// What it takes of a budget of hit dice.
    pub fn cost(self) -> i64 {
        self.hit_dice.max(1)
    }
}

/// No hit dice stands for less than one.
pub fn hit_point_roll(hit_dice: i64, plus: i64) -> Expression {
    if hit_dice == 0 {
        Expression::dice(1, 4)
    } else {
        Expression::dice(hit_dice, 8)
    }
    .plus(plus)
}

/// The hit dice and the morale of the young.
pub fn young(hit_dice: i64, morale: i64) -> (i64, i64) {
    (hit_dice / 2, (morale - 2).max(2))
}

pub fn young_damage(adult: Expression) -> Expression {
    adult.with(Operator::Divide, Expression::Number(2))
}

/// The hit dice and the morale of a leader: one more die, and another for every
/// four.
pub fn leader(hit_dice: i64, morale: i64) -> (i64, i64) {
    ((hit_dice * 5 / 4 + 1).min(100), (morale + 1).min(12))
}

pub fn proficiencies(hit_dice: i64) -> usize {
    (1 + hit_dice as usize / 4).min(5)
}
