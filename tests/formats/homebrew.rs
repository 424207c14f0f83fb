//! Each pack has an identity of its own.

use crate::browser::{Tab, exported};
use crate::samples::{brew, destroy, monster, new_map, restore};
use crate::support::Table;
use six_twenties::campaign::bin::Thing;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::save::Save;
use six_twenties::content::pack::Pack;
use six_twenties::engine::Command;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::wilderness::Terrain;
use std::sync::Arc;

/// A device whose referee has made these monsters.
fn referee(seed: u64, monsters: &[(&str, &str)]) -> Table {
    let mut table = Table::of(Save::default(), seed);
    for (id, name) in monsters {
        table.roll(brew(id, name));
    }
    table
}

fn import(from: &Table, replace: bool) -> Command {
    Command::ImportPack {
        pack: from.save().homebrew.packs[0].clone(),
        replace,
    }
}

/// What each row of the homebrew's monsters opens.
fn opened(table: &Table) -> Vec<String> {
    let library = table.save().library(&[]);
    let rows = library.monsters().into_iter();
    rows.map(|row| library.monster(&row.id).unwrap().name.english.clone())
        .collect()
}

fn make_lair(monster: &str) -> Command {
    Command::MakeLair {
        monster: monster.into(),
        hex: Some(HexNumber::FIRST),
    }
}

/// The monster that the lair in the first hex opens.
fn occupant(save: &Save) -> String {
    let lair = &save.campaign.region.hex(HexNumber::FIRST).lairs[0];
    save.library(&[])
        .monster(&lair.monster.id)
        .unwrap()
        .name
        .english
        .clone()
}

#[test]
fn two_referees_packs_have_their_own_ids_and_names() {
    let (mut here, there) = (referee(1, &[("a", "Hag")]), referee(2, &[("b", "Eel")]));
    assert_eq!(here.refused(import(&there, true)), Refusal::Gone);
    here.roll(import(&there, false));
    here.roll(brew("c", "Newt"));
    let packs = &here.save().homebrew.packs;
    assert_ne!(packs[0].id, packs[1].id);
    assert_eq!(
        [&packs[0].name.english, &packs[1].name.english],
        ["Homebrew", "Homebrew 2"]
    );
    assert_eq!(opened(&here), ["Hag", "Newt", "Eel"]);
}

#[test]
fn a_new_version_changes_only_its_pack() {
    let (mut here, mut there) = (
        referee(1, &[("a", "Hag")]),
        referee(2, &[("a", "Eel"), ("b", "Newt")]),
    );
    here.roll(import(&there, false));
    let (own, old) = (
        here.save().homebrew.packs[0].clone(),
        here.save().homebrew.packs[1].clone(),
    );
    here.roll(new_map(1));
    here.roll(make_lair(
        &old.monsters
            .iter()
            .find(|each| each.name.english == "Eel")
            .unwrap()
            .id,
    ));
    there.roll(brew("a", "Great Eel"));
    there.roll(Command::RemoveEntry { entry: "b".into() });
    here.roll(import(&there, true));
    assert_eq!(opened(&here), ["Hag", "Great Eel"]);
    assert_eq!(occupant(here.save()), "Great Eel");
    let save = here.save();
    assert_eq!(
        (&save.homebrew.packs[0], &save.homebrew.packs[1].name),
        (&own, &old.name)
    );
    assert_eq!(save.bin[0].thing, Thing::Pack(old));
}

#[test]
fn keeping_both_versions_lists_each_monster_once_and_opens_the_right_one() {
    let (mut here, mut there) = (referee(1, &[]), referee(2, &[("a", "Eel"), ("b", "Newt")]));
    here.roll(import(&there, false));
    there.roll(brew("a", "Great Eel"));
    here.roll(import(&there, false));
    assert_eq!(opened(&here), ["Eel", "Newt", "Great Eel"]);
    Tab::holding(here.save()).assert_stored();
}

#[test]
fn a_restored_entry_sends_the_newer_one_to_the_bin() {
    let mut table = referee(1, &[("a", "Eel")]);
    table.roll(Command::RemoveEntry { entry: "a".into() });
    table.roll(brew("a", "Great Eel"));
    table.roll(restore(table.save()));
    assert_eq!(opened(&table), ["Eel"]);
    assert_eq!(table.save().bin[0].thing.name().english, "Great Eel");
}

#[test]
fn an_added_campaign_keeps_its_own_monsters() {
    let (mut here, mut there) = (referee(1, &[("a", "Hag")]), referee(2, &[("a", "Eel")]));
    there.roll(new_map(1));
    there.roll(make_lair("a"));
    here.roll(Command::AddBackup {
        backup: exported(there.save()),
    });
    assert_eq!(
        (opened(&here), occupant(here.save())),
        (vec!["Hag".into(), "Eel".into()], "Eel".into())
    );
}

#[test]
fn a_monster_deleted_for_good_still_stocks_its_hexes() {
    let (table, _) = Table::afield(Terrain::Swamp, 1);
    let (mut save, hag) = (Save::clone(table.save()), monster("a", "Hag"));
    let place = save.campaign.region.admit(&hag);
    let hex = save.campaign.region.hex_mut(HexNumber::FIRST).unwrap();
    (hex.stocked, hex.unmade) = (true, vec![place]);
    let mut tab = Tab::holding(&save);
    tab.tap(brew("a", "Hag"));
    tab.tap(Command::RemovePack {
        pack: tab.save().homebrew.own.clone(),
    });
    tab.tap(destroy(tab.save()));
    let mut table = tab.reloaded().table;
    assert!(opened(&table).is_empty());
    let events = table.play(Command::SpendWatch, &[20, 1]);
    assert!(
        matches!(&events[0], Event::FindsLair { monster, .. } if *monster == hag.name),
        "{events:?}"
    );
}

#[test]
fn a_pack_of_many_parts_reads_back_in_order() {
    let monsters = (0..70)
        .map(|number| monster(&format!("bog/{number}"), "Eel"))
        .collect();
    let pack = Arc::new(Pack {
        id: "bog/with a/slash+".into(),
        monsters,
        ..Pack::default()
    });
    let mut tab = Tab::holding(&Save::default());
    tab.tap(Command::ImportPack {
        pack,
        replace: false,
    });
    tab.assert_stored();
    tab.tap(Command::RemoveEntry {
        entry: "bog/3".into(),
    });
    tab.assert_stored();
}

#[test]
fn a_new_version_of_my_own_pack_keeps_what_i_have_added() {
    let mut there = referee(1, &[("a", "Eel")]);
    let mut here = Table::of(Save::clone(there.save()), 2);
    here.roll(brew("b", "Hag"));
    there.roll(brew("a", "Great Eel"));
    here.roll(import(&there, true));
    assert_eq!(opened(&here), ["Great Eel", "Hag"]);
}

#[test]
fn an_entry_that_two_versions_share_is_replaced_and_removed_as_one() {
    let (mut here, mut there) = (referee(1, &[]), referee(2, &[("a", "Eel"), ("b", "Newt")]));
    here.roll(import(&there, false));
    here.roll(import(&there, false));
    here.roll(Command::RemoveEntry { entry: "b".into() });
    assert_eq!(opened(&here), ["Eel"]);

    here.roll(new_map(1));
    here.roll(make_lair("a"));
    there.roll(brew("a", "Great Eel"));
    here.roll(import(&there, true));
    assert_eq!(occupant(here.save()), "Great Eel");
    assert_eq!(opened(&here), ["Great Eel", "Newt", "Eel"]);
}

#[test]
fn a_restored_pack_changes_places_with_the_version_that_replaced_it() {
    let mut table = referee(1, &[("a", "Eel")]);
    let backup = exported(table.save());
    table.roll(brew("a", "Great Eel"));
    let edited = table.save().homebrew.clone();
    table.roll(Command::ReplaceEverything {
        backup: backup.clone(),
    });
    table.roll(restore(table.save()));
    assert_eq!(table.save().homebrew, edited);
    let replaced = Thing::Pack(backup.homebrew.packs[0].clone());
    assert_eq!(table.save().bin.last().unwrap().thing, replaced);
}
