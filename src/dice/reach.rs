//! Bounds on what an expression can come to, found without working out its odds.

use super::expression::{Expression, Operator};
use super::pool::{EXPLOSIONS, Pool};

#[derive(Clone, Copy)]
pub struct Reach {
    pub low: i64,
    pub high: i64,
}

impl Reach {
    pub fn of(expression: &Expression) -> Self {
        match expression {
            Expression::Number(number) => Reach {
                low: *number,
                high: *number,
            },
            Expression::Dice(pool) => Self::of_pool(pool),
            Expression::Operation(operator, left, right) => {
                Self::of(left).with(*operator, Self::of(right))
            }
        }
    }

    pub fn of_pool(pool: &Pool) -> Self {
        let die = Self::of_die(pool, &pool.values());
        Reach {
            low: die.low * pool.kept(),
            high: die.high * pool.kept(),
        }
    }

    pub fn of_die(pool: &Pool, values: &[i64]) -> Self {
        let (low, high) = (*values.first().unwrap_or(&0), *values.last().unwrap_or(&0));
        let rolls = if pool.explodes_apart() {
            EXPLOSIONS + 1
        } else {
            1
        };
        Reach {
            low: low.min(low * rolls),
            high: high.max(high * rolls),
        }
    }

    pub fn with(self, operator: Operator, right: Reach) -> Self {
        if matches!(operator, Operator::Divide | Operator::DivideUp) && right.spans_zero() {
            let most = self.magnitude();
            return Reach {
                low: -most,
                high: most,
            };
        }
        let corners = [
            (self.low, right.low),
            (self.low, right.high),
            (self.high, right.low),
            (self.high, right.high),
        ];
        corners.iter().fold(
            Reach {
                low: i64::MAX,
                high: -i64::MAX,
            },
            |reach, (left, right)| {
                let corner = operator.apply(*left, *right).max(-i64::MAX);
                Reach {
                    low: reach.low.min(corner),
                    high: reach.high.max(corner),
                }
            },
        )
    }

    pub fn spans_zero(self) -> bool {
        self.low <= 0 && self.high >= 0
    }

    pub fn magnitude(self) -> i64 {
        self.low.abs().max(self.high.abs())
    }

    pub fn width(self) -> f64 {
        self.high as f64 - self.low as f64 + 1.0
    }
}
