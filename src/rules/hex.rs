//! Where hexes lie. Their tops are flat, and the even columns sit half a hex
//! lower.

use garde::Validate;
use serde::{Deserialize, Serialize};
use std::fmt;

pub const LONGEST_SIDE: i64 = 50;

/// As on a paper map: column 3, row 12 is 0312. Both count from 1.
///
/// ```
/// use six_twenties::rules::hex::HexNumber;
///
/// let hex = HexNumber::new(3, 12);
/// assert_eq!((hex.to_string(), hex.distance(HexNumber(112))), ("0312".into(), 2));
/// ```
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Validate,
)]
#[garde(transparent)]
pub struct HexNumber(#[garde(range(min = HexNumber::FIRST.0, max = HexNumber::LAST.0))] pub i64);

impl HexNumber {
    pub const FIRST: Self = Self::new(1, 1);
    pub const LAST: Self = Self::new(LONGEST_SIDE, LONGEST_SIDE);

    pub const fn new(column: i64, row: i64) -> Self {
        Self(100 * column + row)
    }

    pub fn column(self) -> i64 {
        self.0 / 100
    }

    pub fn row(self) -> i64 {
        self.0 % 100
    }

    /// Every hex of a map, column by column.
    pub fn all(width: i64, height: i64) -> impl Iterator<Item = Self> {
        (1..=width).flat_map(move |column| (1..=height).map(move |row| Self::new(column, row)))
    }

    /// In columns across and half hexes down.
    pub fn centre(self) -> (i64, i64) {
        (self.column(), 2 * self.row() + (self.column() + 1) % 2)
    }

    pub fn distance(self, to: Self) -> i64 {
        let (across, down) = self.offset(to);
        across + (down - across).max(0) / 2
    }

    /// Four times the square of the distance as the crow flies.
    pub fn crow_flight(self, to: Self) -> i64 {
        let (across, down) = self.offset(to);
        3 * across * across + down * down
    }

    fn offset(self, to: Self) -> (i64, i64) {
        let (from, to) = (self.centre(), to.centre());
        ((from.0 - to.0).abs(), (from.1 - to.1).abs())
    }

    /// Some may lie off the map.
    pub fn neighbours(self) -> [Self; 6] {
        let slant = if self.column() % 2 == 0 { 1 } else { -1 };
        [-1, 1, -100, 100, slant - 100, slant + 100].map(|step| Self(self.0 + step))
    }
}

impl Default for HexNumber {
    fn default() -> Self {
        Self::FIRST
    }
}

impl fmt::Display for HexNumber {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}", self.0)
    }
}
