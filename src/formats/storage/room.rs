//! Finds room for a write when storage is nearly full.

use super::Storage;
use super::draft::Draft;
use super::head::{PartName, is_second_copy};
use super::part::Part;
use crate::campaign::log::event::Event;
use crate::campaign::save::Save;
use crate::formats::damage::Harm;
use crate::formats::store::{COPIES, KeyValueStore, NoRoom};
use std::collections::BTreeSet;

impl Storage {
    /// If even the compressed draft finds no room, the second copies go, and then
    /// the exchanged ones. What the user has just deleted goes next, or deleting
    /// could not help. If the write still fails, all are put back.
    pub(super) fn write_making_room(
        &self,
        store: &dyn KeyValueStore,
        draft: &mut Draft,
        save: &Save,
        keys: &BTreeSet<String>,
    ) -> Result<(), NoRoom> {
        if draft.write(store).is_ok() {
            return Ok(());
        }
        draft.compress();
        let is_spare = |key: &str| {
            is_second_copy(key) && !self.known.damage.kept.contains(key) && self.has_first_copy(key)
        };
        // After any other command, a part that is gone has only moved.
        let has_deleted = has_just_deleted(save);
        let is_deleted = |key: &str| has_deleted && self.is_gone(key, draft);
        let mut given_up = Vec::new();
        let is_exchanged = |key: &str| key.starts_with(COPIES);
        let stages: [&dyn Fn(&str) -> bool; 4] =
            [&|_| false, &is_spare, &is_exchanged, &is_deleted];
        for can_go in stages {
            for key in keys.iter().filter(|key| can_go(key)) {
                given_up.extend(store.get(key).map(|text| (key, text)));
                store.remove(key);
            }
            if draft.write(store).is_ok() {
                return Ok(());
            }
        }
        for (key, text) in given_up.into_iter().rev() {
            // It fitted a moment ago.
            _ = store.set(key, &text);
        }
        Err(NoRoom)
    }

    /// False for a second copy that is standing in for a damaged first.
    fn has_first_copy(&self, second: &str) -> bool {
        match PartName::of_key(second) {
            Some(name) => self
                .known
                .parts
                .get(&name.role)
                .is_some_and(|stored| stored.name == name),
            None => self.known.damage.is_none(),
        }
    }

    /// Whether the draft has no version of the part. Characters and campaigns are
    /// small, and are never risked.
    fn is_gone(&self, key: &str, draft: &Draft) -> bool {
        PartName::of_key(key).is_some_and(|PartName { role, .. }| {
            self.is_outdated(key, draft)
                && !draft.parts.contains_key(&role)
                && !matches!(
                    Part::loss_of(&role),
                    Harm::LostCharacter | Harm::LostCampaign
                )
        })
    }
}

fn has_just_deleted(save: &Save) -> bool {
    let deletes = |event: &Event| {
        matches!(
            event,
            Event::Destroyed | Event::DeletedForGood { .. } | Event::LogForgotten { .. }
        )
    };
    let latest = save.campaign.log.entries().next_back();
    latest.is_some_and(|entry| !entry.undone && entry.events().any(deletes))
}
