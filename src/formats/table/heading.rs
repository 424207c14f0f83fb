//! The name and the dice in the lines above a table's rows.

use crate::dice::Notation;
use crate::units::fold;
use regex_lite::Regex;
use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

/// What heads a column of totals or of results, and so names no table.
const CAPTIONS: [&str; 18] = [
    "from",
    "to",
    "min",
    "max",
    "da",
    "range",
    "roll",
    "die",
    "dice",
    "result",
    "results",
    "rollresult",
    "tiro",
    "tira",
    "dado",
    "dadi",
    "risultato",
    "tirorisultato",
];
/// Anything longer is an introduction.
const LONGEST_NAME: usize = 100;

static DICE: LazyLock<Regex> = LazyLock::new(|| {
    let die = r"\d*d(?:b?%|\{[-\d., ]+\}|(?:\d+|f)(?:[kd][hl]?\d*)?\b|\d+)";
    let pattern = format!(r"(?i)\b({die})(?: ?[-+−–×x*] ?(?:{die}|\d+))*");
    Regex::new(&pattern).expect("the pattern is fixed")
});

static AND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)(d\d+) (?:and|plus|e|più|&) (\d*d\d)").expect("the pattern is fixed")
});

/// With "1d8 and 1d12" as a sum.
fn summed(line: &str) -> Cow<'_, str> {
    AND.replace_all(line, "$1+$2")
}

/// Where the first dice of a line are.
pub fn find_dice(line: &str) -> Option<Range<usize>> {
    DICE.find(line).map(|found| found.range())
}

/// The dice that a line may mean, likeliest first: "d6 - 20 omens" subtracts nothing.
pub fn dice_in(line: &str) -> Vec<Notation> {
    let readings = DICE.captures_iter(line).take(3).flat_map(|found| {
        let is_spaced = found[0].contains(" - ") || found[0].contains(" – ");
        let first_die = is_spaced.then(|| found[1].to_lowercase());
        [found[0].to_lowercase()].into_iter().chain(first_die)
    });
    let counted = |dice: String| match dice.strip_prefix('d') {
        Some(sides) if sides != "66" && sides.starts_with(|sign: char| sign.is_ascii_digit()) => {
            format!("1{dice}")
        }
        _ => dice,
    };
    let sum = summed(line);
    let sum = find_dice(&sum)
        .filter(|_| sum != line)
        .map(|dice| sum[dice].to_lowercase());
    readings
        .chain(sum)
        .map(|dice| Notation(counted(dice)))
        .filter(|dice| matches!(dice.expression(), Ok(Some(_))))
        .collect()
}

/// The line without its dice and its markup, if that leaves a name.
pub fn name_in(line: &str) -> Option<String> {
    let is_trim = |sign: char| sign.is_whitespace() || "#*_:|·,;-–—".contains(sign);
    let line: &str = &summed(line);
    let name = match find_dice(line) {
        Some(dice) => {
            let before = line[..dice.start].trim_end_matches(['(', '[', ' ']);
            let after = line[dice.end..].trim_start_matches([')', ']', ' ']);
            let parts = [before, after].map(|part| part.trim_matches(is_trim));
            let named = parts.into_iter().filter(|part| !is_caption(part));
            Vec::from_iter(named).join(" ")
        }
        None => line.into(),
    };
    let name = name.trim_matches(is_trim);
    (!is_caption(name) && name.chars().count() <= LONGEST_NAME).then(|| name.into())
}

pub fn is_caption(text: &str) -> bool {
    let folded = fold(text);
    folded.is_empty() || CAPTIONS.contains(&folded.as_str())
}
