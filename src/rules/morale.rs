//! Whether monsters stand and retainers stay.

use crate::dice::Expression;

pub fn roll() -> Expression {
    Expression::dice(2, 6)
}

/// `score` is a monster's morale, or a retainer's loyalty.
pub fn holds(rolled: i64, score: i64) -> bool {
    rolled <= score
}

/// A band checks at its first death, and when half are down.
pub fn is_due(size: usize, still_standing: usize) -> bool {
    still_standing > 0 && (still_standing + 1 == size || still_standing == size / 2)
}
