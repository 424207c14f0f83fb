//! What books print in place of dice, or after them: a range, and words.

use super::error::Problem;
use super::expression::Expression;

/// The true minus sign is not among them, since the app writes subtractions with it.
const DASHES: [char; 5] = ['-', '–', '—', '‑', '‒'];

/// Letters that are notation, ours or another roller's, and so start no label.
const NOTATION: &str = "b ceil cf cs d db df dh dl e f floor h k kh kl l max min p r ro rr x";

/// Words that would change the roll, were they understood.
const INSTRUCTIONS: &str = "adv advantage dis disadvantage divided drop explode exploding keep \
    minus plus reroll times diviso esplosivi meno più ritira scarta svantaggio tieni vantaggio";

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
        digits.parse::<u32>().ok().filter(|_| is_plain)
    };
    let (low, high) = text.split_once(DASHES)?;
    let (low, high) = (i64::from(end(low)?), i64::from(end(high)?));
    if low >= high {
        None
    } else if low > 0 && high % low == 0 {
        Some(Expression::dice(low, high / low))
    } else {
        Some(Expression::dice(1, high - low + 1).plus(low - 1))
    }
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
    let mut first = words
        .by_ref()
        .filter(|word| !matches!(*word, "" | "with" | "con"));
    first
        .next()
        .is_some_and(|word| is_among(INSTRUCTIONS, word))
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
