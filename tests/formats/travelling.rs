//! What a character takes along to another campaign, and what stays behind.

use crate::samples::{destroy, newcomer, restore, wound};
use crate::support::Table;
use six_twenties::campaign::character::Character;
use six_twenties::campaign::life::Affliction;
use six_twenties::campaign::save::Save;
use six_twenties::engine::Command;
use six_twenties::formats::export::Export;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{Id, Span};
use std::collections::BTreeSet;

fn newest(table: &Table) -> &Character {
    table.campaign().characters.last().unwrap()
}

fn wound_left(table: &Table) -> Span {
    newest(table)
        .hit_points
        .losses
        .last()
        .unwrap()
        .until
        .unwrap()
        - table.campaign().time
}

fn advance(table: &mut Table, days: i64) {
    table.roll(Command::Advance {
        span: Span::days(days),
    });
}

/// Through a file.
fn send(from: &Table, who: Id, to: &mut Table) {
    let export = Export::Character {
        character: from.character(who).clone().into(),
        left: from.campaign().time,
    };
    let Ok(Export::Character { character, left }) = Export::read(&export.write()) else {
        panic!("not a character")
    };
    to.roll(Command::ImportCharacter {
        character,
        left,
        replacing: None,
    });
}

/// Lince works for Igor.
fn with_retainer() -> (Table, Id, Id) {
    let (mut table, party) = Table::with_party();
    table.roll(Command::Employ {
        who: party.lince,
        employer: Some(party.igor),
    });
    (table, party.igor, party.lince)
}

#[test]
fn a_wound_has_as_long_left_in_the_campaign_that_it_arrives_in() {
    for (here, there) in [(1, 200), (200, 1)] {
        let ((mut from, party), mut to) = (Table::with_party(), Table::of(Save::default(), 1));
        advance(&mut from, here);
        advance(&mut to, there);
        from.roll(wound(party.igor, Span::days(14)));
        advance(&mut from, 2);
        send(&from, party.igor, &mut to);
        assert_eq!(wound_left(&to), Span::days(12));
    }
}

#[test]
fn a_wound_has_as_long_left_after_the_bin_of_a_removed_campaign() {
    let (mut table, party) = Table::with_party();
    let campaign = table.campaign().id;
    advance(&mut table, 91);
    table.roll(wound(party.igor, Span::days(14)));
    table.roll(Command::RemoveCharacter { who: party.igor });
    let restore = restore(table.save());
    table.roll(Command::BeginCampaign);
    table.roll(Command::RemoveCampaign { campaign });
    table.roll(restore);
    assert_eq!(wound_left(&table), Span::days(14));
}

#[test]
fn hunger_and_thirst_stay_in_the_desert() {
    let (mut from, party) = Table::afield(Terrain::Desert, 1);
    from.arrange(party.igor, |igor| igor.gear.clear());
    (0..4).for_each(|_| _ = from.roll(Command::Camp));
    assert!(
        from.character(party.igor)
            .life
            .afflictions
            .iter()
            .any(Affliction::is_privation)
    );
    let mut to = Table::of(Save::default(), 1);
    send(&from, party.igor, &mut to);
    let maximum = newest(&to).maximum(to.rules());
    advance(&mut to, 7);
    let igor = newest(&to);
    assert_eq!((&igor.life.afield, igor.life.afflictions.len()), (&None, 0));
    assert!(igor.maximum(to.rules()) >= maximum);
}

#[test]
fn a_retainer_arrives_in_nobodys_service() {
    let ((from, _, lince), (mut to, _)) = (with_retainer(), Table::with_party());
    send(&from, lince, &mut to);
    assert_eq!(newest(&to).retainer, None);
}

#[test]
fn a_retainer_waits_for_an_employer_in_the_bin() {
    let (mut table, igor, lince) = with_retainer();
    table.roll(Command::RemoveCharacter { who: igor });
    table.roll(newcomer("Stranger"));
    assert_eq!(table.campaign().retainers(newest(&table).id).count(), 0);
    table.roll(restore(table.save()));
    assert!(table.character(lince).works_for(newest(&table).id));
}

#[test]
fn a_retainer_is_freed_when_its_employer_is_deleted() {
    let (mut table, igor, lince) = with_retainer();
    table.roll(Command::RemoveCharacter { who: igor });
    table.roll(destroy(table.save()));
    assert_eq!(table.character(lince).retainer, None);
}

#[test]
fn a_retainer_in_the_bin_is_freed_too() {
    let (mut table, igor, lince) = with_retainer();
    table.roll(Command::RemoveCharacter { who: lince });
    table.roll(Command::RemoveCharacter { who: igor });
    table.roll(destroy(table.save()));
    table.roll(restore(table.save()));
    assert_eq!(table.character(lince).retainer, None);
}

#[test]
fn deleting_an_older_copy_of_an_employer_frees_nobody() {
    let (mut table, igor, lince) = with_retainer();
    let (character, left) = (table.character(igor).clone().into(), table.campaign().time);
    table.roll(Command::ImportCharacter {
        character,
        left,
        replacing: Some(igor),
    });
    let destroy = destroy(table.save());
    table.roll(Command::RemoveCharacter { who: igor });
    table.roll(destroy);
    table.roll(restore(table.save()));
    assert!(table.character(lince).works_for(igor));
}

#[test]
fn no_id_is_used_again() {
    let (mut table, mut ids) = (Table::default(), BTreeSet::new());
    for _ in 0..30 {
        table.roll(newcomer("Pip"));
        let (who, uid) = (newest(&table).id, newest(&table).uid);
        table.roll(Command::RemoveCharacter { who });
        ids.extend([who, uid, table.save().bin[0].id]);
        table.roll(destroy(table.save()));
    }
    assert_eq!(ids.len(), 90);
}

#[test]
fn an_employer_comes_back_to_the_campaign_that_he_left() {
    let (mut table, igor, lince) = with_retainer();
    let home = table.campaign().id;
    table.roll(Command::RemoveCharacter { who: igor });
    table.roll(Command::BeginCampaign);
    table.roll(restore(table.save()));
    assert_eq!(table.campaign().id, home);
    assert_eq!(newest(&table).id, igor);
    assert!(table.character(lince).works_for(igor));
}
