//! Swaps what the shipped packs have for references to it, anywhere in an
//! export's JSON, and back.
//!
//! A copy of an entry becomes `{"@pack": tag}` with the fields that differ, where
//! null takes a field away. An entry's bare id becomes `{"&pack": tag}`.

use super::hashing::{hash, mix};
use crate::content::library::Library;
use crate::content::pack::Entry;
use crate::formats::envelope::ImportError;
use crate::units::packing::{MOST_BYTES, UnpackError};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};

const COPY: char = '@';
const MENTION: char = '&';
/// The field that sums up the ids which were meant, since the short tag of an
/// entry that the reader lacks may be that of another.
const CHECK: &str = "=";
/// Its descriptions are not the same on every phone, but follow the language.
const TRANSLATED_PACK: &str = "srd";

type Fields = Map<String, Value>;

/// Two hashes of an id. The long one is used where the short one is shared.
pub fn tags(id: &str) -> [u64; 2] {
    [16, 32].map(|bits| hash(id.as_bytes()) >> (64 - bits))
}

/// Whether a field of this name has a tag, or the check.
pub fn holds_a_hash(field: &str) -> bool {
    field == CHECK || field.starts_with([COPY, MENTION])
}

struct Catalogue<'a> {
    library: &'a Library,
    /// By id, with the id of the pack.
    entries: BTreeMap<String, (&'a str, Entry)>,
    /// The ids that have each tag, in each pack.
    tagged: BTreeMap<(&'a str, u64), Vec<String>>,
    /// The ids that have been referred to.
    used: BTreeSet<String>,
    bytes_copied: usize,
}

pub fn shorten(mut export: Value, library: &Library) -> Option<Value> {
    let mut catalogue = Catalogue::of(library);
    catalogue.shorten(&mut export);
    let check = catalogue.check().into();
    export.as_object_mut()?.insert(CHECK.into(), check);
    Some(export)
}

pub fn restore(mut short: Value, library: &Library) -> Result<Value, ImportError> {
    let check = short.as_object_mut().and_then(|all| all.remove(CHECK));
    let check = check.ok_or(ImportError::BrokenLink)?;
    let mut catalogue = Catalogue::of(library);
    catalogue.restore(&mut short)?;
    if check != catalogue.check() {
        return Err(ImportError::UnknownEntry);
    }
    Ok(short)
}

/// The ids of the packs that it refers to.
pub fn packs(short: &Value) -> BTreeSet<String> {
    match short {
        Value::Array(list) => list.iter().flat_map(packs).collect(),
        Value::Object(fields) => {
            let own = fields
                .keys()
                .filter_map(|name| name.strip_prefix([COPY, MENTION]));
            let inner = fields.values().flat_map(packs);
            own.map(String::from).chain(inner).collect()
        }
        _ => BTreeSet::new(),
    }
}

fn inside(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(list) => list.iter_mut().collect(),
        Value::Object(fields) => fields.values_mut().collect(),
        _ => Vec::new(),
    }
}

fn length(fields: &Fields) -> usize {
    crate::units::json::write(fields).len()
}

fn differences(original: &Fields, copy: &Fields) -> Fields {
    let gone = original.keys().filter(|name| !copy.contains_key(*name));
    let changed = copy
        .iter()
        .filter(|(name, value)| original.get(*name) != Some(value));
    gone.map(|name| (name.clone(), Value::Null))
        .chain(changed.map(|(name, value)| (name.clone(), value.clone())))
        .collect()
}

impl<'a> Catalogue<'a> {
    fn of(library: &'a Library) -> Self {
        let mut entries = BTreeMap::new();
        for pack in library.shipped.iter().rev() {
            for entry in pack.entries() {
                entries.insert(entry.id().to_string(), (pack.id.as_str(), entry));
            }
        }
        let mut tagged = BTreeMap::<_, Vec<_>>::new();
        for (id, (pack, _)) in &entries {
            for tag in tags(id) {
                tagged.entry((*pack, tag)).or_default().push(id.clone());
            }
        }
        Catalogue {
            library,
            entries,
            tagged,
            used: BTreeSet::new(),
            bytes_copied: 0,
        }
    }

    fn check(&self) -> u64 {
        let ids = self.used.iter().map(|id| hash(id.as_bytes()));
        ids.fold(0, mix) >> 48
    }

    /// An entry as a character keeps it.
    fn original(&self, id: &str) -> Option<Fields> {
        let (pack, mut entry) = self.entries.get(id)?.clone();
        match &mut entry {
            Entry::Spell(spell) => self.library.abridge_spell(spell),
            Entry::Item(item) => self.library.abridge_item(item),
            Entry::Class(class) => self.library.abridge_class(class),
            Entry::Race(race) => self.library.abridge_race(race),
            Entry::Game(game) => *game = game.for_a_sheet().into(),
            Entry::Monster(_) | Entry::Note(_) | Entry::Table(_) => {}
        }
        // An entry is written inside a field that names its kind.
        let mut fields = json!(entry)
            .as_object()?
            .values()
            .next()?
            .as_object()?
            .clone();
        if pack == TRANSLATED_PACK {
            fields.remove("text");
        }
        Some(fields)
    }

    fn only_id(&self, pack: &str, tag: u64) -> Option<String> {
        match self.tagged.get(&(pack, tag))?.as_slice() {
            [id] => Some(id.clone()),
            _ => None,
        }
    }

    fn refer(&mut self, sign: char, id: &str) -> Option<(String, Value)> {
        let (pack, _) = self.entries.get(id)?;
        let is_its_own = |tag: &u64| self.only_id(pack, *tag).is_some();
        let tag = tags(id).into_iter().find(is_its_own)?;
        self.used.insert(id.into());
        Some((format!("{sign}{pack}"), tag.into()))
    }

    fn reference_to(&mut self, value: &Value) -> Option<Fields> {
        if let Some(id) = value.as_str().filter(|id| id.contains('/')) {
            return Some(Fields::from_iter([self.refer(MENTION, id)?]));
        }
        let (copy, id) = (value.as_object()?, value.get("id")?.as_str()?);
        let mut patch = differences(&self.original(id)?, copy);
        if length(&patch) >= length(copy) {
            return None;
        }
        patch.extend([self.refer(COPY, id)?]);
        Some(patch)
    }

    fn shorten(&mut self, value: &mut Value) {
        if let Some(reference) = self.reference_to(value) {
            *value = reference.into();
        }
        for inner in inside(value) {
            self.shorten(inner);
        }
    }

    fn restore(&mut self, value: &mut Value) -> Result<(), ImportError> {
        for inner in inside(value) {
            self.restore(inner)?;
        }
        let Some(patch) = value.as_object_mut() else {
            return Ok(());
        };
        let is_reference = |name: &&String| name.starts_with([COPY, MENTION]);
        let Some(name) = patch.keys().find(is_reference).cloned() else {
            return Ok(());
        };
        let id = patch
            .remove(&name)
            .and_then(|tag| self.only_id(&name[1..], tag.as_u64()?))
            .ok_or(ImportError::UnknownEntry)?;
        self.used.insert(id.clone());
        if name.starts_with(MENTION) {
            *value = id.into();
            return Ok(());
        }
        let mut copy = self.original(&id).ok_or(ImportError::UnknownEntry)?;
        self.bytes_copied += length(&copy);
        // As a tree it takes about ten times the room of its text.
        if self.bytes_copied > MOST_BYTES / 10 {
            return Err(UnpackError::TooLarge.into());
        }
        copy.append(patch);
        copy.retain(|_, field| !field.is_null());
        *value = copy.into();
        Ok(())
    }
}
