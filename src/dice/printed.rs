//! What books print in place of dice, or after them: a range, and words.

use super::error::Problem;
use super::expression::{Expression, Operator};

/// The true minus sign is not among them, since the app writes subtractions with it.
const DASHES: [char; 5] = ['-', '–', '—', '‑', '‒'];

/// Letters that are notation, ours or another roller's, and so start no label.
const NOTATION: &str = "b ceil cf cs d db df dh dl e f floor h k kh kl l max min p r ro rr x";

/// Words that would change the roll, were they understood.
const INSTRUCTIONS: &str = "adv advantage dis disadvantage divided drop explode exploding keep \
    best doubled halved highest lowest minus plus reroll take times worst \
    dimezzato diviso esplosivi meno migliore migliori peggiore più ritira scarta svantaggio tieni \
    vantaggio";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|each| each == word)
}

fn word_at(text: &[char]) -> String {
    let letters = text.iter().take_while(|letter| letter.is_alphabetic());
    letters.flat_map(|letter| letter.to_lowercase()).collect()
}

/// The dice for a range such as "2-8": like dice if they fit, or else one die and a bonus.
pub fn range(text: &str) -> Option<Expression> {
    let end = |end: &str| {
        let digits = end.trim().replace(",000", "000");
        let is_plain = digits.starts_with(|first: char| first.is_ascii_digit());
        digits
            .parse::<u32>()
            .ok()
            .filter(|_| is_plain)
            .map(i64::from)
    };
    let (low, high) = text
        .split_once(DASHES)
        .or_else(|| text.split_once(" to "))?;
    let (low, high) = (
        end(low)?,
        if high.trim() == "00" { 100 } else { end(high)? },
    );
    // Treasure comes in hundreds and thousands.
    let is_round = |unit: &i64| low >= *unit && low % unit == 0 && high % unit == 0;
    match [1_000, 100].into_iter().find(is_round) {
        Some(unit) => Some(
            spanning(low / unit, high / unit)?.with(Operator::Multiply, Expression::Number(unit)),
        ),
        None => spanning(low, high),
    }
}

fn spanning(low: i64, high: i64) -> Option<Expression> {
    if low >= high {
        None
    } else if low > 0 && high % low == 0 {
        Some(Expression::dice(low, high / low))
    } else {
        Some(Expression::dice(1, high - low + 1).plus(low - 1))
    }
}

/// A text that is a range, or a range and then a plain number added to it or
/// multiplying it, as dice.
pub fn with_dice_for_range(text: &str) -> Option<String> {
    let (head, tail) = text.split_at(text.find(['+', '*', 'x', 'X', '×']).unwrap_or(text.len()));
    let is_plain = tail
        .chars()
        .skip(1)
        .all(|each| each.is_ascii_digit() || ",. ".contains(each));
    Some(format!("({}){tail}", range(head).filter(|_| is_plain)?))
}

/// Where the words after a roll begin, bare or with a `#`.
pub fn label_start(text: &[char]) -> Option<usize> {
    let mut in_brackets = false;
    (1..text.len()).find(|&at| {
        match text[at - 1] {
            '[' => in_brackets = true,
            ']' => in_brackets = false,
            _ => {}
        }
        if in_brackets || !text[at - 1].is_whitespace() {
            return false;
        }
        if text[at] == '#' {
            // After a bare number it is a repeat.
            return (text[..at].iter()).any(|c| !c.is_ascii_digit() && !c.is_whitespace());
        }
        let word = word_at(&text[at + usize::from(text[at] == '(')..]);
        !word.is_empty() && !is_among(NOTATION, &word)
    })
}

/// Bare words are refused if they look like more of the roll, which would be silently lost.
pub fn label(text: &[char]) -> Result<String, Problem> {
    let words = match text {
        ['#', words @ ..] => words,
        _ if has_instruction(text) => return Err(Problem::RollInWords),
        _ if has_arithmetic(text) => return Err(Problem::RollInLabel),
        _ => text,
    };
    // A label is written back between square brackets.
    let words = String::from_iter(words).replace('[', "(").replace(']', ")");
    Ok(words.trim().into())
}

fn has_instruction(text: &[char]) -> bool {
    let text = String::from_iter(text).to_lowercase();
    let mut words = text.split(|letter: char| !letter.is_alphabetic());
    let is_times = text
        .strip_prefix("per ")
        .is_some_and(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
    let first = words.find(|word| !matches!(*word, "" | "with" | "con"));
    is_times || first.is_some_and(|word| is_among(INSTRUCTIONS, word))
}

fn has_arithmetic(text: &[char]) -> bool {
    (1..text.len()).any(|at| {
        let before = String::from_iter(&text[..at]).to_lowercase();
        let ends_in = |letter| {
            (before.trim_end().strip_suffix(letter))
                .is_some_and(|rest| !rest.ends_with(char::is_alphabetic))
        };
        let signs = ['+', '-', '−', '–', '*', '×', '/', '<', '>', '='];
        (text[at].is_ascii_digit() || text[at] == '%')
            && (before.trim_end().ends_with(signs) || ends_in('d') || ends_in('x'))
    })
}
