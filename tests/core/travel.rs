//! Crossing the map, searching it and living off the pack.

use crate::support::{Party, Table};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::wilds::group::{Encounter, Group};
use six_twenties::campaign::wilds::lair::{Lair, LairState};
use six_twenties::engine::EventKind;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::coins::Coin;
use six_twenties::rules::days::Activity;
use six_twenties::rules::encounter::Side;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::rules::training::Way;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{GameTime, Id, Span};
use std::sync::Arc;

const START: HexNumber = HexNumber::FIRST;

/// The party in two groups, in the woods.
fn split_party() -> (Table, Party, [Id; 2]) {
    let (mut table, party) = Table::afield(Terrain::Woods, 3);
    let group = table.region().groups[0].id;
    assert_eq!(
        table.play(Command::SplitGroup { group }, &[]),
        [Event::Regrouped { groups: 2 }]
    );
    let other = table.region().groups[1].id;
    (table, party, [group, other])
}

fn finds_the_newest_lair(table: &Table) -> Event {
    let lair = table.region().newest_lair().unwrap();
    Event::FindsLair {
        monster: lair.monster.name.clone(),
        sign: lair.sign.clone(),
    }
}

#[test]
fn over_even_land_every_step_brings_a_hex_one_nearer() {
    let (table, _) = Table::afield(Terrain::Clear, 7);
    let region = table.region();
    for from in region.numbers() {
        assert_eq!(from.neighbours().map(|next| from.distance(next)), [1; 6]);
        for to in region.numbers().filter(|to| *to != from) {
            let group = Group {
                hex: from,
                ..Group::default()
            };
            let route = region.route(&group, to, &table.rules().wilderness).unwrap();
            assert_eq!(route.len() as i64, from.distance(to));
        }
    }
}

#[test]
fn three_days_at_120_feet_cover_72_48_or_36_miles() {
    for (terrain, hexes) in [
        (Terrain::Clear, 12),
        (Terrain::Woods, 8),
        (Terrain::Swamp, 6),
    ] {
        let (mut table, Party { igor, .. }) = Table::afield(terrain, 20);
        let group = table.region().groups[0].id;
        table.play(
            Command::SetMovement {
                group,
                movement: Some(120),
            },
            &[],
        );
        table.play(
            Command::HeadFor {
                group: None,
                hex: HexNumber::new(1, 20),
            },
            &[],
        );
        for day in 1..=3 {
            let [.., last_watch] = [(); 3].map(|()| table.play(Command::SpendWatch, &[12]));
            let gone = hexes * day / 3;
            assert_eq!(
                last_watch,
                [Event::Travels {
                    hex: HexNumber::new(1, 1 + gone),
                    terrain,
                    to_go: 19 - gone
                }]
            );
            assert_eq!(
                table.refused(Command::SpendWatch),
                Refusal::MustCamp { watches: 3 }
            );
            table.play(Command::Camp, &[12]);
        }
        assert_eq!(table.region().groups[0].hex, HexNumber::new(1, 1 + hexes));
        assert_eq!(
            table.campaign().time,
            GameTime::default() + Span::days(3) + Span::hours(8)
        );
        assert_eq!(table.character(igor).supply(Supply::Ration), 4);
    }
}

#[test]
fn each_group_searches_and_meets_for_itself() {
    let (mut table, party, [first, second]) = split_party();
    table.play(Command::StockHex { hex: START }, &[1]);
    assert_eq!(
        table.region().groups[1].members,
        [party.ottavio, party.lince]
    );
    let nothing = Event::FindsNothing {
        hex: START,
        target: 17,
    };

    let happened = table.play(Command::SpendWatch, &[16, 3, 17, 2]);
    let Encounter { monster, number } = table.region().groups[1].encounter.clone().unwrap();
    assert_eq!(
        happened,
        [
            nothing.clone(),
            finds_the_newest_lair(&table),
            Event::Meets {
                monster: monster.name,
                number
            }
        ]
    );
    table.play(
        Command::SetAerial {
            group: first,
            aerial: true,
        },
        &[],
    );
    let happened = table.play(Command::SpendWatch, &[15, 3, 20, 3]);
    assert_eq!(
        happened[0].kind(),
        EventKind::PassesBy,
        "going on answers the encounter"
    );
    assert_eq!(happened[1..], [finds_the_newest_lair(&table), nothing]);

    let hex = table.region().hex(START);
    assert_eq!(
        (
            hex.watches,
            hex.count(LairState::Found),
            hex.count(LairState::Hidden)
        ),
        (4, 2, 0)
    );
    assert_eq!(
        table.play(Command::RejoinGroup { group: second }, &[]),
        [Event::Regrouped { groups: 1 }]
    );
    assert_eq!(table.region().groups[0].members.len(), 4);
}

#[test]
fn a_prepared_lair_drops_where_an_encounter_turns_up() {
    let (mut table, _) = Table::afield(Terrain::Hills, 3);
    let (lair, group) = (
        table.make_lair("classic/griffon", None),
        table.region().groups[0].id,
    );
    table.play(Command::SpendWatch, &[1, 1]);
    assert_eq!(
        table.play(
            Command::StumbleOnLair {
                group,
                prepared: Some(lair.id)
            },
            &[]
        ),
        [
            Event::LairPlaced {
                monster: lair.monster.name.clone(),
                hex: START
            },
            finds_the_newest_lair(&table)
        ]
    );
    assert_eq!(
        table.region().lair(lair.id),
        Ok((
            Some(START),
            Arc::new(Lair {
                state: LairState::Found,
                ..lair
            })
        ))
    );
    assert!(table.region().prepared.is_empty() && table.region().groups[0].encounter.is_none());
}

#[test]
fn the_desert_brings_thirst_then_hunger_while_a_friend_trains_in_town() {
    let (mut table, Party { igor, berta, .. }) = Table::afield(Terrain::Desert, 3);
    table.play(
        Command::Train {
            career: 0,
            who: berta,
            way: Way::Expert,
        },
        &[],
    );
    let hardships = |table: &Table| {
        let afflictions = &table.character(igor).life.afflictions;
        Vec::from_iter(afflictions.iter().map(|each| each.hardship))
    };
    table.play(Command::Camp, &[12]);
    assert_eq!(hardships(&table), []);
    table.advance(Span::DAY);
    assert_eq!(hardships(&table), [Hardship::Thirst]);
    table.advance(Span::days(6));
    assert_eq!(hardships(&table), [Hardship::Thirst, Hardship::Hunger]);
    assert_eq!(table.hp(igor).1, 15);
    let berta = table.character(berta);
    assert_eq!(berta.supply(Supply::Ration), 7);
    assert_eq!(berta.life.course.as_ref().unwrap().left, Span::days(17));
    table.play(
        Command::AllTakeUp {
            activity: Activity::Idle,
        },
        &[],
    );
    assert_eq!(hardships(&table), []);
}

#[test]
fn only_the_group_that_meets_monsters_fights_them_and_earns_the_xp() {
    let (mut table, party, [_, group]) = split_party();
    table.play(Command::SpendWatch, &[1, 12, 1, 1]);
    table.play(Command::Engage { group }, &[]);
    let (foe, there) = (table.foes(0)[0], [party.ottavio, party.lince]);
    assert_eq!(
        Vec::from_iter(table.campaign().present().map(|each| each.id)),
        there
    );
    let enemies = table.campaign().targets(Side::Party);
    assert_eq!(
        Vec::from_iter(enemies.map(|each| each.fighter())),
        there.map(Fighter::Character)
    );
    table.set_foe(foe, 0);
    let before = [party.igor, party.lince].map(|id| table.character(id).xp);
    table.play(Command::EndFight { lair: false }, &[]);
    assert_eq!(table.character(party.igor).xp, before[0]);
    assert!(table.character(party.lince).xp > before[1]);
}

#[test]
fn a_group_shares_its_rations_and_waits_for_whoever_cannot_move() {
    let (mut table, Party { berta, .. }) = Table::afield(Terrain::Clear, 3);
    table.arrange(berta, |berta| {
        berta.gear.retain(|gear| gear.item.supply != Supply::Ration)
    });
    let eats = |left| Event::Eats { rations: 1, left };
    assert_eq!(
        table.play(Command::Camp, &[12]),
        [
            Event::Camps { span: Span::DAY },
            eats(6),
            Event::GivenRation {
                giver: "Lince".into()
            },
            eats(0),
            eats(6),
            eats(5)
        ]
    );
    let characters = table.campaign().characters.iter();
    assert_eq!(
        characters
            .map(|each| each.supply(Supply::Ration))
            .sum::<i64>(),
        17
    );
    assert_eq!(table.character(berta).life.afflictions, []);
    table.edit(
        berta,
        Edit::Coins {
            coin: Coin::Gold,
            count: 9_000,
        },
    );
    table.play(
        Command::HeadFor {
            group: None,
            hex: HexNumber::new(3, 3),
        },
        &[],
    );
    assert_eq!(
        table.refused(Command::SpendWatch),
        Refusal::Overloaded {
            name: "Berta".into()
        }
    );
}
