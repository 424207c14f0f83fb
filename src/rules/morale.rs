//! Whether monsters stand and retainers stay.

use crate::dice::Expression;

pub fn roll() -> Expression {
    Expression::dice(2, 6)
}

/// `score` is a monster's morale, or a retainer's loyalty.
pub fn holds(rolled: i64, score: i64) -> bool {
    rolled <= score
}

/// A band checks at its first death, and again when half are down. This is how
/// many of the two it has come to, once it has lost someone.
pub fn checks_due(size: usize, still_standing: usize) -> i64 {
    if still_standing <= size / 2 { 2 } else { 1 }
}
