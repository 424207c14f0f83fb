//! Text as it comes out of a PDF, and the pieces that every field is made of.

use crate::dice::Notation;

/// A regular expression that ignores letter case, compiled when first used.
macro_rules! pattern {
    ($($part:expr),+ $(,)?) => {{
        static PATTERN: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(concat!("(?i)", $($part),+)).expect("patterns are fixed")
        });
        &*PATTERN
    }};
}
pub(super) use pattern;

/// With plain signs and no Markdown. Every line keeps its number.
pub fn tidy(text: &str) -> String {
    let plain = |sign: char| match sign {
        '\u{feff}' | '\u{ad}' | '\u{200b}' | '☐' | '□' | '❏' => None,
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '’' | '‘' | '′' => Some('\''),
        '”' | '“' | '″' => Some('"'),
        '|' | '•' | '·' => Some(';'),
        '\n' | '\r' => Some('\n'),
        _ if sign.is_whitespace() || sign.is_control() => Some(' '),
        _ => Some(sign),
    };
    let text = String::from_iter(text.replace("\r\n", "\n").chars().filter_map(plain));
    let emphasis = pattern!(r"(^|[ (\[])[*_]{1,3}([^ *_,;][^*_]*)[*_]{1,3}");
    let line = |line: &str| {
        let line = one_line(line);
        if line.contains(['*', '_']) {
            emphasis.replace_all(&line, "$1$2").into_owned()
        } else {
            line
        }
    };
    Vec::from_iter(text.split('\n').map(line)).join("\n")
}

pub fn one_line(text: &str) -> String {
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Without the punctuation that set it apart from its neighbours.
pub fn bare(text: &str) -> &str {
    text.trim_start_matches([' ', '\n', ',', ';', ':', '.', ')', ']'])
        .trim_end_matches([' ', '\n', ',', ';', ':', '(', '[', '-', '▶'])
}

/// The start of a text, which is as far as a pattern needs to look.
pub fn opening(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}

/// Where the bracket that this text starts with is closed.
pub fn closing(text: &str) -> Option<usize> {
    let mut depth = 0;
    text.bytes().position(|sign| {
        depth += i32::from(b"([".contains(&sign)) - i32::from(b")]".contains(&sign));
        depth == 0
    })
}

/// Splits at each separator that is outside brackets. `separator` gives the
/// length of the one that a text starts with.
pub fn split_outside(text: &str, separator: fn(&str) -> Option<usize>) -> Vec<&str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, sign) in text.char_indices() {
        depth += i32::from("([".contains(sign)) - i32::from(")]".contains(sign));
        if depth <= 0
            && at >= start
            && let Some(length) = separator(&text[at..])
        {
            pieces.push(text[start..at].trim());
            start = at + length;
        }
    }
    pieces.push(text[start..].trim());
    pieces.retain(|piece| !piece.is_empty());
    pieces
}

/// A number too long to hold comes out too large for any field.
pub fn number(digits: &str) -> i64 {
    let digits = digits.replace([' ', ',', '.'], "");
    digits.parse::<i32>().unwrap_or(i32::MAX).into()
}

pub fn numbers(text: &str) -> Vec<i64> {
    let found = pattern!(r"\d+").find_iter(text);
    found.map(|digits| number(digits.as_str())).collect()
}

/// The dice, range or number that a text starts with, and what follows it.
pub fn leading_dice(text: &str) -> Option<(Notation, &str)> {
    let first = pattern!(r"^(?:\d*d\d+|\d+ ?- ?\d+|\d+)").find(text)?;
    let mut rest = &text[first.end()..];
    let mut dice = Notation::typed(&first.as_str().to_lowercase());
    if dice.0.contains('-') || rest.starts_with(['%', '\'']) {
        return None;
    }
    while let Some(more) = pattern!(r"^ ?[+-] ?(?:\d*d)?\d+").find(rest) {
        // "1d3 + 5% chance" and "1d6 + 1 level" add nothing to the dice.
        let after = &rest[more.end()..];
        let counts_something =
            more.as_str().contains(' ') && after.trim_start().starts_with(char::is_alphabetic);
        // The dice of "1d8 + 2d8" may be those of a hug.
        let is_apart = more.as_str().contains(' ') && more.as_str().contains('d');
        if counts_something || is_apart || pattern!(r"^(?: ?%|-\d|/[a-z])").is_match(after) {
            break;
        }
        dice.0 += &more.as_str().replace(' ', "").to_lowercase();
        rest = after;
    }
    dice.expression().ok().map(|_| (dice, rest.trim()))
}
