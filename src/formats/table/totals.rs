//! The totals that head a row: `4`, `01–05`, `4, 5`, `2 or less`, `10+`.

const DASHES: [char; 7] = ['-', '–', '—', '−', '‐', '‑', '‒'];
const THROUGH: [&str; 5] = ["to", "through", "a", "...", ".."];
const ALSO: [&str; 7] = [",", "or", "and", "o", "e", "&", "/"];
const AND: [&str; 5] = ["or", "and", "&", "o", "e"];
const LESS: [&str; 8] = [
    "less",
    "lower",
    "under",
    "below",
    "fewer",
    "meno",
    "inferiore",
    "minore",
];
const MORE: [&str; 14] = [
    "more",
    "higher",
    "over",
    "above",
    "greater",
    "better",
    "up",
    "più",
    "piu'",
    "piu’",
    "piu",
    "oltre",
    "superiore",
    "maggiore",
];
/// Signs and words before a number, with the step from it to the nearest total meant.
const BOUNDS: [(&str, Open, i64); 13] = [
    ("<=", Open::Below, 0),
    ("≤", Open::Below, 0),
    ("<", Open::Below, -1),
    ("up to", Open::Below, 0),
    ("fino a", Open::Below, 0),
    ("less than", Open::Below, -1),
    ("meno di", Open::Below, -1),
    (">=", Open::Above, 0),
    ("≥", Open::Above, 0),
    (">", Open::Above, 1),
    ("more than", Open::Above, 1),
    ("più di", Open::Above, 1),
    ("oltre", Open::Above, 1),
];
const MOST_DIGITS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Open {
    Below,
    Above,
    /// `6-`, which is an open end only in the lowest row. Elsewhere it is punctuation.
    Dash,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Totals {
    pub from: i64,
    pub to: i64,
    pub open: Option<Open>,
    /// What it stands for at the top of a die, if it is `0`, `00` or `000`.
    pub wrapped: Option<i64>,
}

/// A line that starts with totals.
#[derive(Clone, Copy, Debug)]
pub struct Lead<'a> {
    pub totals: Totals,
    pub text: &'a str,
    /// More than a space sets the totals off, so they are hardly a count, as in "3 carters".
    pub is_marked: bool,
    pub has_dash: bool,
    /// The other reading of "1 - 2 goblins": its first number, and the text after that.
    pub shorter: Option<(Totals, &'a str)>,
}

impl Totals {
    pub fn single(total: i64) -> Self {
        Totals {
            from: total,
            to: total,
            open: None,
            wrapped: None,
        }
    }

    /// Whether it is the next row, on ordinary dice or on dice read as digits.
    pub fn follows(self, above: Totals) -> bool {
        let step = self.from - above.to;
        let carries = above.to > 10
            && matches!(above.to % 10, 4 | 6 | 8)
            && (self.from % 10 == 1 && (1..10).contains(&step)
                || above.to > 100 && self.from % 100 == 11 && (1..100).contains(&step));
        step == 1 || carries || self.wrapped == Some(above.to + 1)
    }
}

/// A cell that holds totals and nothing else.
pub fn whole(cell: &str) -> Option<Totals> {
    let lead = lead(cell.trim())?;
    lead.text.is_empty().then_some(lead.totals)
}

pub fn lead(line: &str) -> Option<Lead<'_>> {
    let bare = line.trim_start_matches(['*', '_', '(', '[', '#']);
    let is_wrapped = bare.len() < line.len();
    let finish = |(totals, rest): (Totals, _), is_plain: bool| {
        let (text, is_marked, has_dash) = after_separator(rest, is_wrapped)?;
        Some(Lead {
            totals,
            text,
            is_marked: is_marked || !is_plain,
            has_dash,
            shorter: None,
        })
    };
    if let Some(bound) = bound(bare) {
        // "Up to 3 wolves" is a sentence.
        let is_in_words = bare.starts_with(char::is_alphabetic);
        return finish(bound, is_in_words);
    }
    let bare = word(bare, &["from", "da"]).unwrap_or(bare).trim_start();
    let (first, rest) = number(bare)?;
    let short = finish((first, rest), true);
    let long = open_end(first, rest)
        .or_else(|| range(first, rest))
        .or_else(|| run(first, rest))
        .or_else(|| slashed(first, rest))
        .and_then(|long| finish(long, false));
    let Some(long) = long else {
        return short;
    };
    let is_loose = long.totals.open.is_none() && rest.starts_with([' ', ',']);
    let shorter = short.filter(|_| is_loose && !long.text.is_empty());
    Some(Lead {
        shorter: shorter.map(|short| (short.totals, short.text)),
        ..long
    })
}

fn number(text: &str) -> Option<(Totals, &str)> {
    let negative = text.strip_prefix(['-', '−', '–']);
    let unsigned = negative.or(text.strip_prefix('+')).unwrap_or(text);
    let rest = unsigned.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &unsigned[..unsigned.len() - rest.len()];
    if digits.len() > MOST_DIGITS {
        return None;
    }
    let size: i64 = digits.parse().ok()?;
    let totals = Totals {
        wrapped: (size == 0).then(|| 10_i64.pow(digits.len() as u32)),
        ..Totals::single(if negative.is_some() { -size } else { size })
    };
    Some((totals, rest))
}

/// What follows one of the words, in any letter case.
pub fn word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    let text = text.trim_start_matches(' ');
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let runs_on = word.ends_with(char::is_alphabetic) && rest.starts_with(char::is_alphabetic);
        (!runs_on && start.to_lowercase() == *word).then_some(rest)
    })
}

fn bound(text: &str) -> Option<(Totals, &str)> {
    if text.starts_with(|letter: char| letter.is_ascii_digit()) {
        return None;
    }
    BOUNDS.iter().find_map(|(sign, open, step)| {
        let (limit, rest) = number(word(text, &[sign])?.trim_start())?;
        let totals = Totals {
            open: Some(*open),
            ..Totals::single(limit.from + step)
        };
        Some((totals, rest))
    })
}

fn open_end(first: Totals, rest: &str) -> Option<(Totals, &str)> {
    let sign = |signs: &[char]| {
        let after = rest.strip_prefix(signs)?;
        let goes_on = after.starts_with(char::is_alphanumeric) || range(first, rest).is_some();
        (!goes_on).then_some(after)
    };
    let worded = |words| word(word(rest, &AND)?, words);
    let (open, rest) = None
        .or_else(|| Some((Open::Above, sign(&['+']).or_else(|| worded(&MORE))?)))
        .or_else(|| Some((Open::Below, worded(&LESS)?)))
        .or_else(|| Some((Open::Dash, sign(&DASHES)?)))?;
    let open = Some(open);
    Some((Totals { open, ..first }, rest))
}

fn range(first: Totals, rest: &str) -> Option<(Totals, &str)> {
    let rest = rest.strip_prefix('%').unwrap_or(rest);
    let after = match rest.trim_start_matches(' ').strip_prefix(DASHES) {
        // The dash of "2 -3 to hit" is a sign.
        Some(after) if rest.starts_with(' ') && !after.starts_with(' ') => return None,
        Some(after) => after,
        None => word(rest, &THROUGH)?,
    };
    let is_tight = !rest.starts_with(' ') && !after.starts_with(' ');
    let (last, rest) = number(after.trim_start_matches(' '))?;
    let to = last.wrapped.filter(|_| first.from > 0).unwrap_or(last.to);
    if to <= first.from && !is_tight {
        return None;
    }
    let beyond = rest.strip_prefix('+');
    let totals = Totals {
        from: first.from.min(to),
        to: first.from.max(to),
        open: beyond.map(|_| Open::Above),
        wrapped: None,
    };
    Some((totals, beyond.or(rest.strip_prefix('%')).unwrap_or(rest)))
}

/// The range of "1/3 Pioggia". Before a small letter it is a fraction, as in "1/3 of the loot".
fn slashed(first: Totals, rest: &str) -> Option<(Totals, &str)> {
    let (last, rest) = number(rest.strip_prefix('/')?)?;
    let to = last.wrapped.unwrap_or(last.to);
    let totals = Totals {
        to,
        ..Totals::single(first.from)
    };
    (to > first.from && !rest.trim_start().starts_with(char::is_lowercase))
        .then_some((totals, rest))
}

/// Numbers that follow each other, as in "4, 5 or 6".
fn run(mut totals: Totals, mut rest: &str) -> Option<(Totals, &str)> {
    while let Some((next, after)) = word(rest, &ALSO).and_then(|after| number(after.trim_start()))
        && next.from == totals.to + 1
        && !after.starts_with(char::is_alphanumeric)
    {
        (totals.to, totals.wrapped, rest) = (next.to, None, after);
    }
    (totals.to > totals.from).then_some((totals, rest))
}

/// The text after the totals, whether it is well set off, and whether by a dash.
/// None if the number is part of something else, such as 2d6, 1.5 or 1,000.
fn after_separator(rest: &str, is_wrapped: bool) -> Option<(&str, bool, bool)> {
    // The mark of a footnote, as in "6* Dragon".
    let unmarked = rest.trim_start_matches(['*', '†', '‡']);
    let is_noted = !is_wrapped && (unmarked.is_empty() || unmarked.starts_with([' ', '\t']));
    let rest = if is_noted { unmarked } else { rest };
    let is_digit = |letter: char| letter.is_ascii_digit();
    let is_decimal = rest.strip_prefix('.').is_some_and(|after| {
        after.starts_with(is_digit) && !after.trim_start_matches(is_digit).starts_with('d')
    });
    if is_decimal || rest.starts_with(",0") {
        return None;
    }
    let closes = |sign| ".:),;".contains(sign) || is_wrapped && "*_]".contains(sign);
    let closed = if is_wrapped {
        rest.trim_start_matches(closes)
    } else {
        let after = rest.strip_prefix(".)").or(rest.strip_prefix(closes));
        after.unwrap_or(rest)
    };
    let spaced = closed.trim_start();
    let is_attached = spaced.len() == rest.len();
    let parts = |sign| DASHES.contains(&sign) || ":|=·→".contains(sign);
    // A dash that touches a number is its sign, and one with nothing after it is the text.
    let parted = spaced.strip_prefix(parts).filter(|after| {
        !after.is_empty() && (is_attached || after.starts_with(char::is_whitespace))
    });
    let mut letters = spaced.chars();
    let starts_a_word = letters.next().is_none_or(char::is_uppercase)
        && letters.next().is_none_or(char::is_lowercase);
    if is_attached && parted.is_none() && !starts_a_word {
        return None;
    }
    let text = parted.map_or(spaced, str::trim_start);
    let gap = &rest[..rest.len() - text.len()];
    let is_marked = text.is_empty() || !matches!(gap, " " | "-");
    Some((text, is_marked, gap.contains(DASHES)))
}
