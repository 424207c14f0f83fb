//! Cutting a text into monsters, and each of those into a heading, fields and
//! whatever else is there.

use super::labels::{self, Key, Label};
use super::text::{bare, one_line, opening, pattern};

pub struct Field {
    pub key: Key,
    pub value: String,
    /// With its label.
    pub printed: String,
}

/// One monster, as it is printed.
#[derive(Default)]
pub struct Printed {
    pub line: usize,
    pub heading: String,
    /// In order. What has no label is a [`Key::Other`].
    pub fields: Vec<Field>,
}

impl Printed {
    pub fn get(&self, key: Key) -> Option<&str> {
        let field = self.fields.iter().find(|field| field.key == key)?;
        Some(&field.value)
    }

    fn has_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.get(*key).is_some())
    }

    pub fn is_a_monster(&self) -> bool {
        let has_ac = self.has_any(&[Key::Ac, Key::AscendingAc]);
        let has_dice = self.has_any(&[Key::HitDice, Key::Rank, Key::HitPoints]);
        let fights = self.has_any(&[Key::Attacks, Key::Damage]);
        u8::from(has_ac) + u8::from(has_dice) + u8::from(fights) >= 2
    }

    /// Basic Fantasy gives each of a group its own line of hit points.
    fn add(&mut self, field: Field) {
        let is_a_list = |field: &Field| {
            field.key == Key::HitPoints && pattern!(r"^\d[\d, ]*$").is_match(&field.value)
        };
        match self.fields.last_mut() {
            Some(last) if is_a_list(last) && is_a_list(&field) => {
                last.value += &format!(", {}", field.value);
                last.printed += &format!(", {}", field.value);
            }
            _ => self.fields.push(field),
        }
    }

    fn keep(&mut self, text: &str) {
        let text = one_line(bare(text));
        if text.contains(char::is_alphanumeric) {
            self.fields.push(Field {
                key: Key::Other,
                value: String::new(),
                printed: text,
            });
        }
    }
}

pub fn cut(text: &str) -> Vec<Printed> {
    let labels = labels::find(text);
    let Some(first) = labels.first() else {
        return Vec::new();
    };
    let starts = starts(text, &labels);
    let (preamble, heading) = last_sentence(&text[..first.start]);
    let begin = |heading: &str, label: &Label| {
        let heading = bare(heading);
        let (heading, description) = heading.split_once('\n').unwrap_or((heading, ""));
        let mut printed = Printed {
            line: text[..label.start].matches('\n').count() + 1,
            heading: bare(heading).into(),
            fields: Vec::new(),
        };
        printed.keep(description);
        printed
    };
    let (mut all, mut current) = (Vec::new(), begin(heading, first));
    current.keep(preamble);
    for (place, label) in labels.iter().enumerate() {
        let next = labels.get(place + 1);
        let stretch = &text[label.end..next.map_or(text.len(), |next| next.start)];
        let next = next.filter(|_| starts.contains(&(place + 1)));
        let (own, heading) = match next {
            Some(_) => split_heading(stretch),
            None => (stretch, ""),
        };
        let (value, rest) = own.split_at(value_length(own));
        let printed = &text[label.start..label.end + value.len()];
        current.add(Field {
            key: label.key,
            value: one_line(trimmed(value)),
            printed: one_line(trimmed(printed)),
        });
        current.keep(rest);
        if let Some(next) = next {
            all.push(std::mem::replace(&mut current, begin(heading, next)));
        }
    }
    all.push(current);
    all
}

fn trimmed(value: &str) -> &str {
    bare(value).trim_end_matches('.')
}

/// The places of the labels with which later monsters start. A second AC or HD
/// shows that one has started, and the nearest heading shows where.
fn starts(text: &str, labels: &[Label]) -> Vec<usize> {
    let heading = |place: usize| split_heading(&text[labels[place - 1].end..labels[place].start]).1;
    let is_headed = |place: &usize| {
        let heading = heading(*place).trim();
        heading.contains(char::is_alphabetic)
            && !heading.starts_with(|sign: char| sign.is_lowercase() || sign == '(')
            && !heading.ends_with([',', ';'])
    };
    let (mut starts, mut start) = (Vec::new(), 0);
    for (place, label) in labels.iter().enumerate() {
        let is_same = |earlier: &Label| match (earlier.key, label.key) {
            (Key::Ac, Key::AscendingAc) | (Key::AscendingAc, Key::Ac) => is_headed(&place),
            (earlier, Key::Ac | Key::AscendingAc | Key::HitDice) => earlier == label.key,
            _ => false,
        };
        let Some(earlier) = labels[start..place].iter().rposition(is_same) else {
            continue;
        };
        let found = (start + earlier + 1..=place)
            .rfind(is_headed)
            .unwrap_or(place);
        // One label alone is a remark about the monster before it.
        if found < place
            || labels
                .get(place + 1)
                .is_some_and(|_| !is_headed(&(place + 1)))
        {
            start = found;
            starts.push(start);
        }
    }
    starts
}

/// Parts the last field of one monster from the heading of the next.
fn split_heading(stretch: &str) -> (&str, &str) {
    let first_line = stretch.trim_start().find('\n');
    let first_line = first_line.map_or(stretch.len(), |end| {
        end + stretch.len() - stretch.trim_start().len()
    });
    let (own, rest) = stretch.split_at(value_length(stretch).min(first_line));
    let (before, heading) = last_sentence(rest);
    (&stretch[..own.len() + before.len()], heading)
}

/// A name is on the line of the first label, or else on the last line above it
/// that is no description.
fn last_sentence(text: &str) -> (&str, &str) {
    let body = text.trim_end_matches([' ', '\n', '(', '[', '-', '*', ';']);
    let line = body.rfind('\n').map_or(0, |end| end + 1);
    let is_described = body.ends_with('.') && text[body.len()..].contains('\n');
    if is_described {
        let mut lines = body[..line]
            .split_inclusive('\n')
            .rev()
            .scan(line, |end, line| {
                *end -= line.len();
                Some((*end, line.trim()))
            });
        let is_a_name = |line: &str| {
            (1..=4).contains(&line.split_whitespace().count())
                && !line.starts_with(char::is_lowercase)
                && !line.ends_with(['.', ','])
        };
        if let Some((start, _)) = lines.find(|(_, line)| is_a_name(line)) {
            return text.split_at(start);
        }
    }
    let ends = pattern!(r"(?:[a-z]{4}|[\d)\]])[.!?] ").find_iter(&body[line..]);
    text.split_at(line + ends.last().map_or(0, |end| end.end()))
}

/// How much of the text after a label is its value.
fn value_length(text: &str) -> usize {
    let mut depth = 0;
    for (at, sign) in text.char_indices() {
        let (before, after) = (text[..at].trim_end(), &text[at + sign.len_utf8()..]);
        let ends = match sign {
            '(' | '[' => {
                depth += 1;
                false
            }
            ')' | ']' => {
                depth -= 1;
                depth < 0
            }
            '\n' if after.starts_with('\n') => !before.is_empty(),
            _ if depth > 0 || before.is_empty() => false,
            ';' => true,
            '.' => after.starts_with([' ', '\n']) && !after[1..].starts_with(char::is_lowercase),
            ',' => pattern!(r"^ [a-z][a-z ]+:").is_match(opening(after, 30)),
            '\n' => {
                let is_unfinished =
                    before.ends_with([',', '/', '+', '×']) || before.ends_with(" or");
                let is_a_save = pattern!(r"^[a-z]\d").is_match(opening(after, 2));
                let starts_afresh =
                    after.starts_with(|sign: char| sign.is_uppercase() || "#-*▶".contains(sign));
                starts_afresh && !is_unfinished && !is_a_save
            }
            _ => false,
        };
        if ends {
            return at;
        }
    }
    text.len()
}
