//! Amounts of money.

use derive_more::{Add, AddAssign, Mul, Sub, SubAssign, Sum};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// A price, or the worth of a purse.
///
/// ```
/// use six_twenties::units::{Copper, Gold};
///
/// let change = Gold(3).copper() - Copper(50);
/// assert_eq!(change.in_gold(), (Gold(2), Copper(50)));
/// ```
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Validate,
    Add,
    AddAssign,
    Sub,
    SubAssign,
    Mul,
    Sum,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[garde(transparent)]
pub struct Copper(#[garde(range(min = 0, max = 999_999_999))] pub i64);

/// Whole gold pieces, as the books give fees, wages and treasure.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Validate,
    Add,
    AddAssign,
    Sub,
    SubAssign,
    Mul,
    Sum,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[garde(transparent)]
pub struct Gold(#[garde(range(min = 0, max = 999_999_999))] pub i64);

const COPPER_IN_GOLD: i64 = 100;

impl Copper {
    pub const ZERO: Self = Self(0);

    /// The whole gold pieces, and what is left over.
    pub fn in_gold(self) -> (Gold, Copper) {
        (
            Gold(self.0 / COPPER_IN_GOLD),
            Copper(self.0 % COPPER_IN_GOLD),
        )
    }

    pub fn whole_gold(self) -> Gold {
        self.in_gold().0
    }
}

impl Gold {
    pub const ZERO: Self = Self(0);

    pub const fn copper(self) -> Copper {
        Copper(self.0 * COPPER_IN_GOLD)
    }
}
