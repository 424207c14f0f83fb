//! Water, rivers and roads, getting lost, nights in camp, and what the party has seen.

use crate::steps::count;
use crate::support::{Party, Table, library};
use six_twenties::campaign::wilds::group::Group;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::engine::{Command, Edit, Event, EventKind, Paint, Refusal};
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::Span;

/// The party in hex 0101, at 120 feet.
fn setting_out(terrain: Terrain) -> Table {
    let (mut table, _) = Table::afield(terrain, 8);
    let group = party(&table).id;
    table.roll(Command::SetMovement {
        group,
        movement: Some(120),
    });
    table
}

fn party(table: &Table) -> &Group {
    &table.region().groups[0]
}

fn head_for(hex: i64) -> Command {
    Command::HeadFor {
        group: None,
        hex: HexNumber(hex),
    }
}

fn route(table: &Table, to: i64) -> Vec<i64> {
    let route = table
        .region()
        .route(party(table), HexNumber(to), &table.rules().wilderness);
    route.unwrap().iter().map(|hex| hex.0).collect()
}

#[test]
fn a_group_goes_round_a_lake_and_needs_a_boat_to_cross_the_sea() {
    let mut table = setting_out(Terrain::Clear);
    table.paint(Paint::Terrain(Terrain::Lake), &[102]);
    assert_eq!(route(&table, 103), [201, 202, 103]);
    table.paint(Paint::Terrain(Terrain::Sea), &[201]);
    assert_eq!(
        table.refused(head_for(103)),
        Refusal::NoWay {
            hex: HexNumber(103)
        }
    );
    let group = party(&table).id;
    table.roll(Command::SetBoat { group, boat: true });
    assert_eq!(route(&table, 103), [102, 103]);
}

#[test]
fn a_road_is_worth_a_detour_and_bridges_a_river() {
    let mut table = setting_out(Terrain::Clear);
    let crossing = |table: &Table| {
        let (from, to) = (HexNumber(101), HexNumber(102));
        table
            .region()
            .crossing(party(table), from, to, &table.rules().wilderness)
    };
    assert_eq!(crossing(&table), Some(90));
    table.paint(Paint::River(true), &[102]);
    assert_eq!(crossing(&table), Some(210));
    table.paint(Paint::Road(true), &[101, 102]);
    assert_eq!(crossing(&table), Some(60));
    table.paint(Paint::Road(true), &[202, 203, 204, 105]);
    assert_eq!(route(&table, 105), [102, 202, 203, 204, 105]);
}

#[test]
fn a_further_destination_keeps_the_way_already_made_and_turning_back_says_so() {
    let mut table = setting_out(Terrain::Swamp);
    table.roll(head_for(102));
    table.play(Command::SpendWatch, &[12]);
    table.roll(Command::StopGroup {
        group: party(&table).id,
    });
    table.roll(head_for(108));
    assert_eq!(party(&table).progress, 120);
    table.play(Command::SpendWatch, &[12]);
    assert_eq!((party(&table).hex.0, party(&table).progress), (102, 60));
    assert_eq!(
        table.roll(head_for(101))[1],
        Event::TurnsBack {
            hex: HexNumber(103)
        }
    );
}

#[test]
fn a_group_that_loses_its_way_comes_out_to_one_side_but_not_from_a_road() {
    let mut table = setting_out(Terrain::Woods);
    table.set_rules(|rules| rules.wilderness.getting_lost = true);
    table.roll(head_for(108));
    table.play(Command::SpendWatch, &[2, 12]);
    assert_eq!(
        table.play(Command::SpendWatch, &[12])[0],
        Event::Strays {
            hex: HexNumber(201)
        }
    );
    table.paint(Paint::Road(true), &[201]);
    assert_eq!(
        count(&table.play(Command::SpendWatch, &[12]), EventKind::Strays),
        0
    );
}

#[test]
fn the_players_know_the_hexes_along_the_way_and_no_others() {
    let mut table = setting_out(Terrain::Clear);
    table.roll(head_for(105));
    for _ in 0..3 {
        table.play(Command::SpendWatch, &[12]);
    }
    let region = table.region();
    let known = region
        .numbers()
        .filter(|hex| Audience::Players.knows(region, *hex));
    assert_eq!(
        Vec::from_iter(known.map(|hex| hex.0)),
        [101, 102, 103, 104, 105, 106, 201, 202, 203, 204, 205]
    );
}

#[test]
fn an_encounter_wakes_the_camp_at_midnight_and_the_rest_of_the_night_is_quiet() {
    let mut table = setting_out(Terrain::Woods);
    let morning = table.campaign().time + Span::DAY;
    assert_eq!(count(&table.play(Command::Camp, &[2]), EventKind::Meets), 1);
    assert_eq!(table.campaign().time.time_of_day(), Span::ZERO);
    table.play(Command::Camp, &[]);
    assert_eq!(
        (table.campaign().time, &party(&table).encounter),
        (morning, &None)
    );
}

#[test]
fn monsters_in_the_wilderness_come_in_their_wilderness_numbers() {
    for terrain in [Terrain::Hills, Terrain::Lake, Terrain::Sea] {
        let mut table = setting_out(terrain);
        table.set_rules(|rules| rules.wilderness.provisions = false);
        for _ in 0..8 {
            table.play(Command::Camp, &[1]);
            let met = party(&table).encounter.clone().unwrap();
            let monster = library().monster(&met.monster.id).unwrap();
            let odds = monster
                .in_lair
                .expression()
                .unwrap()
                .unwrap()
                .odds()
                .unwrap();
            assert!((odds.min()..=odds.max()).contains(&met.number), "{met:?}");
            assert!(monster.terrains.contains(&terrain));
            table.play(Command::Camp, &[]);
        }
    }
}

#[test]
fn a_lair_here_is_the_one_that_was_hidden_in_the_hex() {
    let mut table = setting_out(Terrain::Woods);
    let (hex, group) = (HexNumber::FIRST, party(&table).id);
    table.play(Command::StockHex { hex }, &[2]);
    let is_local = |table: &Table| {
        let met = party(table).encounter.as_ref();
        met.is_some_and(|met| {
            table
                .region()
                .unmade(hex)
                .any(|local| *local == met.monster)
        })
    };
    while !is_local(&table) {
        let faces: &[i64] = if table.campaign().rest_of_the_night().is_some() {
            &[]
        } else {
            &[1]
        };
        table.play(Command::Camp, faces);
    }
    table.roll(Command::StumbleOnLair {
        group,
        prepared: None,
    });
    let counts =
        [LairState::Hidden, LairState::Found].map(|state| table.region().hex(hex).count(state));
    assert_eq!(counts, [2, 1]);
}

#[test]
fn no_group_is_left_empty() {
    let (
        mut table,
        Party {
            igor,
            berta,
            ottavio,
            ..
        },
    ) = Table::afield(Terrain::Clear, 2);
    let group = party(&table).id;
    table.roll(Command::SplitGroup { group });
    table.roll(Command::Assign {
        who: berta,
        group: None,
    });
    assert_eq!(
        table.refused(Command::SplitGroup { group }),
        Refusal::TooFewToSplit
    );
    let other = table.region().groups[1].id;
    table.roll(Command::Assign {
        who: igor,
        group: Some(other),
    });
    assert_eq!(table.region().groups.len(), 1);
    assert!(party(&table).members.contains(&ottavio));
}

#[test]
fn the_dead_stay_where_they_fell_and_search_no_more() {
    let (mut table, Party { igor, berta, .. }) = Table::afield(Terrain::Clear, 2);
    table.roll(Command::SplitGroup {
        group: party(&table).id,
    });
    for who in [igor, berta] {
        table.edit(who, Edit::Dead(true));
    }
    assert_eq!(
        count(
            &table.play(Command::SpendWatch, &[1, 12]),
            EventKind::FindsNothing
        ),
        1
    );
    assert_eq!(party(&table).members, [igor, berta]);
}
