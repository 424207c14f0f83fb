//! Hit dice, and the ways of rolling them.

use crate::dice::{Expression, Pool};
use crate::units::{Level, read_choice};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// Stored as its number of sides.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(try_from = "i64", into = "i64")]
pub enum HitDie {
    #[strum(serialize = "4")]
    D4 = 4,
    #[strum(serialize = "6")]
    D6 = 6,
    #[default]
    #[strum(serialize = "8")]
    D8 = 8,
    #[strum(serialize = "10")]
    D10 = 10,
    #[strum(serialize = "12")]
    D12 = 12,
}

impl HitDie {
    pub fn sides(self) -> i64 {
        self as i64
    }
}

impl From<HitDie> for i64 {
    fn from(die: HitDie) -> i64 {
        die.sides()
    }
}

impl TryFrom<i64> for HitDie {
    type Error = String;

    fn try_from(sides: i64) -> Result<Self, String> {
        read_choice(&sides.to_string(), Self::VARIANTS).map_err(|invalid| invalid.fault.encode())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Plain,
    /// A face below half the die's size counts as half.
    Floored,
    /// A smaller die with a bonus: the same top, a higher bottom.
    Trained,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HitDice {
    pub die: HitDie,
    pub count: i64,
    pub constitution: i64,
    /// From the levels past the last hit die.
    pub flat: i64,
}

impl HitDice {
    /// Past the last hit die, each level gives `flat_hp`.
    pub fn at(
        level: Level,
        die: HitDie,
        last_hit_die: Level,
        flat_hp: i64,
        constitution: i64,
    ) -> Self {
        let count = level.min(last_hit_die).0.max(1);
        HitDice {
            die,
            count,
            constitution,
            flat: (level.0 - last_hit_die.0).max(0) * flat_hp,
        }
    }

    pub fn top_of_one(&self) -> i64 {
        (self.die.sides() + self.constitution).max(1)
    }

    pub fn theoretical(&self) -> i64 {
        (self.count * self.top_of_one() + self.flat).max(1)
    }

    /// `count` dice with Constitution, each giving at least 1.
    pub fn rolled(&self, count: i64, method: Method) -> Expression {
        let (sides, half) = (self.die.sides(), self.die.sides() / 2);
        let (sides, bonus, floor) = match method {
            Method::Plain => (sides, self.constitution, 1),
            Method::Floored => (sides, self.constitution, half),
            Method::Trained => (half + 1, self.constitution + half - 1, 1),
        };
        let pool = Pool::plain(count, sides);
        let floor = floor.max(1 - bonus);
        Expression::from(if floor > 1 { pool.floored(floor) } else { pool }).plus(count * bonus)
    }

    /// A whole new total. With `first_at_top`, the die of level 1 is not rolled.
    pub fn rerolled(&self, method: Method, first_at_top: bool) -> Expression {
        let fixed = i64::from(first_at_top).min(self.count);
        self.rolled(self.count - fixed, method)
            .plus(fixed * self.top_of_one() + self.flat)
    }
}
