//! The packs that the user has made or taken in. Each has an id and a name of
//! its own, and no entry of one stands in for a different entry of another.

use super::monster::Monster;
use super::pack::{Entry, Pack};
use crate::units::json::is_default;
use crate::units::{Id, Words, unique};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(has_each_pack_once))]
pub struct Homebrew {
    #[garde(dive)]
    pub packs: Vec<Arc<Pack>>,
    /// The id of the pack that new entries go to.
    pub own: String,
    /// Monsters that have left the packs, and are kept for the maps that were
    /// stocked with them.
    #[garde(dive)]
    pub retired: Vec<Arc<Monster>>,
}

fn has_each_pack_once(homebrew: &Homebrew, _: &()) -> garde::Result {
    unique(homebrew.packs.iter().map(|pack| &pack.id))
}

/// For a pack or an entry that is made in the app. It is random, so that two
/// referees' work never clashes.
pub fn homebrew_id(id: Id) -> String {
    format!("homebrew/{id}")
}

/// What an entry of this pack is called if another pack has taken its id.
pub fn displaced_id(pack: &str, entry: &str) -> String {
    format!("{pack}/{entry}")
}

impl Homebrew {
    pub fn monsters(&self) -> impl Iterator<Item = &Arc<Monster>> {
        self.packs.iter().flat_map(|pack| &pack.monsters)
    }

    pub fn pack(&self, id: &str) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| pack.id == id)
    }

    pub fn pack_mut(&mut self, id: &str) -> Option<&mut Pack> {
        self.packs
            .iter_mut()
            .find(|pack| pack.id == id)
            .map(Arc::make_mut)
    }

    pub fn remove_pack(&mut self, id: &str) -> Option<Arc<Pack>> {
        let place = self.packs.iter().position(|pack| pack.id == id)?;
        Some(self.packs.remove(place))
    }

    /// The pack that has an entry with this id.
    pub fn holder(&self, entry: &str) -> Option<&Arc<Pack>> {
        self.packs.iter().find(|pack| pack.find(entry).is_some())
    }

    /// Puts the entry in that pack, or in the user's own if there is no such
    /// pack. `fresh` is for making that one.
    pub fn put(&mut self, entry: Entry, pack: Option<&str>, fresh: Id) {
        if let Some(pack) = pack.and_then(|id| self.pack_mut(id)) {
            return pack.put(entry);
        }
        let own = self.own.clone();
        match self.pack_mut(&own) {
            Some(pack) => pack.put(entry),
            None => {
                let name = self.free_name(&Words::new("Homebrew", "Fatto in casa"));
                let mut pack = Pack {
                    id: homebrew_id(fresh),
                    name,
                    ..Pack::default()
                };
                pack.put(entry);
                self.own = pack.id.clone();
                self.packs.insert(0, Arc::new(pack));
            }
        }
    }

    /// Adds a pack beside those that are here, and gives it as it was added.
    /// `fresh` is for one whose id is taken.
    pub fn add(&mut self, mut pack: Pack, fresh: Id) -> Arc<Pack> {
        if self.pack(&pack.id).is_some() {
            pack.id = homebrew_id(fresh);
        }
        pack.name = self.free_name(&pack.name);
        self.insert(self.packs.len(), pack)
    }

    /// Puts a new version in the place of the pack with its id, and gives the
    /// old one. It keeps the name that the pack has here.
    pub fn replace(&mut self, pack: Pack) -> Option<Arc<Pack>> {
        let place = self.packs.iter().position(|held| held.id == pack.id)?;
        let old = self.packs.remove(place);
        self.insert(
            place,
            Pack {
                name: old.name.clone(),
                ..pack
            },
        );
        Some(old)
    }

    /// An entry whose id another pack uses for something else takes a new one,
    /// and takes the same again in every later version of its pack.
    fn insert(&mut self, place: usize, mut pack: Pack) -> Arc<Pack> {
        let held: Vec<Entry> = self.packs.iter().flat_map(|pack| pack.entries()).collect();
        let held: BTreeMap<&str, &Entry> = held.iter().map(|entry| (entry.id(), entry)).collect();
        for entry in pack.entries() {
            if held.get(entry.id()).is_some_and(|other| **other != entry) {
                pack.change_id(entry.id(), &displaced_id(&pack.id, entry.id()));
            }
        }
        let pack = Arc::new(pack);
        self.packs.insert(place, pack.clone());
        pack
    }

    /// The name, with a number after it if a pack here has it already.
    fn free_name(&self, name: &Words) -> Words {
        let mut free = name.clone();
        for number in 2..self.packs.len() + 2 {
            if self
                .packs
                .iter()
                .any(|pack| pack.name.english == free.english)
            {
                free = name.then(&number.to_string().into());
            }
        }
        free
    }
}
