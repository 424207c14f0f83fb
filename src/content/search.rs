//! Finding entries by name.

use super::library::{Found, Library};
use super::pack::{Entry, EntryKind};
use crate::dice::Notation;
use crate::units::SpellLevel;

#[derive(Default)]
pub struct Query {
    pub text: String,
    pub kind: Option<EntryKind>,
    pub spell_level: Option<SpellLevel>,
    pub hit_dice: Option<i64>,
}

impl Query {
    fn admits(&self, entry: &Entry) -> bool {
        self.kind.is_none_or(|kind| kind == entry.kind())
            && self
                .spell_level
                .is_none_or(|level| matches!(entry, Entry::Spell(spell) if spell.level == level))
            && self.hit_dice.is_none_or(
                |dice| matches!(entry, Entry::Monster(monster) if monster.hit_dice == dice),
            )
    }
}

impl Library {
    /// By name in either language: exact matches, then beginnings, then the
    /// rest.
    pub fn search(&self, query: &Query) -> Vec<Found> {
        let wanted = fold(&query.text);
        let mut ranks = [const { Vec::new() }; 3];
        for found in self
            .offered()
            .into_iter()
            .filter(|found| query.admits(&found.entry))
        {
            let name = found.entry.name();
            let rank = |name: &String| {
                let name = fold(name);
                name.find(&wanted).map(|at| {
                    if at > 0 {
                        2
                    } else {
                        usize::from(name != wanted || name.is_empty())
                    }
                })
            };
            if let Some(rank) = [&name.english, &name.italian]
                .into_iter()
                .filter_map(rank)
                .min()
            {
                ranks[rank].push(found);
            }
        }
        ranks.into_iter().flatten().collect()
    }

    /// Reads "1d6 wights" as a number, and a name that finds the monster
    /// whether or not it was plural.
    pub fn read_muster(&self, text: &str) -> (Option<Notation>, String) {
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let number = crate::dice::amount(first)
            .is_ok()
            .then(|| Notation::typed(first));
        let name = fold(if number.is_some() { rest } else { text });
        let english = [
            ("s", ""),
            ("es", ""),
            ("ves", "f"),
            ("ies", "y"),
            ("men", "man"),
        ];
        let endings = english
            .into_iter()
            .chain([("i", "o"), ("hi", "o"), ("i", "e"), ("e", "a")]);
        let singulars = endings
            .filter_map(|(plural, singular)| Some([name.strip_suffix(plural)?, singular].concat()));
        let finds = |name: &String| {
            !self
                .search(&Query {
                    text: name.clone(),
                    kind: Some(EntryKind::Monster),
                    ..Query::default()
                })
                .is_empty()
        };
        let found = [name.clone()].into_iter().chain(singulars).find(finds);
        (number, found.unwrap_or(name))
    }
}

/// Without letter case, accents, spaces or punctuation.
pub fn fold(text: &str) -> String {
    const FROM_A_GRAVE: &[u8; 32] = b"aaaaaaaceeeeiiiidnoooooxouuuuyty";
    let plain = |letter: char| match letter {
        'À'..='ÿ' => Some(FROM_A_GRAVE[letter as usize % 32].into()),
        '\0'..='¿' => letter
            .is_ascii_alphanumeric()
            .then(|| letter.to_ascii_lowercase()),
        '\u{300}'..='\u{36f}' | '\u{2000}'..='\u{206f}' => None,
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}
