//! Exact fractions, for chances and means.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

pub type Fraction = num_rational::Ratio<BigInt>;

pub fn whole(number: i64) -> Fraction {
    Fraction::from_integer(number.into())
}

/// Panics if the denominator is zero.
pub fn ratio(numerator: i64, denominator: i64) -> Fraction {
    Fraction::new(numerator.into(), denominator.into())
}

/// `ceil(number * percent / 100)`
pub fn percent_up(number: i64, percent: i64) -> i64 {
    (number * percent + 99).div_euclid(100)
}

/// To nine places, for drawing.
pub fn roughly(fraction: &Fraction) -> f64 {
    const PARTS: i64 = 1_000_000_000;
    let parts = fraction.numer() * PARTS / fraction.denom();
    parts.to_i64().unwrap_or(i64::MAX) as f64 / PARTS as f64
}
