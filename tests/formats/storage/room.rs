//! Storage that is full, or nearly.

use super::assert_atomic;
use crate::browser::{Tab, assert_same, cuts, exported};
use crate::samples::{
    damage, destroy, furnished, lines, long_played, noise, note_hex, notes, roll,
};
use six_twenties::campaign::save::Save;
use six_twenties::engine::Command;
use six_twenties::formats::storage::{ROOM, Status, WARNING_PERCENT};

/// Rolls until nothing more can be stored.
fn fill(tab: &mut Tab) {
    tab.leave_room(0);
    while tab.storage.status() == Status::Saved {
        tab.tap(roll(&format!("d6 [{}]", noise(40))));
        assert!(tab.save().last_step() < 20_000);
    }
}

/// As a store that has long been short of room is.
fn without_second_copies(save: &Save) -> Tab {
    let mut contents = Tab::holding(save).contents();
    contents.retain(|key, _| !key.contains("/copy/") && !key.ends_with('+'));
    Tab::open(contents, 2)
}

#[test]
fn full_storage_keeps_the_old_save_and_recovers() {
    let (mut tab, party) = Tab::with_party();
    let before = tab.contents();
    tab.leave_room(0);
    tab.tap(notes(party.igor, &noise(90_000)));
    assert_eq!(tab.storage.status(), Status::Full);
    assert!(tab.contents() == before);
    assert_same(&exported(tab.save()), tab.save());
    tab.store.memory.set_quota(None);
    tab.write();
    tab.assert_stored();
}

#[test]
fn full_storage_drops_nothing_of_the_log() {
    let mut tab = without_second_copies(long_played(100).0.save());
    tab.leave_room(3_000);
    let mut stored = 0;
    for rolls in 105..400 {
        tab.tap(roll("30d6"));
        assert_eq!(tab.save().campaign.log.lines(), rolls);
        if tab.storage.status() == Status::Saved {
            stored = rolls as usize;
        }
    }
    assert_eq!(tab.storage.status(), Status::Full);
    assert!(stored > 105);
    let next = tab.reloaded();
    next.assert_sound();
    assert_eq!(
        lines(&next.save().campaign),
        lines(&tab.save().campaign)[..stored]
    );
}

#[test]
fn second_copies_make_way() {
    let (mut tab, party) = Tab::with_party();
    tab.leave_room(0);
    assert_atomic(&mut tab, damage(party.igor, 3));
    tab.assert_stored();
}

#[test]
fn a_write_cut_short_in_nearly_full_storage_leaves_the_old_save_or_the_new() {
    let (table, party) = furnished();
    let mut statuses = Vec::new();
    for room in (0..6_000).step_by(500) {
        for command in [
            damage(party.igor, 3),
            note_hex(2, "A well"),
            Command::RemoveCharacter { who: party.igor },
        ] {
            let mut tab = without_second_copies(table.save());
            tab.leave_room(room);
            assert_atomic(&mut tab, command);
            statuses.push(tab.storage.status());
        }
    }
    assert!(statuses.contains(&Status::Full) && statuses.contains(&Status::Saved));
}

#[test]
fn forgetting_old_pages_gets_saving_going_again() {
    let mut tab = without_second_copies(long_played(700).0.save());
    fill(&mut tab);
    let campaign = &tab.save().campaign;
    let (campaign, through) = (campaign.id, campaign.log.older_half().through);
    tab.tap(Command::ForgetLog { campaign, through });
    tab.assert_stored();
    tab.tap(roll("d6"));
    tab.assert_sound();
}

#[test]
fn deleting_from_the_bin_gets_saving_going_again_and_risks_nothing_else() {
    let (mut table, party) = furnished();
    table.roll(notes(party.berta, &noise(20_000)));
    table.roll(Command::RemoveCharacter { who: party.berta });
    let mut tab = without_second_copies(table.save());
    fill(&mut tab);
    tab.tap(note_hex(2, "A well"));
    let (before, mut old) = (tab.contents(), tab.reloaded().save().clone());
    tab.store.take_writes();
    tab.tap(destroy(tab.save()));
    tab.assert_stored();
    old.bin.truncate(1);
    for left in cuts(&before, &tab.store.take_writes()) {
        let mut next = Tab::open(left, 3).save().clone();
        next.bin.truncate(1);
        if next != old {
            assert_same(&next, tab.save());
        }
    }
}

#[test]
fn a_campaign_that_found_no_room_in_the_bin_can_still_be_deleted() {
    let (mut table, _) = furnished();
    table.roll(note_hex(1, &noise(20_000)));
    let campaign = table.campaign().id;
    table.roll(Command::BeginCampaign);
    let mut tab = without_second_copies(table.save());
    tab.leave_room(0);
    assert_atomic(&mut tab, Command::RemoveCampaign { campaign });
    tab.tap(destroy(tab.save()));
    tab.assert_stored();
}

#[test]
fn the_room_in_use_counts_other_sites_too() {
    let (tab, _) = Tab::with_party();
    assert!(tab.storage.percent_used() < 3);
    tab.receive(&[(
        "sibling".into(),
        Some("x".repeat(ROOM / 100 * WARNING_PERCENT)),
    )]);
    assert!((WARNING_PERCENT..WARNING_PERCENT + 3).contains(&tab.storage.percent_used()));
}
