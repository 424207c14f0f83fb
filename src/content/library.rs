//! Every pack together. An entry hides those with its id in later packs, so homebrew can replace anything.

use super::charts::Charts;
use super::pack::{Entry, EntryKind, Pack};
use super::{class::Class, item::Item, monster::Monster, table::Table};
use crate::dice::Notation;
use crate::refusal::Refusal;
use std::rc::Rc;

#[derive(Clone, Default)]
pub struct Library {
    /// Homebrew first.
    pub packs: Vec<Rc<Pack>>,
    /// How many of the packs are homebrew.
    pub homebrew: usize,
    /// The ids of packs that are not offered. What was taken from them can still be looked up.
    pub switched_off: Vec<String>,
}

#[derive(Default)]
pub struct Query {
    pub text: String,
    pub kind: Option<EntryKind>,
    /// Of a spell.
    pub level: Option<i64>,
    pub hit_dice: Option<i64>,
}

pub struct Found {
    pub pack: Rc<Pack>,
    pub entry: Entry,
}

impl Library {
    pub fn find(&self, id: &str) -> Result<Found, Refusal> {
        let found = self.packs.iter().find_map(|pack| Some(Found { entry: pack.find(id)?, pack: pack.clone() }));
        found.ok_or_else(|| refusal!(NotInLibrary, id))
    }

    pub fn monster(&self, id: &str) -> Result<Rc<Monster>, Refusal> {
        let Entry::Monster(monster) = self.find(id)?.entry else { return Err(refusal!(NotInLibrary, id)) };
        Ok(monster)
    }

    pub fn item(&self, id: &str) -> Result<Rc<Item>, Refusal> {
        let Entry::Item(item) = self.find(id)?.entry else { return Err(refusal!(NotInLibrary, id)) };
        Ok(item)
    }

    pub fn class(&self, id: &str) -> Result<Rc<Class>, Refusal> {
        let Entry::Class(class) = self.find(id)?.entry else { return Err(refusal!(NotInLibrary, id)) };
        Ok(class)
    }

    pub fn table(&self, id: &str) -> Result<Rc<Table>, Refusal> {
        let Entry::Table(table) = self.find(id)?.entry else { return Err(refusal!(NotInLibrary, id)) };
        Ok(table)
    }

    pub fn charts(&self) -> Result<&Rc<Charts>, Refusal> {
        self.packs.iter().find_map(|pack| pack.charts.as_ref()).ok_or_else(|| refusal!(NotInLibrary, "charts"))
    }

    pub fn packs_in_use(&self) -> impl Iterator<Item = &Rc<Pack>> {
        self.packs.iter().filter(|pack| !self.switched_off.contains(&pack.id))
    }

    /// All that is on offer, in the packs' order.
    pub fn offered(&self) -> Vec<Found> {
        let mut offered: Vec<Found> = Vec::new();
        for pack in self.packs_in_use() {
            // A shipped entry's id begins with its pack's, so only a guest from elsewhere can hide it.
            let guests = offered.iter().filter(|found| !found.entry.id().starts_with(&found.pack.id));
            let hidden: Vec<String> = guests.map(|found| found.entry.id().into()).collect();
            for entry in pack.entries().into_iter().filter(|entry| !hidden.iter().any(|id| id == entry.id())) {
                offered.push(Found { pack: pack.clone(), entry });
            }
        }
        offered
    }

    pub fn monsters(&self) -> Vec<Rc<Monster>> {
        let monster = |found: Found| if let Entry::Monster(monster) = found.entry { Some(monster) } else { None };
        self.offered().into_iter().filter_map(monster).collect()
    }

    pub fn classes(&self) -> Vec<Rc<Class>> {
        self.classes_of(false)
    }

    /// Of Antiche Leggende, or of the usual game.
    pub fn classes_of(&self, legends: bool) -> Vec<Rc<Class>> {
        let class = |found: Found| if let Entry::Class(class) = found.entry { Some(class) } else { None };
        self.offered().into_iter().filter_map(class).filter(|class| class.legend == legends).collect()
    }

    pub fn is_shipped(&self, id: &str) -> bool {
        self.packs.iter().position(|pack| pack.find(id).is_some()).is_some_and(|place| place >= self.homebrew)
    }

    /// Reads "1d6 wights" as a number, and a name that finds the monster whether or not it was plural.
    pub fn read_muster(&self, text: &str) -> (Option<Notation>, String) {
        let (first, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
        let number = crate::dice::amount(first).is_ok().then(|| Notation::typed(first));
        let name = fold(if number.is_some() { rest } else { text });
        let english = [("s", ""), ("es", ""), ("ves", "f"), ("ies", "y"), ("men", "man")];
        let endings = english.into_iter().chain([("i", "o"), ("hi", "o"), ("i", "e"), ("e", "a")]);
        let singulars = endings.filter_map(|(plural, singular)| Some([name.strip_suffix(plural)?, singular].concat()));
        let finds = |name: &String| {
            !self.search(&Query { text: name.clone(), kind: Some(EntryKind::Monster), ..Query::default() }).is_empty()
        };
        let found = [name.clone()].into_iter().chain(singulars).find(finds);
        (number, found.unwrap_or(name))
    }

    /// By name in either language: exact matches, then beginnings, then the rest.
    pub fn search(&self, query: &Query) -> Vec<Found> {
        let wanted = fold(&query.text);
        let mut ranks = [const { Vec::new() }; 3];
        for found in self.offered().into_iter().filter(|found| query.admits(&found.entry)) {
            let name = found.entry.name();
            let rank = |name: &String| {
                let name = fold(name);
                name.find(&wanted).map(|at| if at > 0 { 2 } else { usize::from(name != wanted || name.is_empty()) })
            };
            if let Some(rank) = [&name.english, &name.italian].into_iter().filter_map(rank).min() {
                ranks[rank].push(found);
            }
        }
        ranks.into_iter().flatten().collect()
    }
}

impl Query {
    fn admits(&self, entry: &Entry) -> bool {
        self.kind.is_none_or(|kind| kind == entry.kind())
            && self.level.is_none_or(|level| matches!(entry, Entry::Spell(spell) if spell.level == level))
            && self.hit_dice.is_none_or(|dice| matches!(entry, Entry::Monster(monster) if monster.hit_dice == dice))
    }
}

/// Without letter case, accents, spaces or punctuation.
pub fn fold(text: &str) -> String {
    const FROM_A_GRAVE: &[u8; 32] = b"aaaaaaaceeeeiiiidnoooooxouuuuyty";
    let plain = |letter: char| match letter {
        'À'..='ÿ' => Some(FROM_A_GRAVE[letter as usize % 32].into()),
        '\0'..='¿' => letter.is_ascii_alphanumeric().then(|| letter.to_ascii_lowercase()),
        '\u{300}'..='\u{36f}' | '\u{2000}'..='\u{206f}' => None,
        _ => Some(letter),
    };
    text.chars().filter_map(plain).collect()
}
