//! Numbers and choices as people type them.

use super::invalid::{Fault, Invalid};
use std::ops::RangeInclusive;
use strum::VariantArray;

// Limits keep arithmetic from overflowing. They are far outside anything that a
// game uses.
pub const MODIFIER: RangeInclusive<i64> = -99..=99;
pub const AMOUNT: RangeInclusive<i64> = 0..=9_999;
pub const FORTUNE: RangeInclusive<i64> = 0..=999_999_999;
pub const PERCENT: RangeInclusive<i64> = 0..=100;

/// Reads a whole number, with any spaces, typographic minus or grouped
/// thousands.
pub fn read_number(text: &str, range: RangeInclusive<i64>) -> Result<i64, Invalid> {
    let signed = text.trim().replace(['−', '–'], "-");
    let mut groups = signed.split([',', '.', ' ', '\u{a0}', '\'']);
    let mut digits = groups.next().unwrap_or_default().to_string();
    let mut grouped = true;
    for group in groups {
        grouped &= group.len() == 3 || digits == "-" || digits == "+";
        digits.push_str(group);
    }
    match digits.parse().ok().filter(|_| grouped) {
        Some(number) if range.contains(&number) => Ok(number),
        Some(number) => Err(Fault::OutOfRange {
            number,
            least: *range.start(),
            most: *range.end(),
        }
        .into()),
        None => Err(Fault::NotANumber { text: text.into() }.into()),
    }
}

/// An enum whose variants have names that can go in an address.
pub trait Choice: VariantArray + Copy + PartialEq + Into<&'static str> {
    fn id(self) -> &'static str {
        self.into()
    }
}

impl<T: VariantArray + Copy + PartialEq + Into<&'static str>> Choice for T {}

/// Reads one of these choices, in any letter case.
pub fn read_choice<T: Copy + Into<&'static str>>(text: &str, choices: &[T]) -> Result<T, Invalid> {
    let ids: Vec<&str> = choices.iter().map(|choice| (*choice).into()).collect();
    let place = ids
        .iter()
        .position(|id| id.eq_ignore_ascii_case(text.trim()));
    place.map(|place| choices[place]).ok_or_else(|| {
        Fault::NotAChoice {
            text: text.into(),
            choices: ids.join(", "),
        }
        .into()
    })
}
