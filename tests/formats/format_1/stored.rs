//! The migration of the browser's keys.

use super::{BACKUP, PLAYED, PLAYED_STORED, STORED, played};
use crate::browser::{Contents, Tab, after, assert_same, cuts, read_backup};
use crate::samples::{names, roll};
use six_twenties::campaign::save::Save;
use six_twenties::formats::damage::Harm;
use six_twenties::formats::export::dump;
use six_twenties::formats::storage::{Status, Storage};
use six_twenties::formats::store::{KeyValueStore, MemoryStore, NoRoom};

const HEADS: [&str; 2] = ["six-twenties/save/0", "six-twenties/save/1"];

fn keys(stored: &str) -> Contents {
    serde_json::from_str(stored).unwrap()
}

fn part(number: &str) -> String {
    format!("six-twenties/part/{number}")
}

fn size(contents: &Contents) -> Option<usize> {
    Some(MemoryStore::holding(contents.clone()).used())
}

#[track_caller]
fn assert_migrated(tab: &Tab, old: &Contents, save: &Save) {
    tab.assert_sound();
    assert_same(tab.save(), save);
    assert!(tab.store.keys().iter().all(|key| !old.contains_key(key)));
}

#[test]
fn the_stored_keys_hold_the_same_save_as_the_backup() {
    for (stored, backup) in [(STORED, BACKUP), (PLAYED_STORED, PLAYED)] {
        let (old, save) = (keys(stored), read_backup(backup));
        assert_same(
            &read_backup(&dump(&MemoryStore::holding(old.clone()))),
            &save,
        );
        for quota in [None, size(&old)] {
            let tab = Tab::with_quota(old.clone(), 1, quota);
            assert_migrated(&tab, &old, &save);
            tab.assert_stored();
        }
    }
}

#[test]
fn a_migration_cut_short_is_finished_at_the_next_opening() {
    // The long one is slow to open, so it is cut at fewer places.
    for (stored, backup, stride) in [(STORED, BACKUP, 1), (PLAYED_STORED, PLAYED, 23)] {
        let (old, save) = (keys(stored), read_backup(backup));
        for quota in [None, size(&old)] {
            let writes = Tab::with_quota(old.clone(), 1, quota).store.take_writes();
            for left in cuts(&old, &writes).step_by(stride) {
                assert_migrated(&Tab::with_quota(left, 2, quota), &old, &save);
            }
        }
    }
}

#[test]
fn what_a_cut_migration_left_makes_way_for_the_next() {
    let (old, save) = (keys(PLAYED_STORED), played());
    let writes = Tab::with_quota(old.clone(), 1, size(&old))
        .store
        .take_writes();
    let head = writes
        .iter()
        .position(|(key, text)| key.ends_with("/save/1-1") && text.is_some());
    let shrunk = after(&old, &writes[..head.unwrap()]);
    // Too tight for the old save, the new, and most of the new again.
    let quota = size(&shrunk).map(|size| size + 5_000);
    assert_migrated(&Tab::with_quota(shrunk, 2, quota), &old, &save);
}

/// Says that it has stored the map, and has not.
struct Forgetful(MemoryStore);

impl KeyValueStore for Forgetful {
    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), NoRoom> {
        self.0
            .set(key, if key.contains("/map/") { "" } else { text })
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn used(&self) -> usize {
        self.0.used()
    }
}

#[test]
fn the_old_keys_stay_unless_the_new_save_reads_back() {
    let store = MemoryStore::holding(keys(PLAYED_STORED));
    let (storage, save) = Storage::open(Some(Box::new(Forgetful(store.clone()))), 1);
    assert_same(&save, &played());
    assert_eq!(storage.status(), Status::Full);
    assert!(store.contents() == keys(PLAYED_STORED));
}

#[test]
fn with_no_room_at_all_the_old_save_is_played_until_there_is() {
    let old = keys(PLAYED_STORED);
    let mut tab = Tab::with_quota(old.clone(), 1, Some(0));
    assert_eq!(tab.storage.status(), Status::Full);
    assert_same(tab.reloaded().save(), &played());
    tab.store.memory.set_quota(None);
    tab.tap(roll("d6"));
    assert_migrated(&tab.reloaded(), &old, tab.save());
}

#[test]
fn two_tabs_can_migrate_at_once() {
    let old = keys(PLAYED_STORED);
    let [mut one, other] = [1, 2].map(|writer| Tab::open(old.clone(), writer));
    one.receive(&other.store.take_writes());
    assert!(one.refresh());
    assert_migrated(&one, &old, &played());
}

#[test]
fn each_loss_is_announced_for_what_it_is() {
    for (spoilt, harm) in [
        (vec![part("216.0")], Harm::Mended),
        (vec![part("216.0"), part("216.0+")], Harm::LostCharacter),
        (vec![part("143.0"), part("143.0+")], Harm::LostFromBin),
        (vec![part("184.0")], Harm::LostMap),
        (vec![part("111.7")], Harm::LostLog),
        (vec![part("217.0")], Harm::LostHomebrew),
    ] {
        for garble in [true, false] {
            let mut old = keys(PLAYED_STORED);
            old.retain(|key, _| !spoilt.contains(key));
            let kept = if garble { &spoilt[..] } else { &[] };
            old.extend(kept.iter().map(|key| (key.clone(), "{broken".into())));
            let mut tab = Tab::open(old, 1);
            tab.tap(roll("d6"));
            let tab = tab.reloaded();
            assert_eq!(tab.harms(), [harm]);
            assert_eq!(Vec::from_iter(tab.storage.damage().kept.clone()), kept);
            assert_eq!(
                tab.save().campaign.characters.len(),
                6 - usize::from(harm == Harm::LostCharacter)
            );
        }
    }
}

#[test]
fn an_unreadable_head_is_kept_and_its_twin_is_used() {
    let mut old = keys(PLAYED_STORED);
    old.insert(HEADS[0].into(), "{broken".into());
    let tab = Tab::open(old, 1).reloaded();
    assert_same(tab.save(), &played());
    assert_eq!(
        (tab.harms(), &*tab.contents()[HEADS[0]]),
        (vec![Harm::Mended], "{broken")
    );
}

fn headless() -> Contents {
    let mut old = keys(PLAYED_STORED);
    old.retain(|key, _| !HEADS.contains(&key.as_str()));
    old
}

#[test]
fn with_both_heads_gone_every_character_is_recovered() {
    let old = headless();
    let mut tab = Tab::open(old.clone(), 1).reloaded();
    let mut names = names(&tab.save().campaign);
    names.sort();
    assert_eq!(
        names,
        [
            "Ada",
            "Berta",
            "Igor the Bold",
            "Lince",
            "Niccolò",
            "Niccolò",
            "Orsa Emptypurse",
            "Ottavio",
            "Tilda Nine-Lives",
            "Zeno"
        ]
    );
    assert_eq!(tab.harms(), [Harm::Rebuilt, Harm::LostMap]);
    assert_eq!(tab.save().homebrew.packs, played().homebrew.packs);
    assert_eq!(tab.save().campaign.time, played().campaign.time);
    assert!(old.iter().all(|(key, text)| tab.contents()[key] == *text));
    tab.discard_damaged();
    assert_migrated(&tab.reloaded(), &old, tab.save());
}

#[test]
fn with_both_heads_gone_no_retainer_goes_to_a_stranger() {
    let tab = Tab::open(headless(), 1);
    let campaign = &tab.save().campaign;
    let tilda = campaign
        .characters
        .iter()
        .find(|each| each.name.starts_with("Tilda"));
    // Ada, of the other campaign, had Igor's id.
    assert_eq!(tilda.unwrap().retainer, None);
}

#[test]
fn with_both_heads_gone_the_log_keeps_its_order() {
    let mut old = headless();
    // An undo rewrites an earlier page under a later key.
    let page = old.remove(&part("219.0")).unwrap();
    old.insert(part("223.0"), page);
    let tab = Tab::open(old, 1);
    let steps = |save: &Save| Vec::from_iter(save.campaign.log.entries().map(|entry| entry.step));
    assert_eq!(steps(tab.save()), steps(&played()));
}
