//! Finding entries by name.

use super::game::CLASSIC;
use super::library::{Found, Library};
use super::monster::Monster;
use super::pack::{Entry, EntryKind};
use crate::dice::Notation;
use crate::units::{SpellLevel, fold};
use std::sync::Arc;

/// In words.
const LONGEST_NAME: usize = 4;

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

/// From the closest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Match {
    Exact,
    Beginning,
    Within,
    EveryWord,
}

impl Match {
    /// All three are folded.
    fn of(name: &str, whole: &str, words: &[String]) -> Option<Self> {
        match name.find(whole) {
            Some(0) if name == whole && !name.is_empty() => Some(Self::Exact),
            Some(0) => Some(Self::Beginning),
            Some(_) => Some(Self::Within),
            None => words
                .iter()
                .all(|word| name.contains(word))
                .then_some(Self::EveryWord),
        }
    }
}

impl Library {
    /// A game that lacks something takes it from the classic one before any other.
    fn remoteness(&self, game: &str) -> u8 {
        match game {
            _ if game.is_empty() || game == self.favoured_game => 0,
            CLASSIC => u8::from(!self.favoured_game.is_empty()),
            _ => 2,
        }
    }

    /// By name in either language, with the words in any order. The campaign's
    /// own game comes first, and within it the closest matches.
    pub fn search(&self, query: &Query) -> Vec<Found> {
        let whole = fold(&query.text);
        let words: Vec<String> = query.text.split([' ', ',']).map(fold).collect();
        let rank = |found: Found| {
            let name = found.entry.name();
            let names = [&name.english, &name.italian].into_iter();
            let closeness = names
                .filter_map(|name| Match::of(&fold(name), &whole, &words))
                .min()?;
            Some(((self.remoteness(&found.pack.game), closeness), found))
        };
        let admitted = self
            .offered()
            .into_iter()
            .filter(|found| query.admits(&found.entry));
        let mut ranked: Vec<_> = admitted.filter_map(rank).collect();
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, found)| found).collect()
    }

    /// Reads "1d6 wights" or "a wight" as a number, and a name that finds the monster
    /// whether or not it was plural.
    pub fn read_muster(&self, text: &str) -> (Option<Notation>, String) {
        let text = &text
            .to_lowercase()
            .replace("un'", "una ")
            .replace("un’", "una ");
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let number = match number_in_words(first).filter(|_| !rest.is_empty()) {
            Some(number) => Some(Notation(number.to_string())),
            None => crate::dice::amount(first)
                .is_ok()
                .then(|| Notation::typed(first)),
        };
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

    /// The monster that a table's row begins by naming, as in "1d6 goblins,
    /// arguing", with their number or else the usual one.
    pub fn monster_named_in(&self, row: &str) -> Option<(Arc<Monster>, Notation)> {
        let words: Vec<&str> = row.split_whitespace().take(LONGEST_NAME + 1).collect();
        (1..=words.len()).rev().find_map(|length| {
            let (number, name) = self.read_muster(&words[..length].join(" "));
            let is_named = |monster: &Arc<Monster>| {
                !name.is_empty()
                    && [&monster.name.english, &monster.name.italian]
                        .into_iter()
                        .any(|own| fold(own) == name)
            };
            let monster = self.monsters().into_iter().find(is_named)?;
            let number = number.unwrap_or_else(|| monster.appearing.clone());
            Some((monster, number))
        })
    }
}

fn number_in_words(word: &str) -> Option<usize> {
    const NUMBERS: [&str; 12] = [
        "a an one un uno una",
        "two due",
        "three tre",
        "four quattro",
        "five cinque",
        "six sei",
        "seven sette",
        "eight otto",
        "nine nove",
        "ten dieci",
        "eleven undici",
        "twelve dodici",
    ];
    let is_spelt = |spellings: &&str| spellings.split(' ').any(|each| each == word);
    NUMBERS.iter().position(is_spelt).map(|place| place + 1)
}
