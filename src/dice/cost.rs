//! Estimates what exact odds would cost, so that the dearest are declined before any work is done.

use super::expression::Expression;
use super::pool::{EXPLOSIONS, Faces, Modifier, Pool};
use super::reach::Reach;
use num_integer::gcd;

/// Work is counted in operations on one word of a big number.
const WORK_IN_A_SECOND: f64 = 4e8;
/// What any operation costs before its first word: mostly allocation.
const OVERHEAD: f64 = 60.0;
const MOST_WORDS_HELD: f64 = 4e6;

pub fn share_of_a_second(expression: &Expression) -> f64 {
    let size = Size::of(expression);
    // Reducing a fraction to lowest terms is quadratic in its length.
    (size.work + 4.0 * size.outcomes * step(size.bits, 0.0) + size.bits * size.bits / 4.0)
        / WORK_IN_A_SECOND
}

/// How a die's values lie on a line of evenly spaced slots.
pub struct Layout {
    pub stride: i64,
    pub length: i64,
    filled: i64,
}

impl Layout {
    pub fn of(values: &[i64]) -> Self {
        let (first, last) = (*values.first().unwrap_or(&0), *values.last().unwrap_or(&0));
        let stride = values
            .iter()
            .fold(0, |stride, value| gcd(stride, value - first))
            .max(1);
        Layout {
            stride,
            length: (last - first) / stride + 1,
            filled: values.len() as i64,
        }
    }

    pub fn is_sparse(&self) -> bool {
        self.length > 100 * self.filled
    }
}

#[derive(Clone, Copy)]
struct Size {
    outcomes: f64,
    bits: f64,
    work: f64,
    reach: Reach,
}

/// Multiplying numbers of these lengths and adding the product to a third.
fn step(bits: f64, other_bits: f64) -> f64 {
    OVERHEAD + (1.0 + bits / 32.0) * (2.0 + other_bits / 32.0)
}

impl Size {
    fn of(expression: &Expression) -> Self {
        let mut size = match expression {
            Expression::Number(_) => Size {
                outcomes: 1.0,
                bits: 0.0,
                work: 0.0,
                reach: Reach::of(expression),
            },
            Expression::Dice(pool) => Self::of_pool(pool),
            Expression::Operation(operator, left, right) => {
                let (left, right) = (Self::of(left), Self::of(right));
                left.combined(right, left.reach.with(*operator, right.reach))
            }
        };
        if size.outcomes * (8.0 + size.bits / 32.0) > MOST_WORDS_HELD {
            size.work = f64::INFINITY;
        }
        size
    }

    fn combined(self, other: Size, reach: Reach) -> Self {
        let pairs = self.outcomes * other.outcomes;
        Size {
            outcomes: pairs.min(reach.width()),
            bits: self.bits + other.bits,
            work: self.work + other.work + pairs * (OVERHEAD + step(self.bits, other.bits)),
            reach,
        }
    }

    fn of_die(pool: &Pool, values: &[i64]) -> Self {
        let rolls = (EXPLOSIONS + 1) as f64;
        let reach = Reach::of_die(pool, values);
        let mut bits = f64::from(pool.faces.all().len().max(1).ilog2() + 1);
        let mut outcomes = values.len() as f64;
        let mut widest = pool.faces.all().len() as f64;
        let mut exploding_values = 1.0;
        let mut work = 0.0;
        let mut apart = false;
        for modifier in &pool.modifiers {
            match modifier {
                Modifier::Explode { compound: true, .. } => {
                    (bits, widest) = (bits * rolls, widest * rolls)
                }
                Modifier::Explode { .. } => apart = true,
                Modifier::RerollOnce(..) | Modifier::RerollUntilClear(..) if apart => {
                    (bits, exploding_values) = (bits * 2.0, outcomes);
                }
                Modifier::RerollOnce(..) => bits *= 2.0,
                _ => {}
            }
            work += 12.0 * widest * step(bits, bits);
        }
        if apart {
            work += rolls * rolls * outcomes * exploding_values * step(bits * rolls, bits);
            outcomes = if exploding_values > 1.0 {
                reach.width()
            } else {
                outcomes * rolls
            };
            bits *= rolls;
        }
        Size {
            outcomes,
            bits,
            work,
            reach,
        }
    }

    fn of_pool(pool: &Pool) -> Self {
        let values = pool.values();
        let die = Self::of_die(pool, &values);
        let mut layout = Layout::of(&values);
        if pool.explodes_apart() {
            layout = Layout {
                stride: 1,
                length: die.reach.width() as i64,
                filled: die.outcomes as i64,
            };
        }
        let (count, kept) = (pool.count as f64, pool.kept() as f64);
        let reach = Reach {
            low: die.reach.low * pool.kept(),
            high: die.reach.high * pool.kept(),
        };
        if kept == count && (kept <= 1.0 || layout.is_sparse()) {
            return (1..pool.count).fold(Size { reach, ..die }, |sum, _| sum.combined(die, reach));
        }
        let fair = pool.modifiers.is_empty() && matches!(pool.faces, Faces::Range(..));
        let (length, bits) = (layout.length as f64, die.bits * count);
        let outcomes = (length - 1.0) * kept + 1.0;
        let faces = if fair { 3.0 } else { 2.0 * die.outcomes };
        let work = if kept == count {
            outcomes * (faces + 1.0) * step(bits, die.bits)
        } else {
            let horner = kept * (kept - 1.0) * length / 4.0 * faces * step(bits, die.bits) / 2.0;
            die.outcomes
                * (horner + (length + outcomes) * OVERHEAD + (kept + 4.0) * step(bits, bits / 4.0))
        };
        Size {
            outcomes: outcomes.max(length),
            bits,
            work: die.work + work,
            reach,
        }
    }
}
