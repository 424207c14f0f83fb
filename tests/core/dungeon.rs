//! The dungeon turn.

use crate::steps::{count, name};
use crate::support::{Party, Table};
use six_twenties::campaign::delve::Wandering;
use six_twenties::campaign::fight::Fighter;
use six_twenties::content::pack::Entry;
use six_twenties::engine::{Command, Event, EventKind, Halt, Refusal};
use six_twenties::rules::equipment::Supply;
use six_twenties::units::{Language, Span};
use std::sync::Arc;

const TURN: Command = Command::DungeonTurn { resting: false };

#[test]
fn every_second_turn_is_checked_and_the_sixth_is_for_rest() {
    let (mut table, _) = Table::with_party();
    let told = [(); 6].map(|()| table.play(TURN, &[2])[1..].to_vec());
    let (quiet, due) = (Event::NoWanderers, Event::RestDue);
    assert_eq!(
        told,
        [
            vec![],
            vec![quiet.clone()],
            vec![],
            vec![quiet.clone()],
            vec![due.clone()],
            vec![due, quiet]
        ]
    );
    assert_eq!(
        table.play(Command::DungeonTurn { resting: true }, &[]),
        [Event::RestsATurn { turn: 7 }]
    );
}

#[test]
fn a_torch_burns_down_and_its_time_can_be_set() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    assert_eq!(table.campaign().light_left(), None);
    table.play(
        Command::Light {
            who,
            fuel: Supply::Torch,
        },
        &[],
    );
    table.play(TURN, &[]);
    assert_eq!(table.campaign().light_left(), Some(Some(Span::MINUTE * 50)));
    let condition = table.character(who).life.conditions[0].id;
    table.play(
        Command::SetTimeLeft {
            fighter: Fighter::Character(who),
            condition,
            left: Span::MINUTE * 10,
        },
        &[],
    );
    assert_eq!(count(&table.play(TURN, &[6]), EventKind::LightGoesOut), 1);
}

#[test]
fn wanderers_come_from_the_referees_own_table() {
    let (mut table, _) = Table::with_party();
    let rows = "1 1d6 goblins, arguing\n2 A cold draught";
    let blank = six_twenties::content::table::Table {
        id: "mine".into(),
        name: "Level one".into(),
        ..Default::default()
    };
    let read = six_twenties::formats::table::rewrite(&blank, rows, Language::English).unwrap();
    let entry = Entry::Table(Arc::new(read.table));
    table.play(Command::PutEntry { entry }, &[]);
    let id = table.save().homebrew.packs[0].tables[0].id.clone();
    table.play(
        Command::SetWandering {
            wandering: Wandering::Table(id),
        },
        &[],
    );
    table.set_rules(|rules| rules.dungeon.check_every = 1);
    table.play(TURN, &[1, 2]);
    assert_eq!(table.refused(Command::FightWanderers), Refusal::Gone);
    let events = table.play(TURN, &[1, 1, 4]);
    assert_eq!(
        events.last(),
        Some(&Event::Meets {
            monster: name("classic/goblin"),
            number: 4
        })
    );
    table.play(Command::FightWanderers, &[]);
    assert_eq!(table.foes(0).len(), 4);
}

#[test]
fn wanderers_wait_until_they_are_dismissed() {
    let (mut table, _) = Table::with_party();
    table.set_rules(|rules| (rules.dungeon.check_every, rules.dungeon.chance) = (1, 6));
    table.roll(TURN);
    let met = table.campaign().delve.met.clone();
    assert!(met.is_some());
    table.roll(TURN);
    assert_eq!(table.campaign().delve.met, met);
    table.play(Command::DismissWanderers, &[]);
    assert_eq!(table.campaign().delve.met, None);
}

#[test]
fn a_turn_passes_in_a_fight_only_if_the_referee_overrules() {
    let (mut table, _) = Table::with_party();
    table.muster("classic/orc", "1");
    assert!(matches!(
        table.halted(TURN),
        Halt::Forbidden(Refusal::FightIsOn)
    ));
    table.overrule(TURN);
    assert_eq!(table.campaign().delve.turns, 1);
}
