//! Where hexes lie. Their tops are flat, and the even columns sit half a hex lower.

use std::ops::RangeInclusive;

/// As on a paper map: column 3, row 12 is 0312. Both count from 1.
pub type HexNumber = i64;

pub const LONGEST_SIDE: i64 = 50;
pub const HEX_NUMBERS: RangeInclusive<i64> = 101..=101 * LONGEST_SIDE;

pub fn number(column: i64, row: i64) -> HexNumber {
    100 * column + row
}

pub fn column_and_row(hex: HexNumber) -> (i64, i64) {
    (hex / 100, hex % 100)
}

pub fn label(hex: HexNumber) -> String {
    (10_000 + hex.clamp(0, 9_999)).to_string().split_off(1)
}

/// The centre, in columns across and half hexes down.
pub fn centre(hex: HexNumber) -> (i64, i64) {
    let (column, row) = column_and_row(hex);
    (column, 2 * row + (column + 1) % 2)
}

pub fn distance(from: HexNumber, to: HexNumber) -> i64 {
    let (across, down) = offset(from, to);
    across + (down - across).max(0) / 2
}

/// Four times the square of the distance as the crow flies.
pub fn crow_flight(from: HexNumber, to: HexNumber) -> i64 {
    let (across, down) = offset(from, to);
    3 * across * across + down * down
}

fn offset(from: HexNumber, to: HexNumber) -> (i64, i64) {
    let (from, to) = (centre(from), centre(to));
    ((from.0 - to.0).abs(), (from.1 - to.1).abs())
}

/// Some may lie off the map.
pub fn neighbours(hex: HexNumber) -> [HexNumber; 6] {
    let slant = if hex / 100 % 2 == 0 { 1 } else { -1 };
    [-1, 1, -100, 100, slant - 100, slant + 100].map(|step| hex + step)
}
