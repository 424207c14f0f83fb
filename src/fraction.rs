//! Exact fractions, for chances and means.

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{One, ToPrimitive, Zero};
use std::fmt;

/// Always in lowest terms, with a positive denominator.
#[derive(Clone, Debug, PartialEq)]
pub struct Fraction {
    numerator: BigInt,
    denominator: BigInt,
}

impl Fraction {
    pub fn new(numerator: BigInt, denominator: BigUint) -> Self {
        let denominator = BigInt::from(denominator.max(BigUint::one()));
        let common = numerator.gcd(&denominator);
        Fraction { numerator: numerator / &common, denominator: denominator / common }
    }

    pub fn ratio(numerator: i64, denominator: u64) -> Self {
        Self::new(numerator.into(), denominator.into())
    }

    pub fn plus(&self, other: &Self) -> Self {
        let sum = &self.numerator * &other.denominator + &other.numerator * &self.denominator;
        Self::new(sum, self.denominator.magnitude() * other.denominator.magnitude())
    }

    pub fn times(&self, other: &Self) -> Self {
        let product = &self.numerator * &other.numerator;
        Self::new(product, self.denominator.magnitude() * other.denominator.magnitude())
    }

    pub fn is_zero(&self) -> bool {
        self.numerator.is_zero()
    }

    pub fn is_one(&self) -> bool {
        self.numerator == self.denominator
    }

    /// This many times the fraction, to the nearest whole number.
    pub fn scaled(&self, scale: i64) -> i64 {
        rounded(&(&self.numerator * BigInt::from(scale)), &self.denominator).unwrap_or(i64::MAX)
    }

    /// The N of "one in N", unless it is astronomical.
    pub fn one_in(&self) -> Option<i64> {
        (!self.is_zero()).then(|| rounded(&self.denominator, &self.numerator))?
    }
}

fn rounded(numerator: &BigInt, denominator: &BigInt) -> Option<i64> {
    (numerator + numerator + denominator).div_floor(&(denominator + denominator)).to_i64()
}

impl From<i64> for Fraction {
    fn from(number: i64) -> Self {
        Self::ratio(number, 1)
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.denominator.is_one() {
            write!(f, "{}", self.numerator)
        } else {
            write!(f, "{}/{}", self.numerator, self.denominator)
        }
    }
}

/// `ceil(number * percent / 100)`
pub fn percent_up(number: i64, percent: i64) -> i64 {
    (number * percent + 99).div_euclid(100)
}
