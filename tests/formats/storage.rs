use crate::support::{IGOR, Table};
use six_twenties::campaign::commands::{Deed, Order, clock::Clock, hit_points::HitPoints, rolls::Rolls};
use six_twenties::campaign::{Save, session::Session};
use six_twenties::save::storage::{Shelf, Status, Storage};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

const FIRST: &str = "six-twenties/save/0";
const SECOND: &str = "six-twenties/save/1";

/// A localStorage with a quota, whose power can be cut after some number of writes.
#[derive(Clone, Default)]
pub struct Memory {
    keys: Rc<RefCell<BTreeMap<String, String>>>,
    quota: Rc<Cell<Option<usize>>>,
    writes_left: Rc<Cell<Option<usize>>>,
}

impl Memory {
    pub fn open(&self) -> (Storage, Save) {
        Storage::open(Some(Box::new(self.clone())))
    }

    pub fn used(&self) -> usize {
        self.keys.borrow().values().map(String::len).sum()
    }

    fn has_power(&self) -> bool {
        let left = self.writes_left.get();
        self.writes_left.set(left.map(|left| left.saturating_sub(1)));
        left != Some(0)
    }
}

impl Shelf for Memory {
    fn keys(&self) -> Vec<String> {
        self.keys.borrow().keys().cloned().collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.keys.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> bool {
        let after = self.used() + text.len() - self.get(key).map_or(0, |old| old.len());
        let fits = self.quota.get().is_none_or(|quota| after <= quota);
        if fits && self.has_power() {
            self.keys.borrow_mut().insert(key.into(), text.into());
        }
        fits
    }

    fn remove(&self, key: &str) {
        if self.has_power() {
            self.keys.borrow_mut().remove(key);
        }
    }
}

fn stored_party() -> (Memory, Storage, Table) {
    let (memory, mut table) = (Memory::default(), Table::with_party());
    let (mut storage, _) = memory.open();
    storage.store(&mut table.0.save);
    (memory, storage, table)
}

#[test]
fn a_write_cut_short_leaves_the_old_save_or_the_new() {
    for writes in 0..12 {
        let (memory, mut storage, mut table) = stored_party();
        let before = table.0.save.clone();
        table.play(HitPoints::Damage(3).by(IGOR), &[]);
        memory.writes_left.set(Some(writes));
        storage.store(&mut table.0.save);
        memory.writes_left.set(None);
        let (reopened, save) = memory.open();
        assert!(save == *before || save == *table.0.save, "after {writes} writes");
        assert!(reopened.damaged.is_empty());
    }
}

#[test]
fn an_unreadable_head_is_kept_and_its_twin_is_used() {
    let (memory, _, mut table) = stored_party();
    memory.set(FIRST, "{broken");
    let (mut storage, save) = memory.open();
    assert_eq!((&save, &storage.damaged[..]), (&*table.0.save, &[FIRST.to_string()][..]));
    table.play(HitPoints::Damage(3).by(IGOR), &[]);
    storage.store(&mut table.0.save);
    assert_eq!((memory.get(FIRST).unwrap().as_str(), &memory.open().1), ("{broken", &*table.0.save));
    assert!(storage.damaged_text().contains("{broken"));
}

#[test]
fn whichever_key_is_spoilt_or_lost_every_character_is_there() {
    for (key, spoilt) in stored_party().0.keys().into_iter().flat_map(|key| [(key.clone(), true), (key, false)]) {
        let (memory, _, table) = stored_party();
        if spoilt {
            assert!(memory.set(&key, "{broken"))
        } else {
            memory.remove(&key)
        }
        memory.open();
        let (mut storage, save) = memory.open();
        assert_eq!(save.campaign, table.0.save.campaign, "{key}");
        let mut table = Table(Session::new(save));
        table.play(Clock::Sleep.command(), &[]);
        storage.store(&mut table.0.save);
        assert_eq!(memory.open().1, *table.0.save);
        assert_eq!(memory.get(&key).is_some_and(|text| text == "{broken"), spoilt, "{key}");
    }
}

#[test]
fn a_tap_rewrites_only_the_character_that_it_changes() {
    let (memory, mut storage, mut table) = stored_party();
    let before = memory.keys();
    table.play(HitPoints::Damage(3).by(IGOR), &[]);
    storage.store(&mut table.0.save);
    // Igor, his second copy, and the last page of the log.
    assert_eq!(memory.keys().iter().filter(|key| !before.contains(key)).count(), 3);
    assert_eq!(memory.keys().len(), before.len());
}

#[test]
fn nothing_unreadable_is_ever_overwritten() {
    let parts_only: fn(&String) -> bool = |key| key.contains("part");
    for wanted in [|_: &String| true, parts_only] {
        let (memory, _, mut table) = stored_party();
        let spoilt: Vec<String> = memory.keys().into_iter().filter(wanted).collect();
        spoilt.iter().for_each(|key| assert!(memory.set(key, "spoilt")));
        for _ in 0..3 {
            let (mut storage, _) = memory.open();
            assert_eq!(storage.damaged.len(), spoilt.len());
            storage.store(&mut table.0.save);
        }
        assert!(spoilt.iter().all(|key| memory.get(key).unwrap() == "spoilt"));
    }
}

#[test]
fn a_newer_format_is_left_untouched() {
    let (memory, _, mut table) = stored_party();
    for head in [FIRST, SECOND] {
        memory.set(head, r#"{"six-twenties": 2}"#);
    }
    let before = memory.keys.borrow().clone();
    let (mut storage, _) = memory.open();
    storage.store(&mut table.0.save);
    assert_eq!((storage.status, &*memory.keys.borrow()), (Status::Newer, &before));
}

#[test]
fn a_second_tab_sees_the_first_ones_change() {
    let (memory, mut storage, mut table) = stored_party();
    let (mut other, _) = memory.open();
    assert_eq!(other.refresh(), None);
    table.play(HitPoints::Damage(3).by(IGOR), &[]);
    storage.store(&mut table.0.save);
    assert_eq!(other.refresh().as_ref(), Some(&*table.0.save));
}

#[test]
fn the_log_is_trimmed_before_anything_else_is_at_risk() {
    let (memory, mut storage, mut table) = stored_party();
    memory.quota.set(Some(memory.used() + 60_000));
    for _ in 0..700 {
        table.play(Rolls::Roll("d6".into()).command(), &[4]);
        storage.store(&mut table.0.save);
        assert_eq!(storage.status, Status::Saved);
    }
    assert!((100..700).contains(&table.0.save.log.entries().count()));
    assert_eq!(memory.open().1, *table.0.save);
}

#[test]
fn full_storage_keeps_the_old_save_and_recovers() {
    let (memory, mut storage, mut table) = stored_party();
    let before = table.0.save.clone();
    memory.quota.set(Some(memory.used()));
    table.edit(IGOR, |igor| igor.notes = "x".repeat(90_000));
    storage.store(&mut table.0.save);
    assert_eq!((storage.status, &memory.open().1), (Status::Full, &*before));
    memory.quota.set(None);
    storage.store(&mut table.0.save);
    assert_eq!((storage.status, &memory.open().1), (Status::Saved, &*table.0.save));
}

#[test]
fn other_sites_keys_are_left_alone() {
    let (memory, mut storage, mut table) = stored_party();
    memory.set("sibling", "theirs");
    storage.store(&mut table.0.save);
    memory.open();
    assert_eq!(
        memory.keys().into_iter().filter(|key| !key.starts_with("six-twenties/")).collect::<Vec<_>>(),
        ["sibling"]
    );
}
