//! Keeps the save in a key-value store so that no fault loses it.
//!
//! A small *head* names the *parts*. Nothing is ever overwritten: changed parts
//! go under fresh keys, then a new head, and only then does the old go. So a
//! write that fails part-way leaves the old save whole, and two tabs that write
//! at once leave two heads, which the next reading merges.
//!
//! ```
//! use six_twenties::formats::storage::{Status, Storage};
//! use six_twenties::formats::store::MemoryStore;
//!
//! let store = MemoryStore::default();
//! let (mut storage, mut save) = Storage::open(Some(Box::new(store.clone())), 1);
//! save.campaign.name = "The Marches".into();
//! storage.store(&save);
//! assert_eq!(storage.status(), Status::Saved);
//! assert_eq!(Storage::open(Some(Box::new(store)), 2).1, save);
//! ```

mod draft;
mod head;
mod load;
mod merge;
mod part;
mod room;

use super::damage::{Damage, Harm};
use super::envelope::ImportError;
use super::format_1;
use super::store::{KeyValueStore, NoRoom};
use crate::campaign::save::Save;
use draft::Draft;
use head::{Commit, PartName};
use load::{Loaded, check_format, load};
use std::collections::BTreeSet;

/// The characters that the least generous browser allows an origin.
pub const ROOM: usize = 2_500_000;
/// Of the room. From here on, the app warns.
pub const WARNING_PERCENT: usize = 80;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Saved,
    Full,
    Blocked,
    /// A newer version of the app has written here, and its save is left alone.
    Newer,
}

pub struct Storage {
    store: Option<Box<dyn KeyValueStore>>,
    writer: u32,
    status: Status,
    /// What the store held when it was last read or written.
    known: Loaded,
}

/// Whatever can be read of a store, and the harm that has come to the rest. The
/// store is left as it is.
pub fn salvage(store: &dyn KeyValueStore) -> Result<(Save, BTreeSet<Harm>), ImportError> {
    let Loaded {
        save, mut damage, ..
    } = load(store)?;
    damage.harms.remove(&Harm::Mended);
    if save.is_blank() && save.bin.is_empty() {
        Err(ImportError::NothingReadable)
    } else {
        Ok((save, damage.harms))
    }
}

impl Storage {
    /// With no store, storage is blocked. `writer` is random, and tells this tab
    /// from others.
    pub fn open(store: Option<Box<dyn KeyValueStore>>, writer: u32) -> (Self, Save) {
        let status = if store.is_some() {
            Status::Saved
        } else {
            Status::Blocked
        };
        let mut storage = Storage {
            store,
            writer,
            status,
            known: Loaded::default(),
        };
        let save = storage.reload().unwrap_or_default();
        (storage, save)
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn damage(&self) -> &Damage {
        &self.known.damage
    }

    pub fn key_value_store(&self) -> Option<&dyn KeyValueStore> {
        self.store.as_deref()
    }

    /// How much of the [`ROOM`] is taken.
    pub fn percent_used(&self) -> usize {
        self.store
            .as_ref()
            .map_or(0, |store| store.used() / (ROOM / 100))
    }

    /// The stored save, if another tab has changed it since this one looked.
    pub fn refresh(&mut self) -> Option<Save> {
        let is_news = |key: &String| self.known.is_news(key);
        // Changes that found no room exist only here, and must stay where they
        // can be exported.
        if self.status == Status::Saved && self.store.as_ref()?.keys().iter().any(is_news) {
            self.reload()
        } else {
            None
        }
    }

    fn reload(&mut self) -> Option<Save> {
        let store = self.store.as_deref()?;
        let Ok(mut loaded) = load(store) else {
            self.status = Status::Newer;
            return None;
        };
        let save = std::mem::take(&mut loaded.save);
        self.known = loaded;
        if self.known.unmigrated {
            self.store(&save);
        } else {
            format_1::stored::remove(store, &std::mem::take(&mut self.known.old_keys));
        }
        Some(save)
    }

    pub fn store(&mut self, save: &Save) {
        let Some(store) = self
            .store
            .as_deref()
            .filter(|_| self.status != Status::Newer)
        else {
            return;
        };
        let keys = BTreeSet::from_iter(store.keys());
        let mut news = keys.iter().filter(|key| self.known.is_news(key));
        if news.any(|key| check_format(store, key).is_err()) {
            self.status = Status::Newer;
            return;
        }
        let mut draft = Draft::of(save, &self.known, self.writer, &keys);
        let written = if self.known.unmigrated {
            self.migrate(store, &mut draft, save)
        } else {
            self.write_making_room(store, &mut draft, save, &keys)
        };
        if written.is_err() {
            self.status = Status::Full;
            return;
        }
        for key in keys.iter().filter(|key| self.is_outdated(key, &draft)) {
            store.remove(key);
        }
        draft.write_second_copies(store);
        let damage = std::mem::take(&mut self.known.damage);
        self.known = Loaded {
            lineage: draft.head.lineage,
            parts: draft.parts,
            damage,
            ..Loaded::default()
        };
        self.status = Status::Saved;
    }

    /// Forgets the damage, and deletes the texts that could not be read.
    pub fn discard_damaged(&mut self, save: &Save) {
        let Some(store) = &self.store else { return };
        for key in std::mem::take(&mut self.known.damage).kept {
            store.remove(&key);
        }
        self.store(save);
    }

    /// Whether the key belongs to a version that the draft replaces. Another
    /// tab's unseen work does not.
    fn is_outdated(&self, key: &str, draft: &Draft) -> bool {
        let Loaded {
            lineage, damage, ..
        } = &self.known;
        if damage.kept.contains(key) {
            false
        } else if let Some(name) = PartName::of_key(key) {
            lineage.has_seen(name.commit)
                && draft
                    .parts
                    .get(&name.role)
                    .is_none_or(|wanted| wanted.name != name)
        } else {
            Commit::of_head(key).is_some_and(|commit| lineage.contains(commit))
        }
    }

    /// The old keys stay until the new save has been read back.
    fn migrate(
        &self,
        store: &dyn KeyValueStore,
        draft: &mut Draft,
        save: &Save,
    ) -> Result<(), NoRoom> {
        draft.write(store).or_else(|_| {
            draft.compress();
            // An earlier attempt may have been cut short.
            for key in store
                .keys()
                .iter()
                .filter(|key| self.is_outdated(key, draft))
            {
                store.remove(key);
            }
            format_1::stored::shrink(store, &self.known.old_keys);
            draft.write(store)
        })?;
        if !load(store).is_ok_and(|read_back| read_back.save == *save) {
            draft.erase(store);
            return Err(NoRoom);
        }
        format_1::stored::remove(store, &self.known.old_keys);
        Ok(())
    }
}
