//! Finds the dice in running text, so that they can be tapped.

use super::parse;

/// The text in pieces, each marked with whether it is a roll.
pub fn pieces(text: &str) -> Vec<(&str, bool)> {
    let mut pieces = Vec::new();
    let (mut plain_from, mut in_word) = (0, false);
    for (at, letter) in text.char_indices() {
        if at >= plain_from
            && !in_word
            && let Some(roll) = roll_at(&text[at..])
        {
            pieces.extend([(&text[plain_from..at], false), (roll, true)]);
            plain_from = at + roll.len();
        }
        in_word = letter.is_ascii_alphanumeric();
    }
    pieces.push((&text[plain_from..], false));
    pieces
}

fn digits(text: &str) -> &str {
    text.trim_start_matches(|letter: char| letter.is_ascii_digit())
}

/// What follows a number.
fn number(text: &str) -> Option<&str> {
    Some(digits(text)).filter(|rest| rest.len() < text.len())
}

/// What follows the last letter of a word.
fn ending<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    (text.strip_prefix(word)).filter(|rest| !rest.starts_with(char::is_alphanumeric))
}

fn die(text: &str) -> Option<&str> {
    let sides = digits(text).strip_prefix('d')?;
    let rest = (sides.strip_prefix('%'))
        .or_else(|| ending(sides, "F"))
        .or_else(|| number(sides))?;
    let kept = ["kh", "kl", "k", "dh", "dl", "d"]
        .iter()
        .find_map(|sign| number(rest.strip_prefix(sign)?));
    let dropped = || ending(rest.strip_prefix(['-', '−', '–'])?, "L");
    kept.or_else(dropped).or(Some(rest))
}

/// What follows a number with any thousands or decimals, as in "1,000" and "1.5".
fn amount(text: &str) -> Option<&str> {
    let mut rest = number(text)?;
    while let Some(after) = rest.strip_prefix([',', '.']).and_then(number) {
        rest = after;
    }
    Some(rest)
}

fn roll_at(text: &str) -> Option<&str> {
    let mut rest = die(text)?;
    while let Some(term) = rest
        .trim_start()
        .strip_prefix(['+', '-', '−', '–', '×', 'x'])
        .map(str::trim_start)
        && let Some(after) = die(term).or_else(|| amount(term))
    {
        rest = after;
    }
    Some(&text[..text.len() - rest.len()]).filter(|roll| parse(roll).is_ok())
}
