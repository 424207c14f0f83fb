//! One rule for a day in the wilds, however the time passes.

use crate::steps::count;
use crate::support::{Party, Table};
use six_twenties::campaign::wilds::region::Place;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::engine::milestones;
use six_twenties::engine::{Blueprint, Command, Edit, EventKind, Paint};
use six_twenties::rules::days::Activity;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::rules::training::Way;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{Gold, Id, Span};

fn rations(table: &Table) -> Vec<i64> {
    let party = table.campaign().characters.iter();
    party.map(|each| each.supply(Supply::Ration)).collect()
}

fn hardships(table: &Table, who: Id) -> Vec<Hardship> {
    let afflictions = table.character(who).life.afflictions.iter();
    afflictions.map(|each| each.hardship).collect()
}

fn take_away(table: &mut Table, who: Id, supply: Supply) {
    table.arrange(who, |each| {
        each.gear.retain(|gear| gear.item.supply != supply)
    });
}

#[test]
fn the_clock_and_the_map_use_the_same_rations() {
    let [(mut by_clock, _), (mut by_map, Party { berta, .. })] =
        [(); 2].map(|()| Table::afield(Terrain::Clear, 2));
    for table in [&mut by_clock, &mut by_map] {
        take_away(table, berta, Supply::Ration);
    }
    by_clock.advance(Span::days(4));
    for _ in 0..4 {
        by_map.play(Command::SpendWatch, &[1, 12]);
        by_map.play(Command::Camp, &[12]);
    }
    assert_eq!(rations(&by_clock).iter().sum::<i64>(), 21 - 16);
    assert_eq!(rations(&by_clock), rations(&by_map));
    assert_eq!(hardships(&by_clock, berta), []);
}

#[test]
fn a_party_put_in_the_barrens_thirsts_until_the_map_is_replaced() {
    let (mut table, Party { igor, .. }) = Table::afield(Terrain::Barrens, 2);
    table.advance(Span::days(2));
    assert_eq!(
        (rations(&table), hardships(&table, igor)),
        (vec![5; 4], vec![Hardship::Thirst])
    );
    let blueprint = Blueprint {
        width: 3,
        height: 3,
        seed: None,
    };
    table.roll(Command::NewMap { blueprint });
    assert_eq!(hardships(&table, igor), []);
    assert_eq!(
        count(&table.advance(Span::days(20)), EventKind::Afflicted),
        0
    );
    assert_eq!(rations(&table), [5; 4]);
}

#[test]
fn water_is_shared_too_and_a_river_refills_it() {
    let (mut table, Party { igor, berta, .. }) = Table::afield(Terrain::Desert, 2);
    take_away(&mut table, berta, Supply::Water);
    table.arrange(igor, |igor| {
        let skins = igor
            .gear
            .iter_mut()
            .filter(|gear| gear.item.supply == Supply::Water);
        skins.for_each(|skins| skins.count = 3);
    });
    assert_eq!(count(&table.advance(Span::DAY), EventKind::GivenWater), 1);
    table.advance(Span::DAY);
    assert_eq!(hardships(&table, berta), [Hardship::Thirst]);
    table.paint(Paint::River(true), &[101]);
    assert_eq!(hardships(&table, berta), []);
}

#[test]
fn the_hungry_eat_as_soon_as_there_is_food() {
    let (mut table, Party { igor, lince, .. }) = Table::afield(Terrain::Clear, 2);
    table.advance(Span::days(8));
    assert_eq!(hardships(&table, lince), [Hardship::Hunger]);
    table.give(igor, "classic/item-rations_iron");
    assert_eq!(
        (hardships(&table, lince), rations(&table)),
        (vec![], vec![3, 0, 0, 0])
    );
}

#[test]
fn a_town_feeds_the_party_and_keeps_it_safe_at_night() {
    let (mut table, _) = Table::afield(Terrain::Desert, 2);
    let place = Place {
        name: "Oasis".into(),
        shelters: true,
    };
    table.roll(Command::NamePlace {
        hex: HexNumber::FIRST,
        place,
    });
    table.play(Command::Camp, &[]);
    assert_eq!(count(&table.advance(Span::WEEK), EventKind::Afflicted), 0);
    assert_eq!(rations(&table), [7; 4]);
}

#[test]
fn whoever_leaves_to_train_is_not_in_the_wilds_when_it_ends() {
    let (mut table, Party { berta, .. }) = Table::afield(Terrain::Clear, 2);
    table.edit(berta, Edit::Banked(Gold(9_000)));
    table.overrule(Command::Train {
        who: berta,
        way: Way::Expert,
        career: 0,
    });
    table.roll(Command::Advance {
        span: Span::days(40),
    });
    table.advance(Span::days(2));
    assert_eq!(table.character(berta).supply(Supply::Ration), 7);
}

#[test]
fn foraging_is_a_setting_that_finds_rations() {
    let (mut table, _) = Table::afield(Terrain::Woods, 2);
    table.set_rules(|rules| rules.wilderness.foraging = true);
    table.play(Command::SpendWatch, &[1, 12, 3]);
    assert_eq!(rations(&table), [7; 4]);
    table.play(Command::SpendWatch, &[1, 12, 2, 5]);
    assert_eq!(rations(&table), [12, 7, 7, 7]);
}

#[test]
fn whoever_stays_behind_is_idle() {
    let (mut table, Party { igor, berta, .. }) = Table::afield(Terrain::Clear, 2);
    table.roll(Command::Assign {
        who: igor,
        group: None,
    });
    assert_eq!(
        [igor, berta].map(|who| table.character(who).life.activity),
        [Activity::Idle, Activity::Adventuring]
    );
}

#[test]
fn the_clock_foresees_the_hunger_of_those_on_the_map_and_the_idleness_of_those_in_town() {
    let (mut table, Party { igor, .. }) = Table::afield(Terrain::Clear, 2);
    table.roll(Command::Assign {
        who: igor,
        group: None,
    });
    let coming = milestones(table.save(), 12, Audience::Referee);
    assert_eq!(
        Vec::from_iter(
            coming
                .iter()
                .map(|each| (each.time.day(), each.who.characters.len()))
        ),
        [(1, 3), (8, 3), (9, 3), (30, 1)]
    );
}

#[test]
fn a_starving_party_is_not_copied_for_a_command_that_feeds_nobody() {
    let (mut table, Party { igor, .. }) = Table::afield(Terrain::Clear, 2);
    table.advance(Span::days(9));
    assert_eq!(hardships(&table, igor), [Hardship::Hunger]);
    let before = table.campaign().characters[0].clone();
    table.roll(Command::Write {
        text: "We are hungry.".into(),
        public: true,
    });
    assert!(std::sync::Arc::ptr_eq(
        &before,
        &table.campaign().characters[0]
    ));
}
