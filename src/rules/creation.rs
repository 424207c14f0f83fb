//! What a new character starts with.

use super::critical::Armour;
use crate::dice::Expression;
use crate::units::Gold;

/// A character who is rolled for a class has at least this in its prime
/// requisites.
pub const LOWEST_ROLLED_PRIME: i64 = 9;
/// Of each level, for a mage who casts by spell points.
pub const FIRST_SPELLS: i64 = 2;

/// Stands in for the prime requisite of a class that has none.
pub const AVERAGE_SCORE: i64 = 10;

pub fn score_roll() -> Expression {
    Expression::dice(3, 6)
}

pub fn gold_roll() -> Expression {
    Expression::dice(3, 6)
}

pub fn starting_gold(rolled: i64) -> Gold {
    Gold(10) * rolled
}

/// Whether the kit of a class that may wear this armour has a helmet.
pub fn starts_with_helmet(heaviest: Armour) -> bool {
    heaviest >= Armour::Chain
}
