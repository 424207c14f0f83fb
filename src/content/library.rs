//! Every pack together. An entry hides those with its id in later packs, so
//! homebrew can replace anything.

use super::charts::Charts;
use super::class::Class;
use super::item::Item;
use super::lore::Topic;
use super::monster::Monster;
use super::pack::{Entry, Pack};
use super::race::Race;
use super::spell::Spell;
use super::table::Table;
use crate::rules::monsters::MonsterKind;
use crate::rules::wilderness::Terrain;
use crate::units::Words;
use std::collections::BTreeSet;
use std::sync::Arc;
use thiserror::Error;

#[derive(Clone, Default)]
pub struct Library {
    pub homebrew: Vec<Arc<Pack>>,
    /// Monsters that are no longer offered, but that a map still names.
    pub retired: Vec<Arc<Monster>>,
    /// As far as they have loaded.
    pub shipped: Vec<Arc<Pack>>,
    /// The ids of packs that are not offered. What was taken from them can
    /// still be looked up.
    pub switched_off: Vec<String>,
    /// The id of the game whose entries come first in a search.
    pub favoured_game: String,
}

#[derive(Clone, PartialEq)]
pub struct Found {
    pub pack: Arc<Pack>,
    pub entry: Entry,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{id} is not in the library")]
pub struct NotInLibrary {
    pub id: String,
}

impl From<&str> for NotInLibrary {
    fn from(id: &str) -> Self {
        NotInLibrary { id: id.into() }
    }
}

impl Library {
    /// In order of precedence.
    pub fn packs(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.homebrew.iter().chain(&self.shipped)
    }

    pub fn packs_in_use(&self) -> impl Iterator<Item = &Arc<Pack>> {
        self.packs()
            .filter(|pack| !self.switched_off.contains(&pack.id))
    }

    pub fn find(&self, id: &str) -> Result<Found, NotInLibrary> {
        let found = self.packs().find_map(|pack| {
            Some(Found {
                entry: pack.find(id)?,
                pack: pack.clone(),
            })
        });
        found.ok_or_else(|| id.into())
    }

    pub fn monster(&self, id: &str) -> Result<Arc<Monster>, NotInLibrary> {
        match self.find(id).map(|found| found.entry) {
            Ok(Entry::Monster(monster)) => Ok(monster),
            _ => self
                .retired
                .iter()
                .find(|monster| monster.id == id)
                .cloned()
                .ok_or_else(|| id.into()),
        }
    }

    pub fn item(&self, id: &str) -> Result<Arc<Item>, NotInLibrary> {
        let Entry::Item(item) = self.find(id)?.entry else {
            return Err(id.into());
        };
        Ok(item)
    }

    pub fn spell(&self, id: &str) -> Result<Arc<Spell>, NotInLibrary> {
        let Entry::Spell(spell) = self.find(id)?.entry else {
            return Err(id.into());
        };
        Ok(spell)
    }

    pub fn class(&self, id: &str) -> Result<Arc<Class>, NotInLibrary> {
        let Entry::Class(class) = self.find(id)?.entry else {
            return Err(id.into());
        };
        Ok(class)
    }

    pub fn race(&self, id: &str) -> Result<Arc<Race>, NotInLibrary> {
        let Entry::Race(race) = self.find(id)?.entry else {
            return Err(id.into());
        };
        Ok(race)
    }

    pub fn table(&self, id: &str) -> Result<Arc<Table>, NotInLibrary> {
        let mut tables = self.packs().flat_map(|pack| &pack.tables);
        tables
            .find(|table| table.id == id)
            .cloned()
            .ok_or_else(|| id.into())
    }

    pub fn charts(&self) -> Result<&Arc<Charts>, NotInLibrary> {
        self.packs()
            .find_map(|pack| pack.charts.as_ref())
            .ok_or_else(|| "charts".into())
    }

    /// The shipped entry with this id, even if homebrew hides it.
    pub fn shipped_entry(&self, id: &str) -> Option<Entry> {
        self.shipped.iter().find_map(|pack| pack.find(id))
    }

    pub fn is_homebrew(&self, id: &str) -> bool {
        self.homebrew.iter().any(|pack| pack.find(id).is_some())
    }

    /// All that is on offer, in the packs' order.
    pub fn offered(&self) -> Vec<Found> {
        let (mut offered, mut hidden) = (Vec::new(), BTreeSet::new());
        for pack in self.packs_in_use() {
            let is_homebrew = self.homebrew.iter().any(|brewed| Arc::ptr_eq(brewed, pack));
            for entry in pack.entries() {
                if hidden.contains(entry.id()) {
                    continue;
                }
                // Shipped packs never hide each other.
                if is_homebrew {
                    hidden.insert(entry.id().to_string());
                }
                offered.push(Found {
                    pack: pack.clone(),
                    entry,
                });
            }
        }
        offered
    }

    pub fn monsters(&self) -> Vec<Arc<Monster>> {
        let monster = |found: Found| {
            if let Entry::Monster(monster) = found.entry {
                Some(monster)
            } else {
                None
            }
        };
        self.offered().into_iter().filter_map(monster).collect()
    }

    /// With no terrain, only what would suit every one.
    pub fn lore(&self, topic: Topic, kind: MonsterKind, terrain: Option<Terrain>) -> Vec<&Words> {
        let lines = self.packs_in_use().flat_map(|pack| &pack.lore);
        lines
            .filter(|lore| lore.suits(topic, kind, terrain))
            .map(|lore| &lore.text)
            .collect()
    }
}
