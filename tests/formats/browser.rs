//! A browser's tab, whose writes can be cut short or mixed with another's.

use crate::support::{Party, Table};
use six_twenties::campaign::save::Save;
use six_twenties::engine::{Command, Session};
use six_twenties::formats::damage::{Damage, Harm};
use six_twenties::formats::export::Export;
use six_twenties::formats::storage::{Status, Storage};
use six_twenties::formats::store::{KeyValueStore, MemoryStore, NoRoom};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

pub type Contents = BTreeMap<String, String>;
/// A key with its new text, or with none if it was removed.
pub type Write = (String, Option<String>);

/// A store that remembers its writes.
#[derive(Clone)]
pub struct Journal {
    pub memory: MemoryStore,
    writes: Rc<RefCell<Vec<Write>>>,
}

impl Journal {
    pub fn take_writes(&self) -> Vec<Write> {
        self.writes.take()
    }
}

impl KeyValueStore for Journal {
    fn keys(&self) -> Vec<String> {
        self.memory.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.memory.set(key, text)?;
        self.writes
            .borrow_mut()
            .push((key.into(), Some(text.into())));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.memory.remove(key);
        self.writes.borrow_mut().push((key.into(), None));
    }

    fn used(&self) -> usize {
        self.memory.used()
    }
}

pub fn after(contents: &Contents, writes: &[Write]) -> Contents {
    let mut contents = contents.clone();
    for (key, text) in writes.iter().cloned() {
        match text {
            Some(text) => contents.insert(key, text),
            None => contents.remove(&key),
        };
    }
    contents
}

/// What a power cut after each number of these writes would leave.
pub fn cuts(contents: &Contents, writes: &[Write]) -> impl Iterator<Item = Contents> {
    (0..=writes.len()).map(|done| after(contents, &writes[..done]))
}

pub struct Tab {
    pub store: Journal,
    pub storage: Storage,
    pub table: Table,
    writer: u32,
}

impl Tab {
    pub fn open(contents: Contents, writer: u32) -> Self {
        Tab::with_quota(contents, writer, None)
    }

    pub fn with_quota(contents: Contents, writer: u32, quota: Option<usize>) -> Self {
        let store = Journal {
            memory: MemoryStore::holding(contents),
            writes: Rc::default(),
        };
        store.memory.set_quota(quota);
        let (storage, save) = Storage::open(Some(Box::new(store.clone())), writer);
        Tab {
            store,
            storage,
            table: Table::of(save, writer.into()),
            writer,
        }
    }

    pub fn holding(save: &Save) -> Self {
        let mut tab = Tab::open(Contents::new(), 1);
        tab.table.session = Session::new(save.clone());
        tab.write();
        tab.store.take_writes();
        tab
    }

    pub fn with_party() -> (Self, Party) {
        let (table, party) = Table::with_party();
        (Tab::holding(table.save()), party)
    }

    /// With a copy of the store, and no memory of the rest.
    pub fn reloaded(&self) -> Self {
        Tab::open(self.contents(), self.writer + 100)
    }

    pub fn write(&mut self) {
        self.storage.store(self.table.save());
    }

    #[track_caller]
    pub fn tap(&mut self, command: Command) {
        self.table.roll(command);
        self.write();
    }

    /// Says whether another tab had written.
    pub fn refresh(&mut self) -> bool {
        let news = self.storage.refresh();
        news.map(|save| self.table.session = Session::new(save))
            .is_some()
    }

    /// Writes of another tab reach this one's view of the store.
    pub fn receive(&self, writes: &[Write]) {
        for (key, text) in writes {
            match text {
                Some(text) => self.store.memory.set(key, text).unwrap(),
                None => self.store.memory.remove(key),
            }
        }
    }

    /// Leaves so many characters free.
    pub fn leave_room(&self, room: usize) {
        self.store.memory.set_quota(Some(self.store.used() + room));
    }

    pub fn discard_damaged(&mut self) {
        self.storage.discard_damaged(self.table.save());
    }

    pub fn contents(&self) -> Contents {
        self.store.memory.contents()
    }

    pub fn save(&self) -> &Save {
        self.table.save()
    }

    pub fn harms(&self) -> Vec<Harm> {
        self.storage.damage().harms.iter().copied().collect()
    }

    #[track_caller]
    pub fn assert_sound(&self) {
        assert_eq!(self.storage.status(), Status::Saved);
        assert_eq!(*self.storage.damage(), Damage::default());
    }

    /// The next opening finds just what this tab shows.
    #[track_caller]
    pub fn assert_stored(&self) {
        assert_eq!(self.storage.status(), Status::Saved);
        let next = self.reloaded();
        assert_eq!(next.storage.damage(), self.storage.damage());
        assert_same(next.save(), self.save());
    }
}

/// Shows only where two saves first differ, since a whole one fills screens.
#[track_caller]
pub fn assert_same(one: &Save, other: &Save) {
    if one != other {
        let (one, other) = (format!("{one:#?}"), format!("{other:#?}"));
        let pairs = || one.lines().zip(other.lines());
        let same = pairs().take_while(|(one, other)| one == other).count();
        let around: Vec<_> = pairs().skip(same.saturating_sub(8)).take(12).collect();
        panic!("the saves differ: {around:#?}");
    }
}

#[track_caller]
pub fn read_backup(text: &str) -> Arc<Save> {
    match Export::read(text).unwrap() {
        Export::Backup(save) | Export::Salvage { save, .. } => save,
        _ => panic!("not a backup"),
    }
}

/// The save as it comes back from a file.
#[track_caller]
pub fn exported(save: &Save) -> Arc<Save> {
    read_backup(&Export::Backup(Arc::new(save.clone())).write())
}
