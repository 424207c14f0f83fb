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

    /// From every pack that has it. Gives it with the id of the first.
    pub fn remove_entry(&mut self, id: &str) -> Option<(String, Entry)> {
        let holder = self.holder(id)?;
        let removed = (holder.id.clone(), holder.find(id)?);
        for pack in self.packs.iter_mut().filter(|pack| pack.find(id).is_some()) {
            Arc::make_mut(pack).remove(id);
        }
        Some(removed)
    }

    /// Puts the entry in that pack, or in the user's own if there is no such
    /// pack. `fresh` is for making that one.
    pub fn put(&mut self, entry: Entry, pack: Option<&str>, fresh: Id) {
        if let Some(pack) = pack.and_then(|id| self.pack_mut(id)) {
            pack.put(entry);
            return self.separate();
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
        if pack.name.is_empty() {
            pack.name = pack.id.as_str().into();
        }
        pack.name = self.free_name(&pack.name);
        let pack = Arc::new(self.apart_from_the_rest(pack, |_| true));
        self.packs.push(pack.clone());
        pack
    }

    /// A new version of the user's own pack cannot know what they have added to
    /// it here, so it keeps whatever it lacks.
    pub fn with_own_entries(&self, mut version: Pack) -> Pack {
        let own = self.pack(&version.id).filter(|pack| pack.id == self.own);
        for entry in own.map(|pack| pack.entries()).unwrap_or_default() {
            if version.find(entry.id()).is_none() {
                version.push(entry);
            }
        }
        version
    }

    /// Puts a new version in the place of the pack with its id, and gives the
    /// old one. The pack and its entries keep the name and ids that they have
    /// here.
    pub fn replace(&mut self, mut pack: Pack) -> Option<Arc<Pack>> {
        let place = self.packs.iter().position(|held| held.id == pack.id)?;
        let old = self.packs.remove(place);
        pack.name = old.name.clone();
        for entry in pack.entries() {
            let displaced = displaced_id(&pack.id, entry.id());
            if old.find(&displaced).is_some() && pack.find(&displaced).is_none() {
                pack.change_id(entry.id(), &displaced);
            }
        }
        let pack = self.apart_from_the_rest(pack, |id| old.find(id).is_none());
        self.packs.insert(place, Arc::new(pack));
        self.separate();
        Some(old)
    }

    /// Packs share an entry's id only while they agree on the entry. After
    /// that, the first keeps it.
    fn separate(&mut self) {
        for pack in self.packs.split_off(1) {
            let apart = self.apart_from_the_rest(Pack::clone(&pack), |_| true);
            self.packs.push(if apart == *pack {
                pack
            } else {
                Arc::new(apart)
            });
        }
    }

    /// Gives a new id to each entry that `may_move`, if a pack here uses its id
    /// for something else.
    fn apart_from_the_rest(&self, mut pack: Pack, may_move: impl Fn(&str) -> bool) -> Pack {
        let held: Vec<Entry> = self.packs.iter().flat_map(|pack| pack.entries()).collect();
        let held: BTreeMap<&str, &Entry> = held.iter().map(|entry| (entry.id(), entry)).collect();
        for entry in pack.entries() {
            let id = entry.id();
            if held.get(id).is_some_and(|other| **other != entry) && may_move(id) {
                pack.change_id(id, &displaced_id(&pack.id, id));
            }
        }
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
