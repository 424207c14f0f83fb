//! Money, armour, load and ammunition.

use crate::steps::name;
use crate::support::{Party, Table, library, seeded};
use proptest::prelude::*;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::stat::Stat;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::attack::Target;
use six_twenties::rules::coins::Purse;
use six_twenties::rules::critical::Armour;
use six_twenties::rules::equipment::LOADS;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::equipment::{movement, resale};
use six_twenties::units::{ArmourClass, ByVariant, Copper, Gold, Id, Span};
use std::sync::Arc;

fn buy(who: Id, item: &str) -> Command {
    Command::Buy {
        who,
        item: library().item(item).unwrap(),
    }
}

/// AC, and the lowest face that is critical.
fn defence(table: &Table, id: Id) -> (i64, i64) {
    let target = table.character(id).target(table.rules());
    (target.ac.unwrap().0, target.critical_from)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn paying_takes_exactly_the_price(
        coins in prop::array::uniform5(0..9i64),
        banked in 0..9i64,
        price in 0..6_000i64,
    ) {
        let mut purse = Purse { coins: ByVariant::new(coins), banked: Gold(banked) };
        let before = purse.worth();
        purse.pay(Copper(price));
        prop_assert_eq!(purse.worth(), (before - Copper(price)).max(Copper::ZERO));
        prop_assert!(purse.coins.values().iter().all(|count| *count >= 0));
        prop_assert!(purse.banked >= Gold::ZERO);
    }
}

fn ac_changed(from: i64, to: i64) -> Event {
    Event::ArmourClassChanged {
        from: ArmourClass(from),
        to: ArmourClass(to),
    }
}

#[test]
fn armour_and_a_helmet_set_ac_and_the_critical_range() {
    let (mut table, Party { lince, .. }) = Table::with_party();
    let plate = "classic/item-plate_mail";
    table.arrange(lince, |thief| {
        Arc::make_mut(&mut thief.class).armour = Armour::Plate
    });
    assert_eq!(defence(&table, lince), (15, 17));
    assert_eq!(
        table.play(buy(lince, plate), &[]),
        [
            Event::Bought {
                item: name(plate),
                count: 1,
                paid: Gold(60).copper()
            },
            ac_changed(15, 19)
        ]
    );
    let gear = table.character(lince).gear.last().unwrap().id;
    table.play(buy(lince, "house/helmet"), &[]);
    assert_eq!(
        (defence(&table, lince), table.gold(lince)),
        ((19, 20), Gold(1_230))
    );
    assert_eq!(
        table.character(lince).stat(Stat::Movement, table.rules()),
        30
    );
    assert_eq!(
        table.play(Command::Sell { who: lince, gear }, &[]),
        [
            Event::Sold {
                item: name(plate),
                count: 1,
                price: Gold(30).copper()
            },
            Event::Equipped {
                item: name("classic/item-leather")
            },
            ac_changed(19, 15)
        ]
    );
    assert_eq!(
        (defence(&table, lince), table.gold(lince)),
        ((15, 18), Gold(1_260))
    );
}

#[test]
fn a_typed_ac_moves_with_a_shield() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    table.edit(
        ottavio,
        Edit::Overrule {
            stat: Stat::ArmourClass,
            number: Some(16),
        },
    );
    // It is not for his class, so buying it is not enough.
    table.play(buy(ottavio, "classic/item-shield"), &[]);
    assert_eq!(defence(&table, ottavio).0, 16);
    let gear = table.character(ottavio).gear.last().unwrap().id;
    table.play(
        Command::Equip {
            who: ottavio,
            gear,
            equipped: true,
        },
        &[],
    );
    assert_eq!(defence(&table, ottavio).0, 17);
}

#[test]
fn a_bow_spends_its_arrows() {
    let (mut table, Party { lince, .. }) = Table::with_party();
    let weapon = name("classic/item-short_bow");
    let shot = Command::Strike {
        monster: None,
        who: lince,
        wielding: table.character(lince).wieldings()[0],
        situational: 0,
        target: Target::wearing(Some(ArmourClass(40)), Armour::None, true, table.rules()),
    };
    for left in (0..20).rev() {
        assert_eq!(
            table.play(shot.clone(), &[2]),
            [
                Event::Missed {
                    weapon: weapon.clone(),
                    reaches: ArmourClass(5)
                },
                Event::Shot { left }
            ]
        );
    }
    assert_eq!(table.refused(shot), Refusal::NothingToShoot { weapon });
}

#[test]
fn movement_falls_by_steps_with_the_load() {
    assert_eq!(
        [0, 400, 401, 600, 601, 800, 801, 1_600, 1_601].map(|load| movement(120, load, &LOADS)),
        [120, 120, 90, 90, 60, 60, 30, 30, 0]
    );
}

#[test]
fn part_of_a_lot_sells_for_its_part_of_half_the_price() {
    assert_eq!(
        [20, 7, 0].map(|count| resale(Copper(500), 20, count)),
        [250, 87, 0].map(Copper)
    );
}

#[test]
fn a_flask_of_oil_burns_for_four_hours_and_is_gone() {
    let (mut table, Party { ottavio: who, .. }) = Table::with_party();
    let (light, oil) = (
        |fuel| Command::Light { who, fuel },
        name("classic/item-oil_flask"),
    );
    assert_eq!(
        table.refused(light(Supply::Ration)),
        Refusal::NothingToLight
    );
    assert_eq!(
        table.play(light(Supply::Oil), &[]),
        [Event::Lit {
            item: oil.clone(),
            left: 0
        }]
    );
    let span = Span::hours(4) - Span(1);
    assert_eq!(table.advance(span), [Event::TimePassed { span }]);
    assert_eq!(
        table.advance(Span(1)),
        [
            Event::TimePassed { span: Span(1) },
            Event::LightGoesOut { name: oil }
        ]
    );
    assert_eq!(table.refused(light(Supply::Oil)), Refusal::NothingToLight);
}
