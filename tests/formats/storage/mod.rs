//! The save in the browser's storage.

mod damage;
mod room;
mod tabs;

use crate::browser::{Contents, Tab, assert_same, cuts};
use crate::samples::{brew, damage, furnished, long_played, new_map, note_hex, roll};
use crate::support::Table;
use six_twenties::engine::Command;
use six_twenties::formats::storage::{Status, Storage};
use six_twenties::formats::store::KeyValueStore;
use six_twenties::units::Span;

/// The sorts of part that a tap writes, second copies apart.
fn written_by(tab: &mut Tab, command: Command) -> Vec<String> {
    tab.store.take_writes();
    tab.tap(command);
    let writes = tab.store.take_writes().into_iter();
    let keys = writes.filter(|(key, text)| text.is_some() && key.contains("/data/"));
    keys.map(|(key, _)| key.split('/').nth(3).unwrap().into())
        .collect()
}

#[test]
fn a_save_with_every_sort_of_part_reads_back() {
    let mut tab = Tab::holding(furnished().0.save());
    tab.assert_stored();
    tab.tap(Command::BeginCampaign);
    tab.assert_stored();
    tab.assert_sound();
}

#[test]
fn a_tap_rewrites_only_what_it_changes() {
    let (table, party) = furnished();
    let mut tab = Tab::holding(table.save()).reloaded();
    let before = tab.store.keys();
    assert_eq!(
        written_by(&mut tab, damage(party.igor, 3)),
        ["character", "log"]
    );
    let keys = tab.store.keys();
    // Igor and the head, each twice, and the last page of the log.
    assert_eq!(keys.iter().filter(|key| !before.contains(key)).count(), 5);
    assert_eq!(keys.len(), before.len());
    assert_eq!(written_by(&mut tab, roll("d6")), ["log"]);
    assert_eq!(written_by(&mut tab, note_hex(2, "A well")), ["map", "log"]);
    assert_eq!(
        written_by(&mut tab, brew("homebrew/eel", "Eel")),
        ["log", "homebrew"]
    );
}

#[test]
fn a_turn_of_the_clock_rewrites_no_character() {
    let (table, _) = Table::with_party();
    let mut tab = Tab::holding(table.save()).reloaded();
    let turn = Command::Advance { span: Span::HOUR };
    assert_eq!(written_by(&mut tab, turn), ["clocks", "log", "campaign"]);
    assert_same(tab.reloaded().save(), tab.save());
}

#[test]
fn no_keys_pile_up() {
    let (table, party) = furnished();
    let mut tab = Tab::holding(table.save());
    for round in 0..25 {
        // Each round begins with a write that is cut short.
        let before = tab.contents();
        tab.store.take_writes();
        tab.tap(damage(party.berta, 0));
        let left = cuts(&before, &tab.store.take_writes())
            .nth(1 + round % 6)
            .unwrap();
        tab = Tab::open(left, 10 + round as u32);
        tab.tap(note_hex(1, &round.to_string()));
    }
    (0..25).for_each(|_| tab.tap(roll("d6")));
    tab.assert_sound();
    assert_eq!(
        tab.store.keys().len(),
        Tab::holding(tab.save()).store.keys().len()
    );
}

#[test]
fn a_write_cut_short_leaves_the_old_save_or_the_new() {
    let (table, party) = furnished();
    let mut tab = Tab::holding(table.save());
    let first = tab.save().campaign.id;
    for command in [
        damage(party.igor, 3),
        Command::RemoveCharacter { who: party.berta },
        new_map(2),
        Command::BeginCampaign,
        Command::RemoveCampaign { campaign: first },
    ] {
        assert_atomic(&mut tab, command);
        assert_eq!(tab.storage.status(), Status::Saved);
    }
}

#[test]
fn a_cut_while_pages_of_the_log_are_closed_loses_none() {
    let mut tab = Tab::holding(long_played(656).0.save());
    assert_eq!(tab.save().campaign.log.pages.len(), 11);
    assert_atomic(&mut tab, roll("d6"));
    assert_eq!(tab.save().campaign.log.pages.len(), 3);
}

/// Taps, and opens what a power cut after each of the writes would leave.
#[track_caller]
fn assert_atomic(tab: &mut Tab, command: Command) {
    let (before, old) = (tab.contents(), tab.reloaded().save().clone());
    tab.store.take_writes();
    tab.tap(command);
    for left in cuts(&before, &tab.store.take_writes()) {
        let next = Tab::open(left, 50);
        next.assert_sound();
        if *next.save() != old {
            assert_same(next.save(), tab.save());
        }
    }
}

#[test]
fn a_newer_format_is_left_untouched() {
    for head in [
        "six-twenties/save/0",
        "six-twenties/save/9-1",
        "six-twenties/save/next",
    ] {
        let mut contents = Tab::with_party().0.contents();
        contents.insert(head.into(), r#"{"six-twenties": 3}"#.into());
        let mut tab = Tab::open(contents.clone(), 2);
        tab.tap(roll("d6"));
        tab.discard_damaged();
        assert_eq!(
            (tab.storage.status(), tab.contents()),
            (Status::Newer, contents)
        );
    }
}

#[test]
fn a_newer_format_that_arrives_during_play_is_left_untouched() {
    for refreshes in [true, false] {
        let (mut tab, party) = Tab::with_party();
        tab.receive(&[(
            "six-twenties/save/9-1".into(),
            Some(r#"{"six-twenties": 3}"#.into()),
        )]);
        let contents = tab.contents();
        assert!(!(refreshes && tab.refresh()));
        tab.tap(damage(party.igor, 3));
        assert_eq!(tab.storage.status(), Status::Newer);
        assert_eq!(tab.contents(), contents);
    }
}

#[test]
fn blocked_storage_says_so() {
    let (mut storage, save) = Storage::open(None, 1);
    storage.store(&save);
    assert_eq!(
        (storage.status(), storage.refresh()),
        (Status::Blocked, None)
    );
}

#[test]
fn other_keys_are_left_alone() {
    let theirs = Contents::from([
        ("sibling".into(), "theirs".into()),
        ("six-twenties/device/language".into(), "it".into()),
    ]);
    let mut tab = Tab::open(theirs.clone(), 1);
    tab.table.add_party();
    tab.write();
    let mut tab = tab.reloaded();
    tab.assert_sound();
    tab.discard_damaged();
    let mut left = tab.contents();
    left.retain(|key, _| !key.starts_with("six-twenties/") || key.contains("device"));
    assert_eq!(left, theirs);
}
