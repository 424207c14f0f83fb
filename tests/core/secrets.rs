//! What the players may not see of the map.

use crate::support::Table;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::wilds::lair::{Lair, LairPart, LairState};
use six_twenties::campaign::wilds::region::Hex;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::campaign::wilds::secrets::Audience::{Players, Referee};
use six_twenties::engine::{Command, LairEdit};
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::wilderness::Terrain;
use std::sync::Arc;

const BOTH: [Audience; 2] = [Referee, Players];

fn hex_with(states: &[LairState]) -> Hex {
    let lair = |&state| {
        Arc::new(Lair {
            state,
            ..Lair::default()
        })
    };
    Hex {
        stocked: true,
        lairs: states.iter().map(lair).collect(),
        ..Hex::default()
    }
}

#[test]
fn players_see_no_hidden_lair_made_or_unmade() {
    let states = [LairState::Hidden, LairState::Found, LairState::Cleared];
    let hex = Hex {
        unmade: vec![0, 0],
        ..hex_with(&states)
    };
    let seen = |audience: Audience| Vec::from_iter(audience.lairs(&hex).map(|lair| lair.state));
    assert_eq!(BOTH.map(seen), [&states[..], &states[1..]]);
    assert_eq!(
        BOTH.map(|audience| states.map(|state| audience.count(&hex, state))),
        [[3, 1, 1], [0, 1, 1]]
    );
}

#[test]
fn players_do_not_learn_that_a_hex_never_had_a_lair() {
    let secured = |states| BOTH.map(|audience| audience.sees_secured(&hex_with(states)));
    assert_eq!(secured(&[]), [true, false]);
    assert_eq!(secured(&[LairState::Cleared]), [true, true]);
    assert_eq!(
        secured(&[LairState::Cleared, LairState::Hidden]),
        [false, false]
    );
}

#[test]
fn the_referees_preparations_do_not_mark_a_hex_for_the_players() {
    let in_play = |hex: Hex| BOTH.map(|audience| audience.sees_in_play(&hex));
    assert_eq!(in_play(hex_with(&[])), [false, false]);
    assert_eq!(in_play(hex_with(&[LairState::Hidden])), [true, false]);
    assert_eq!(
        in_play(Hex {
            notes: "An ambush".into(),
            ..Hex::default()
        }),
        [true, false]
    );
    assert_eq!(in_play(hex_with(&[LairState::Found])), [true, true]);
    assert_eq!(
        in_play(Hex {
            watches: 1,
            ..Hex::default()
        }),
        [true, true]
    );
}

#[test]
fn a_good_search_of_an_empty_hex_reads_to_the_players_like_a_bad_one() {
    let told = |audience: Audience, face| {
        let (mut table, _) = Table::afield(Terrain::Clear, 2);
        table.set_rules(|rules| rules.wilderness.open.lairs = "0".into());
        assert_eq!(
            table.play(Command::SpendWatch, &[face, 12]),
            [Event::FindsNothing {
                hex: HexNumber::FIRST,
                target: 15
            }]
        );
        let events = table.campaign().log.entries().next_back().unwrap().events();
        Vec::from_iter(events.filter(|event| audience.is_told(event)).cloned())
    };
    assert_eq!(told(Players, 20), told(Players, 1));
    assert_eq!(told(Players, 20), told(Referee, 20)[1..]);
    assert_ne!(told(Referee, 20), told(Referee, 1));
}

#[test]
fn players_are_told_nothing_of_the_referees_preparations() {
    let (mut table, _) = Table::afield(Terrain::Woods, 2);
    let (before, hex) = (table.campaign().log.entries().count(), HexNumber::FIRST);
    table.roll(Command::StockHex { hex });
    table.roll(Command::StockTheRest);
    table.roll(Command::MakeLair {
        monster: "classic/orc".into(),
        hex: None,
    });
    let lair = table.region().prepared[0].id;
    table.roll(Command::RerollLair {
        lair,
        part: LairPart::Treasure,
    });
    table.roll(Command::EditLair {
        lair,
        edit: LairEdit::Number(3),
    });
    table.roll(Command::MoveLair {
        lair,
        hex: Some(hex),
    });
    table.roll(Command::MoveLair { lair, hex: None });
    table.roll(Command::RemoveLair { lair });
    table.roll(Command::Restore {
        binned: table.save().bin[0].id,
    });
    let entries = Vec::from_iter(table.campaign().log.entries().skip(before));
    assert_eq!(entries.len(), 9);
    for entry in entries {
        assert_eq!(Players.told(&entry.lines), []);
        assert_eq!(Referee.told(&entry.lines), entry.lines);
    }
}
