//! Finds a library entry by a name as somebody else wrote it, in either language.

use crate::units::{Words, fold};

/// Words that tell no two entries apart.
const FILLERS: [&str; 10] = [
    "of", "the", "and", "d", "di", "da", "del", "e", "days", "giorni",
];

/// Ever looser spellings of a name: its letters; its stems in any order; those outside brackets.
type Keys = [String; 3];

fn keys(name: &str) -> Keys {
    let name = spelt_out(name);
    let outside = name.split('(').next().unwrap_or_default();
    [fold(&name), stems(&name), stems(outside)]
}

/// Folding would lose the sign that tells a magic sword from a cursed one.
fn spelt_out(name: &str) -> String {
    let mut name = name
        .to_lowercase()
        .replace("armor", "armour")
        .replace(['−', '–'], "-");
    for digit in 1..=9 {
        name = name
            .replace(&format!("+{digit}"), &format!(" plus{digit}"))
            .replace(&format!("-{digit}"), &format!(" minus{digit}"));
    }
    name
}

/// Without numbers, or the endings of plurals and feminines.
fn stems(name: &str) -> String {
    let words = name
        .split(|letter: char| !letter.is_alphanumeric())
        .map(fold);
    let telling = words
        .filter(|word| word.starts_with(char::is_alphabetic) && !FILLERS.contains(&word.as_str()));
    let mut stems = Vec::from_iter(telling.map(|word| {
        let singular = word.strip_suffix('s').unwrap_or(&word);
        singular.trim_end_matches(['a', 'e', 'i', 'o']).to_string()
    }));
    stems.sort();
    stems.join(" ")
}

pub struct Index<T>(Vec<([Keys; 2], T)>);

pub struct Matches<'a, T> {
    pub entries: Vec<&'a T>,
    /// But for case, accents, spaces and punctuation.
    pub is_exact: bool,
}

impl<T> Index<T> {
    pub fn of(entries: impl IntoIterator<Item = T>, name: impl Fn(&T) -> &Words) -> Self {
        let keyed = |entry| {
            let Words { english, italian } = name(&entry);
            ([keys(english), keys(italian)], entry)
        };
        Index(entries.into_iter().map(keyed).collect())
    }

    /// The closest in spelling. A loose spelling that fits entries of different names fits none.
    pub fn find(&self, name: &str) -> Matches<'_, T> {
        let wanted = keys(name);
        for (looseness, key) in wanted.iter().enumerate().filter(|key| !key.1.is_empty()) {
            let fits = |names: &[Keys; 2]| names.iter().any(|keys| keys[looseness] == *key);
            let found = Vec::from_iter(self.0.iter().filter(|entry| fits(&entry.0)));
            let is_exact = looseness == 0;
            if !found.is_empty() && (is_exact || found.iter().all(|each| each.0 == found[0].0)) {
                let entries = found.into_iter().map(|entry| &entry.1).collect();
                return Matches { entries, is_exact };
            }
        }
        Matches {
            entries: Vec::new(),
            is_exact: false,
        }
    }

    pub fn first(&self, name: &str) -> Option<&T> {
        self.find(name).entries.first().copied()
    }
}
