//! Hit dice, and the ways of rolling them.

use crate::dice::{Expression, Pool};
use crate::term::Term;

term!(HitDie "hit-die" { D4 "4", D6 "6", D8 "8", D10 "10", D12 "12" });

impl HitDie {
    pub fn sides(self) -> i64 {
        4 + 2 * self.index() as i64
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
        self.rolled(self.count - fixed, method).plus(fixed * self.top_of_one() + self.flat)
    }
}
