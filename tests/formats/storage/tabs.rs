//! Two tabs. Each has its own view of the store, and the other's writes reach
//! it late.

use crate::browser::{Tab, Write, after, assert_same, exported};
use crate::samples::{
    brew, damage, furnished, lines, long_played, names, newcomer, noise, note_hex, notes, roll,
    save_roll,
};
use crate::support::{Party, seeded};
use proptest::prelude::*;
use six_twenties::campaign::bin::Thing;
use six_twenties::campaign::character::Character;
use six_twenties::campaign::log::Log;
use six_twenties::campaign::log::event::EventKind;
use six_twenties::campaign::save::Save;
use six_twenties::engine::Command;
use six_twenties::formats::damage::Harm;
use six_twenties::formats::storage::Status;
use six_twenties::formats::store::KeyValueStore;
use six_twenties::rules::hex::HexNumber;
use six_twenties::units::{Id, Span, json};
use std::sync::Arc;

fn two_tabs(save: &Save, writers: [u32; 2]) -> [Tab; 2] {
    let contents = Tab::holding(save).contents();
    writers.map(|writer| Tab::open(contents.clone(), writer))
}

fn exchange([one, other]: &[Tab; 2]) {
    one.receive(&other.store.take_writes());
    other.receive(&one.store.take_writes());
}

/// Each list keeps its order. `turns` says in rotation whose write is next.
fn interleaved(writes: &[Vec<Write>; 2], turns: &[usize]) -> Vec<Write> {
    let mut left = writes.clone().map(Vec::into_iter);
    let next = |turn: &usize| left[*turn].next().or_else(|| left[1 - turn].next());
    turns.iter().cycle().map_while(next).collect()
}

/// Both tabs tap at once, and `check` is given the outcome with either as the
/// winner. Both must show the same, whatever the order of their writes, and go
/// on from it.
fn at_once(commands: impl Fn(Party) -> [Command; 2], check: impl Fn(&Tab, Party)) {
    let (table, party) = furnished();
    for writers in [[2, 3], [3, 2]] {
        let mut tabs = two_tabs(table.save(), writers);
        let (before, commands) = (tabs[0].contents(), commands(party));
        let mut told = Vec::new();
        for (tab, command) in tabs.iter_mut().zip(commands) {
            tab.tap(command);
            told.push(
                tab.save()
                    .campaign
                    .log
                    .entries()
                    .next_back()
                    .unwrap()
                    .clone(),
            );
        }
        let writes = tabs.each_ref().map(|tab| tab.store.take_writes());
        tabs[0].receive(&writes[1]);
        tabs[1].receive(&writes[0]);
        assert!(tabs.iter_mut().all(Tab::refresh));
        let [one, other] = &mut tabs;
        assert_same(one.save(), other.save());
        check(one, party);
        for entry in told {
            assert_eq!(
                one.save()
                    .campaign
                    .log
                    .entries()
                    .filter(|each| **each == entry)
                    .count(),
                1
            );
        }
        for turns in [&[0][..], &[1], &[0, 1], &[1, 1, 0]] {
            let writes = interleaved(&writes, turns);
            assert_same(Tab::open(after(&before, &writes), 4).save(), one.save());
            let halfway = Tab::open(after(&before, &writes[..writes.len() / 2]), 4);
            assert!(halfway.harms().iter().all(|harm| *harm == Harm::Collision));
        }
        one.tap(roll("d6"));
        other.receive(&one.store.take_writes());
        assert!(other.refresh());
        assert_same(other.save(), one.save());
        check(&other.reloaded(), party);
        assert_eq!(
            other
                .store
                .keys()
                .iter()
                .filter(|key| key.contains("/save/"))
                .count(),
            2
        );
    }
}

/// The character in play, and any versions of it in the bin.
fn versions(save: &Save, id: Id) -> Vec<&Arc<Character>> {
    let binned = save.bin.iter().filter_map(|binned| match &binned.thing {
        Thing::Character(character) => Some(character),
        _ => None,
    });
    save.campaign
        .characters
        .iter()
        .chain(binned)
        .filter(|each| each.id == id)
        .collect()
}

#[test]
fn a_second_tab_sees_the_first_ones_change() {
    let (table, party) = furnished();
    let mut tabs = two_tabs(table.save(), [2, 3]);
    assert!(!tabs[1].refresh());
    tabs[0].tap(damage(party.igor, 3));
    exchange(&tabs);
    assert_eq!(tabs.each_mut().map(Tab::refresh), [false, true]);
    assert_same(tabs[1].save(), tabs[0].save());
}

#[test]
fn changes_to_different_characters_both_stand() {
    at_once(
        |party| [notes(party.igor, "Owes 5"), notes(party.berta, "Owed 5")],
        |tab, party| {
            tab.assert_sound();
            let notes = [party.igor, party.berta].map(|id| &tab.table.character(id).notes);
            assert_eq!(notes, ["Owes 5", "Owed 5"]);
        },
    );
}

#[test]
fn of_two_changes_to_one_character_one_waits_in_the_bin() {
    at_once(
        |party| [notes(party.igor, "Left"), notes(party.igor, "Right")],
        |tab, party| {
            assert_eq!(tab.harms(), [Harm::Collision]);
            let mut notes = Vec::from_iter(
                versions(tab.save(), party.igor)
                    .iter()
                    .map(|igor| &igor.notes),
            );
            notes.sort();
            assert_eq!(notes, ["Left", "Right"]);
        },
    );
}

#[test]
fn characters_added_at_once_both_join() {
    at_once(
        |_| [newcomer("Ada"), newcomer("Zeno")],
        |tab, _| {
            tab.assert_sound();
            let mut names = names(&tab.save().campaign);
            names[4..].sort();
            assert_eq!(names, ["Igor", "Berta", "Ottavio", "Lince", "Ada", "Zeno"]);
        },
    );
}

#[test]
fn a_character_changed_as_it_is_removed_keeps_the_change() {
    at_once(
        |party| {
            [
                Command::RemoveCharacter { who: party.igor },
                notes(party.igor, "Late"),
            ]
        },
        |tab, party| {
            assert_eq!(tab.table.character(party.igor).notes, "Late");
            assert_eq!(versions(tab.save(), party.igor).len(), 2);
        },
    );
}

#[test]
fn the_clock_and_damage_are_both_kept() {
    let (table, party) = furnished();
    let (time, hurt) = (
        table.campaign().time + Span::HOUR,
        table.hp(party.igor).0 - 3,
    );
    at_once(
        |party| [Command::Advance { span: Span::HOUR }, damage(party.igor, 3)],
        |tab, party| {
            assert_eq!(tab.save().campaign.time, time);
            let igors = versions(tab.save(), party.igor);
            assert!(igors.iter().any(|igor| igor.hit_points.current == hurt));
            assert_eq!(tab.harms().is_empty(), igors.len() == 1);
        },
    );
}

#[test]
fn the_map_and_homebrew_both_stand() {
    at_once(
        |_| [note_hex(2, "A well"), brew("homebrew/eel", "Eel")],
        |tab, _| {
            tab.assert_sound();
            assert_eq!(tab.table.region().hex(HexNumber::new(1, 2)).notes, "A well");
            assert!(tab.save().homebrew.holder("homebrew/eel").is_some());
        },
    );
}

#[test]
fn a_tab_that_has_not_looked_does_not_take_back_the_others_change() {
    let (table, party) = furnished();
    let mut tabs = two_tabs(table.save(), [2, 3]);
    tabs[0].tap(notes(party.igor, "Owes 5"));
    exchange(&tabs);
    tabs[1].tap(notes(party.berta, "Owed 5"));
    let next = tabs[1].reloaded();
    next.assert_sound();
    let notes = [party.igor, party.berta].map(|id| &next.table.character(id).notes);
    assert_eq!(notes, ["Owes 5", "Owed 5"]);
}

#[test]
fn what_found_no_room_joins_a_whole_evening_in_the_other_tab() {
    let (table, party) = long_played(100);
    let mut tabs = two_tabs(table.save(), [2, 3]);
    let story = noise(90_000);
    tabs[0].leave_room(0);
    tabs[0].tap(notes(party.igor, &story));
    assert_eq!(tabs[0].storage.status(), Status::Full);
    tabs[0].store.take_writes();
    tabs[0].store.memory.set_quota(None);
    tabs[1].tap(notes(party.berta, "Owed 5"));
    (0..700).for_each(|_| _ = tabs[1].table.roll(roll("d6")));
    (0..25).for_each(|_| tabs[1].tap(roll("d6")));
    exchange(&tabs);
    assert!(!tabs[0].refresh());
    tabs[0].write();
    let next = tabs[0].reloaded();
    next.assert_sound();
    assert!(next.table.character(party.igor).notes == story);
    assert_eq!(next.table.character(party.berta).notes, "Owed 5");
    assert_eq!(
        lines(&next.save().campaign).len(),
        lines(&tabs[1].save().campaign).len() + 1
    );
    assert!(
        next.save()
            .campaign
            .log
            .entries()
            .is_sorted_by_key(|entry| entry.step)
    );
}

#[test]
fn an_old_collision_of_writes_causes_no_new_one() {
    let (table, party) = furnished();
    // For as long as a head remembers the old one, and a little longer.
    for taps in 15..22 {
        let mut tabs = two_tabs(table.save(), [2, 3]);
        tabs[0].tap(notes(party.igor, "Old"));
        tabs[1].tap(notes(party.berta, "Old"));
        exchange(&tabs);
        tabs[0].refresh();
        (0..taps).for_each(|_| tabs[0].tap(roll("d6")));
        exchange(&tabs);
        tabs[1].refresh();
        tabs[0].tap(notes(party.igor, "New"));
        tabs[1].tap(notes(party.berta, "New"));
        exchange(&tabs);
        let next = tabs[0].reloaded();
        next.assert_sound();
        assert_eq!(next.table.character(party.igor).notes, "New");
    }
}

/// A command that writes the mark where no other of these overwrites it.
fn marking(sort: usize, mark: &str, tab: &Tab) -> Command {
    let campaign = &tab.save().campaign;
    match sort {
        0 | 1 => {
            let character = &campaign.characters[sort];
            notes(character.id, &format!("{} {mark}", character.notes))
        }
        2 | 3 => {
            let row = sort as i64;
            note_hex(
                row,
                &format!(
                    "{} {mark}",
                    campaign.region.hex(HexNumber::new(1, row)).notes
                ),
            )
        }
        4 => Command::NameCampaign {
            name: format!("{} {mark}", campaign.name),
        },
        5 => brew(&format!("homebrew/{mark}"), mark),
        6 => save_roll(mark),
        _ => newcomer(mark),
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// Each step is a tap in one tab, after some of the other's writes arrive,
    /// with or without a look at them.
    #[test]
    fn whatever_two_tabs_do_nothing_is_lost(
        steps in prop::collection::vec((0..2usize, 0..8usize, 0..20usize, any::<bool>()), 2..14),
    ) {
        let mut tabs = two_tabs(furnished().0.save(), [2, 3]);
        let mut on_the_way: [Vec<Write>; 2] = Default::default();
        let mut marks = Vec::new();
        for (number, (who, sort, arriving, looks)) in steps.into_iter().enumerate() {
            let (tab, coming) = (&mut tabs[who], &mut on_the_way[who]);
            tab.receive(&Vec::from_iter(coming.drain(..arriving.min(coming.len()))));
            if looks {
                tab.refresh();
            }
            let mark = format!("mark-{number}-");
            tab.table.roll(marking(sort, &mark, tab));
            // So that no two taps read alike in the log.
            tab.table.roll(roll(&format!("d{}", number + 2)));
            tab.write();
            on_the_way[1 - who].extend(tab.store.take_writes());
            marks.push(mark);
        }
        for (tab, coming) in tabs.iter_mut().zip(on_the_way) {
            tab.receive(&coming);
            tab.refresh();
            prop_assert!(tab.harms().iter().all(|harm| *harm == Harm::Collision), "{:?}", tab.harms());
        }
        assert_same(tabs[0].save(), tabs[1].save());
        let mut save = Save::clone(&exported(tabs[0].save()));
        let rolls = lines(&save.campaign).into_iter().filter(|line| line.event.kind() == EventKind::Rolled);
        prop_assert_eq!(rolls.count(), marks.len());
        save.campaign.log = Log::default();
        let text = json::write(&save);
        for mark in marks {
            prop_assert!(text.contains(&mark), "{mark} is lost");
        }
        tabs[0].write();
        tabs[0].assert_stored();
    }
}
