//! Numbers and choices as people type them.

use super::invalid::{Fault, Invalid};
use super::money::Copper;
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

/// A price in gold, with up to two decimals, or in the coin that follows it.
///
/// ```
/// use six_twenties::units::{Copper, read_price};
///
/// assert_eq!(["0.5", "0,50 mo", "5 sp", "50cp"].map(read_price), [const { Ok(Copper(50)) }; 4]);
/// assert_eq!(read_price("1,200.25"), Ok(Copper(120_025)));
/// assert!(read_price("0.5 cp").is_err());
/// ```
pub fn read_price(text: &str) -> Result<Copper, Invalid> {
    price(text).ok_or_else(|| Fault::NotAPrice { text: text.into() }.into())
}

fn price(text: &str) -> Option<Copper> {
    const COINS: [(&str, i64); 10] = [
        ("pp", 500),
        ("mp", 500),
        ("gp", 100),
        ("mo", 100),
        ("ep", 50),
        ("me", 50),
        ("sp", 10),
        ("ma", 10),
        ("cp", 1),
        ("mr", 1),
    ];
    let typed = text.trim().to_lowercase();
    let in_coin = COINS
        .iter()
        .find_map(|(coin, worth)| Some((typed.strip_suffix(coin)?.trim(), *worth)));
    let (number, worth) = in_coin.unwrap_or((&typed, 100));
    // Three digits after a mark are thousands.
    let is_decimals = |digits: &str| {
        (1..=2).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let (whole, decimals) = number
        .rsplit_once(['.', ','])
        .filter(|(_, digits)| is_decimals(digits))
        .unwrap_or((number, "0"));
    let whole = if whole.is_empty() && !number.is_empty() {
        "0"
    } else {
        whole
    };
    let coins = read_number(whole, 0..=FORTUNE.end() / worth - 1).ok()?;
    let hundredths = coins * 100 + read_number(&format!("{decimals:0<2}"), PERCENT).ok()?;
    (hundredths * worth % 100 == 0 && !whole.starts_with(['-', '−', '–']))
        .then_some(Copper(hundredths * worth / 100))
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
