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
pub const SCORE: RangeInclusive<i64> = 0..=99;

/// As [`read_number`], with or without one of these units after it.
///
/// ```
/// use six_twenties::units::{FORTUNE, read_quantity};
///
/// assert_eq!(read_quantity("6,200 GP", FORTUNE, &["gp"]), Ok(6_200));
/// assert!(read_quantity("50 sp", FORTUNE, &["gp"]).is_err());
/// assert!(read_quantity("0,500", FORTUNE, &["gp"]).is_err());
/// ```
pub fn read_quantity(
    text: &str,
    range: RangeInclusive<i64>,
    units: &[&str],
) -> Result<i64, Invalid> {
    let typed = text.trim().to_lowercase();
    let bare = units.iter().find_map(|unit| typed.strip_suffix(unit));
    read_number(bare.unwrap_or(text), range)
}

/// Reads a whole number, with any spaces, typographic minus or grouped
/// thousands.
pub fn read_number(text: &str, range: RangeInclusive<i64>) -> Result<i64, Invalid> {
    let signed = text.trim().replace(['−', '–'], "-");
    let mut groups = signed.split([',', '.', ' ', '\u{a0}', '\'']);
    let mut digits = groups.next().unwrap_or_default().to_string();
    let (mut grouped, mut is_later) = (true, false);
    for group in groups {
        // "0,500" and "1234.567" are decimals.
        let leading = digits.trim_start_matches(['-', '+']);
        let is_sign =
            leading.is_empty() && !digits.is_empty() && signed[1..].starts_with([' ', '\u{a0}']);
        let is_thousands =
            !leading.is_empty() && !leading.starts_with('0') && (is_later || leading.len() <= 3);
        grouped &= is_sign || (is_thousands && group.len() == 3);
        is_later = !is_sign;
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

/// One number for each class, as in "4/5".
pub fn read_several(text: &str, range: RangeInclusive<i64>) -> Result<Vec<i64>, Invalid> {
    text.split('/')
        .map(|each| read_number(each, range.clone()))
        .collect()
}

/// A Strength score and its percentile, which is 0 if there is none.
///
/// ```
/// use six_twenties::units::read_strength;
///
/// assert_eq!(["16", "18/76", "18 (00)"].map(read_strength), [Ok((16, 0)), Ok((18, 76)), Ok((18, 100))]);
/// assert!(read_strength("17/50").is_err());
/// ```
pub fn read_strength(text: &str) -> Result<(i64, i64), Invalid> {
    let bare = text.trim().trim_end_matches([')', '%']);
    let Some((score, percentile)) = bare.split_once(['/', '(', '.', ',', ':']) else {
        return Ok((read_number(text, SCORE)?, 0));
    };
    if score.trim() != "18" {
        return Err(Fault::PercentileNeedsEighteen.into());
    }
    match percentile.trim() {
        "00" => Ok((18, 100)),
        digits => Ok((18, read_number(digits, 1..=100)?)),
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
