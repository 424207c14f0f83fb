//! Reads whatever the store holds, without writing to it.

use super::head::{Commit, Head, Lineage, PartName};
use super::merge;
use super::part::Part;
use crate::campaign::save::Save;
use crate::formats::damage::{Damage, Harm};
use crate::formats::envelope::{ImportError, format_of};
use crate::formats::format_1;
use crate::formats::store::{HEADS, KeyValueStore};
use crate::units::json;
use std::collections::BTreeMap;

/// A part as it is stored.
#[derive(Clone)]
pub struct StoredPart {
    pub name: PartName,
    pub part: Part,
}

#[derive(Default)]
pub struct Loaded {
    pub save: Save,
    pub lineage: Lineage,
    /// By role, those that need not be written again.
    pub parts: BTreeMap<String, StoredPart>,
    pub damage: Damage,
    /// The keys of format 1 that the save comes from, or came from.
    pub old_keys: Vec<String>,
    /// The save is not yet stored in the present format.
    pub unmigrated: bool,
}

/// Fails only if a newer version of the app has written here.
pub fn load(store: &dyn KeyValueStore) -> Result<Loaded, ImportError> {
    let keys = store.keys();
    let mut damage = Damage::default();
    let heads = read_heads(store, &keys, &mut damage)?;
    let names: Vec<PartName> = keys
        .iter()
        .filter_map(|key| PartName::of_key(key))
        .collect();
    let old_keys: Vec<String> = keys
        .iter()
        .filter(|key| format_1::stored::is_key(key))
        .cloned()
        .collect();
    let (mut loaded, owns_old_keys) = if !heads.is_empty() {
        from_heads(store, heads, &keys, damage)
    } else if !old_keys.is_empty() && (names.is_empty() || format_1::stored::has_head(store)) {
        let save = format_1::stored::load(store, &mut damage);
        // An attempt to migrate may have been cut short.
        let lineage = Lineage::of(names.iter().map(|name| name.commit));
        (
            Loaded {
                save,
                lineage,
                damage,
                unmigrated: true,
                ..Loaded::default()
            },
            true,
        )
    } else {
        (without_head(store, names, damage), false)
    };
    if loaded
        .damage
        .harms
        .iter()
        .any(|harm| matches!(harm, Harm::LostMap | Harm::Rebuilt))
    {
        for campaign in loaded.save.campaigns_mut() {
            campaign.region.unstock_the_unknown();
        }
    }
    if owns_old_keys {
        loaded.old_keys = old_keys
            .into_iter()
            .filter(|key| !loaded.damage.kept.contains(key))
            .collect();
    } else {
        loaded.damage.kept.extend(old_keys);
    }
    loaded.damage.kept.retain(|key| keys.contains(key));
    Ok(loaded)
}

/// Fails only if a newer version of the app wrote this head.
pub fn check_format(store: &dyn KeyValueStore, head: &str) -> Result<(), ImportError> {
    match store.get(head).map(|text| format_of(&text)) {
        Some(Err(newer @ ImportError::NewerFormat { .. })) => Err(newer),
        _ => Ok(()),
    }
}

/// Those that no other has replaced, newest first.
fn read_heads(
    store: &dyn KeyValueStore,
    keys: &[String],
    damage: &mut Damage,
) -> Result<Vec<Head>, ImportError> {
    for key in keys.iter().filter(|key| key.starts_with(HEADS)) {
        check_format(store, key)?;
        if Commit::of_head(key).is_none() && !format_1::stored::is_key(key) {
            damage.kept.insert(key.clone());
        }
    }
    let mut commits: Vec<Commit> = keys.iter().filter_map(|key| Commit::of_head(key)).collect();
    commits.sort();
    commits.dedup();
    let mut heads: Vec<Head> = Vec::new();
    for commit in commits.into_iter().rev() {
        let is_dealt_with = |head: &Head| {
            head.lineage.contains(commit)
                || commit
                    .keys()
                    .iter()
                    .any(|key| head.damage.kept.contains(key))
        };
        if !heads.iter().any(is_dealt_with) {
            let read = |text: &str| {
                json::read::<Head>(text)
                    .ok()
                    .filter(|head| head.lineage.contains(commit))
            };
            heads.extend(
                damage
                    .read_either(store, commit.keys(), Harm::Rebuilt, read)
                    .map(|(head, _)| head),
            );
        }
    }
    Ok(heads)
}

/// Also says whether any keys of format 1 are known to be whole in this save.
fn from_heads(
    store: &dyn KeyValueStore,
    heads: Vec<Head>,
    keys: &[String],
    mut damage: Damage,
) -> (Loaded, bool) {
    let mut beaten = Vec::new();
    let join = |winner: Head, loser: Head| {
        let (head, more) = merge::heads(&winner, &loser);
        beaten.extend(more);
        head
    };
    let head = heads.into_iter().reduce(join).unwrap_or_default();
    if damage.harms.contains(&Harm::Rebuilt) {
        // They may belong to a later head, which could not be read.
        let is_stray = |key: &&String| {
            PartName::of_key(key).is_some_and(|name| !head.lineage.has_seen(name.commit))
        };
        damage.kept.extend(keys.iter().filter(is_stray).cloned());
    }
    let mut loaded = Loaded {
        lineage: head.lineage,
        damage,
        ..Loaded::default()
    };
    let parts = head
        .parts
        .into_iter()
        .filter_map(|name| loaded.read_part(store, name))
        .collect();
    let read_beaten = |name: PartName| {
        Some((
            name.clone(),
            Part::read(&store.get(&name.key())?, &name.role)?,
        ))
    };
    let beaten = beaten.into_iter().filter_map(read_beaten).collect();
    loaded.save = merge::parts(parts, beaten, &mut loaded.damage);
    let owns_old_keys = head.migrated && loaded.damage.is_none();
    loaded.damage.add(head.damage);
    (loaded, owns_old_keys)
}

/// From the latest version of each part that can be found.
fn without_head(store: &dyn KeyValueStore, mut names: Vec<PartName>, damage: Damage) -> Loaded {
    let mut loaded = Loaded {
        lineage: Lineage::of(names.iter().map(|name| name.commit)),
        damage,
        ..Loaded::default()
    };
    if !names.is_empty() {
        loaded.damage.harms.insert(Harm::Rebuilt);
    }
    names.sort_by(|one, other| (other.commit, &one.role).cmp(&(one.commit, &other.role)));
    names.dedup();
    let mut parts: Vec<Part> = Vec::new();
    for name in names {
        if parts.iter().all(|part| part.role() != name.role) {
            parts.extend(loaded.read_part(store, name));
        }
    }
    loaded.save = merge::parts(parts, Vec::new(), &mut loaded.damage);
    loaded
}

impl Loaded {
    /// Whether the key is of a head that has come since.
    pub fn is_news(&self, key: &str) -> bool {
        key.starts_with(HEADS)
            && !self.damage.kept.contains(key)
            && Commit::of_head(key).is_none_or(|commit| !self.lineage.contains(commit))
    }

    fn read_part(&mut self, store: &dyn KeyValueStore, name: PartName) -> Option<Part> {
        let read = |text: &str| Part::read(text, &name.role);
        let (part, flawless) =
            self.damage
                .read_either(store, name.keys(), Part::loss_of(&name.role), read)?;
        if flawless {
            self.parts.insert(
                name.role.clone(),
                StoredPart {
                    name,
                    part: part.clone(),
                },
            );
        }
        Some(part)
    }
}
