//! What a new character starts with.

use super::abilities::Scores;
use super::critical::Armour;
use crate::dice::{Expression, Operator};
use crate::units::Ability;
use strum::VariantArray;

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
    Expression::dice(3, 6).with(Operator::Multiply, Expression::Number(10))
}

/// Exceptional Strength.
pub fn percentile_roll() -> Expression {
    Expression::dice(1, 100)
}

/// Gives the best scores to the `prime` abilities, in their order.
pub fn arrange(scores: &mut Scores, prime: &[Ability]) {
    for (place, &ability) in prime.iter().enumerate() {
        let others = Ability::VARIANTS
            .iter()
            .filter(|other| !prime[..place].contains(other));
        if let Some(&best) = others.max_by_key(|other| scores[**other])
            && !prime[..place].contains(&ability)
        {
            (scores[ability], scores[best]) = (scores[best], scores[ability]);
        }
    }
}

/// Whether the kit of a class that may wear this armour has a helmet.
pub fn starts_with_helmet(heaviest: Armour) -> bool {
    heaviest >= Armour::Chain
}
