//! The browser's localStorage, or a stand-in.

use crate::units::packing;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Begins every key of ours. Other sites share the store.
pub const PREFIX: &str = "six-twenties/";
/// Begins the key of a head, in every format. An older app that finds a newer
/// head there leaves the store alone.
pub const HEADS: &str = "six-twenties/save/";
/// Begins the key of the copies of a character that have been exchanged.
pub const COPIES: &str = "six-twenties/exchanged/";
/// Begins a stored text that is compressed. JSON never begins so.
const PACKED: &str = "z:";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NoRoom;

pub trait KeyValueStore {
    /// Those that begin with [`PREFIX`].
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom>;
    fn remove(&self, key: &str);
    /// The characters that keys and texts take, other sites' included.
    fn used(&self) -> usize;
}

/// The text compressed, unless it is already, or that would not shorten it.
pub(super) fn smallest(text: &str) -> String {
    let packed = (!text.starts_with(PACKED)).then(|| [PACKED, &packing::pack(text)].concat());
    packed
        .filter(|packed| packed.len() < text.len())
        .unwrap_or_else(|| text.into())
}

/// The JSON of a stored text, compressed or not.
pub(super) fn unpacked(text: &str) -> Option<String> {
    match text.strip_prefix(PACKED) {
        Some(packed) => packing::unpack(packed).ok(),
        None => Some(text.into()),
    }
}

/// Clones share their contents, as the tabs of a browser do.
#[derive(Clone, Default)]
pub struct MemoryStore {
    texts: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
}

fn size(key: &str, text: &str) -> usize {
    key.encode_utf16().count() + text.encode_utf16().count()
}

impl MemoryStore {
    pub fn holding(texts: BTreeMap<String, String>) -> Self {
        MemoryStore {
            texts: Rc::new(RefCell::new(texts)),
            ..Self::default()
        }
    }

    pub fn contents(&self) -> BTreeMap<String, String> {
        self.texts.borrow().clone()
    }

    pub fn set_quota(&self, characters: Option<usize>) {
        self.quota.set(characters);
    }
}

impl KeyValueStore for MemoryStore {
    fn keys(&self) -> Vec<String> {
        self.texts
            .borrow()
            .keys()
            .filter(|key| key.starts_with(PREFIX))
            .cloned()
            .collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.texts.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        let freed = self.get(key).map_or(0, |old| size(key, &old));
        if self
            .quota
            .get()
            .is_some_and(|quota| self.used() + size(key, text) - freed > quota)
        {
            return Err(NoRoom);
        }
        self.texts.borrow_mut().insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.borrow_mut().remove(key);
    }

    fn used(&self) -> usize {
        self.texts
            .borrow()
            .iter()
            .map(|(key, text)| size(key, text))
            .sum()
    }
}
