//! Hit dice, and the ways of rolling them.

use crate::dice::{Expression, Operator, Pool};
use crate::units::read_choice;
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

/// The hit dice of one class.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ClassDice {
    pub die: HitDie,
    pub count: i64,
    /// How many of them came at level 1.
    pub first: i64,
    pub constitution: i64,
    /// From the levels past the last hit die.
    pub flat: i64,
}

impl ClassDice {
    /// A die for each level.
    pub fn new(die: HitDie, count: i64, constitution: i64) -> Self {
        ClassDice {
            die,
            count,
            first: 1,
            constitution,
            flat: 0,
        }
    }

    pub fn top_of_one(&self) -> i64 {
        (self.die.sides() + self.constitution).max(1)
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

    fn rerolled(&self, method: Method, first_at_top: bool) -> Expression {
        let fixed = if first_at_top {
            self.first.min(self.count)
        } else {
            0
        };
        self.rolled(self.count - fixed, method)
            .plus(fixed * self.top_of_one() + self.flat)
    }
}

/// Those of all a character's classes. What they give is added up, and divided
/// by the number of classes.
#[derive(Clone, Debug, PartialEq)]
pub struct HitDice(pub Vec<ClassDice>);

impl From<ClassDice> for HitDice {
    fn from(dice: ClassDice) -> Self {
        HitDice(vec![dice])
    }
}

impl HitDice {
    pub fn classes(&self) -> i64 {
        self.0.len().max(1) as i64
    }

    /// Of the class that has most.
    pub fn count(&self) -> i64 {
        self.0.iter().map(|dice| dice.count).max().unwrap_or(0)
    }

    pub fn theoretical(&self) -> i64 {
        let top = |dice: &ClassDice| dice.count * dice.top_of_one() + dice.flat;
        (self.0.iter().map(top).sum::<i64>() / self.classes()).max(1)
    }

    /// A whole new total. With `first_at_top`, the dice of level 1 are not rolled.
    pub fn rerolled(&self, method: Method, first_at_top: bool) -> HitPointRoll {
        let each = self
            .0
            .iter()
            .map(|dice| dice.rerolled(method, first_at_top));
        HitPointRoll {
            dice: each
                .reduce(Expression::and)
                .unwrap_or(Expression::Number(1)),
            classes: self.classes(),
            carried: 0,
        }
    }
}

/// A roll for hit points, and how it is divided among the classes.
#[derive(Clone, Debug, PartialEq)]
pub struct HitPointRoll {
    pub dice: Expression,
    pub classes: i64,
    /// What earlier divisions left over.
    pub carried: i64,
}

/// Hit points, and what the division left over for the next level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    pub hit_points: i64,
    pub carried: i64,
}

impl HitPointRoll {
    pub fn gain(&self, rolled: i64) -> Gain {
        let sum = rolled + self.carried;
        Gain {
            hit_points: sum / self.classes,
            carried: sum % self.classes,
        }
    }

    /// With the division written out, to show or to find the odds of.
    pub fn result(&self) -> Expression {
        match self.classes {
            1 => self.dice.clone(),
            classes => self
                .dice
                .clone()
                .plus(self.carried)
                .with(Operator::Divide, Expression::Number(classes)),
        }
    }
}
