//! A version of the save that is ready to be written.

use super::head::{Commit, Head, PartName};
use super::load::{Loaded, StoredPart};
use super::part;
use crate::campaign::save::Save;
use crate::formats::envelope::FORMAT;
use crate::formats::store::smallest;
use crate::formats::store::{KeyValueStore, NoRoom};
use crate::units::json;
use std::collections::{BTreeMap, BTreeSet};

pub struct Draft {
    pub head: Head,
    /// By role.
    pub parts: BTreeMap<String, StoredPart>,
    commit: Commit,
    head_text: String,
    changed: Vec<Changed>,
}

struct Changed {
    name: PartName,
    text: String,
    is_precious: bool,
}

impl Draft {
    /// `keys` are those in the store now. A part that has gone from there is
    /// written again, unless another tab may have replaced it.
    pub fn of(save: &Save, known: &Loaded, writer: u32, keys: &BTreeSet<String>) -> Self {
        let commits = keys
            .iter()
            .filter_map(|key| Commit::of_head(key))
            .chain(known.lineage.newest());
        let revision = commits
            .map(|commit| commit.revision)
            .max()
            .unwrap_or(0)
            .saturating_add(1);
        let commit = Commit { revision, writer };
        let is_behind = keys.iter().any(|key| known.is_news(key));
        let stands = |name: &PartName| is_behind || keys.contains(&name.key());
        let (mut names, mut parts, mut changed) = (Vec::new(), BTreeMap::new(), Vec::new());
        for part in part::split(save) {
            let role = part.role();
            let name = match known.parts.get(&role) {
                Some(old) if part.is_stored_as(&old.part) && stands(&old.name) => old.name.clone(),
                _ => {
                    let name = PartName {
                        commit,
                        role: role.clone(),
                    };
                    changed.push(Changed {
                        name: name.clone(),
                        text: part.write(),
                        is_precious: part.is_precious(),
                    });
                    name
                }
            };
            names.push(name.clone());
            parts.insert(role, StoredPart { name, part });
        }
        let head = Head {
            format: FORMAT,
            lineage: known.lineage.followed_by(commit),
            parts: names,
            damage: known.damage.clone(),
            migrated: known.unmigrated,
        };
        Draft {
            head_text: json::write(&head),
            head,
            parts,
            commit,
            changed,
        }
    }

    /// Gives up speed for room.
    pub fn compress(&mut self) {
        for part in &mut self.changed {
            part.text = smallest(&part.text);
        }
    }

    /// The head goes last. If anything finds no room, nothing stays.
    pub fn write(&self, store: &dyn KeyValueStore) -> Result<(), NoRoom> {
        let [head, _] = self.commit.keys();
        let parts = self
            .changed
            .iter()
            .try_for_each(|part| store.set(&part.name.key(), &part.text));
        parts
            .and_then(|()| store.set(&head, &self.head_text))
            .inspect_err(|_| self.erase(store))
    }

    /// As far as there is room. The save is whole without them.
    pub fn write_second_copies(&self, store: &dyn KeyValueStore) {
        let parts = self
            .changed
            .iter()
            .filter(|part| part.is_precious)
            .map(|part| (part.name.keys(), &part.text));
        for ([_, second], text) in [(self.commit.keys(), &self.head_text)]
            .into_iter()
            .chain(parts)
        {
            _ = store.set(&second, text);
        }
    }

    pub fn erase(&self, store: &dyn KeyValueStore) {
        let [head, _] = self.commit.keys();
        store.remove(&head);
        self.changed
            .iter()
            .for_each(|part| store.remove(&part.name.key()));
    }
}
