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

fn die(text: &str) -> Option<&str> {
    let sides = digits(text).strip_prefix('d')?;
    sides.strip_prefix('%').or_else(|| number(sides))
}

fn roll_at(text: &str) -> Option<&str> {
    let mut rest = die(text)?;
    while let Some(term) = rest
        .trim_start()
        .strip_prefix(['+', '-', '−', '–', '×', 'x'])
        .map(str::trim_start)
        && let Some(after) = die(term).or_else(|| number(term))
    {
        rest = after;
        while let Some(after) = rest.strip_prefix(",000") {
            rest = after;
        }
    }
    Some(&text[..text.len() - rest.len()]).filter(|roll| parse(&notation(roll)).is_ok())
}

/// A roll from prose as the roller reads it: without the commas of "1d6 × 1,000".
pub fn notation(roll: &str) -> String {
    roll.replace(',', "")
}
