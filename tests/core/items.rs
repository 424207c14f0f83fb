//! Potions, scrolls and wands.

use crate::steps::{form, name, using};
use crate::support::{Party, Table, library};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::engine::{Command, Edit, Event, Refusal};
use six_twenties::units::Id;
use std::sync::Arc;

fn item(who: Id, gear: Id) -> Origin {
    Origin::Item {
        who,
        gear,
        spell: None,
    }
}

#[test]
fn a_potion_is_drunk_once() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let potion = "classic/magic-potion_of_healing";
    let gear = table.give(igor, potion);
    table.edit(igor, Edit::CurrentHitPoints(5));
    let drink = using(item(igor, gear), &[Fighter::Character(igor)]);
    table.play(drink.clone(), &[6]);
    assert_eq!(
        (table.hp(igor).0, table.refused(drink)),
        (12, Refusal::NoneLeft { name: name(potion) })
    );
}

#[test]
fn a_wand_rolls_its_charges_once_and_keeps_them_through_the_shared_treasure() {
    let (mut table, Party { ottavio, lince, .. }) = Table::with_party();
    let wand = "classic/magic-wand_of_cold";
    let gear = table.give(ottavio, wand);
    let events = table.play(using(item(ottavio, gear), &[]), &[1; 8]);
    assert_eq!(
        events[1..3],
        [Event::ChargesLeft { left: 1 }, Event::Dealt { damage: 6 }]
    );
    table.play(Command::Contribute { who: ottavio, gear }, &[]);
    let loot = table.campaign().hoard.items[0].id;
    table.play(Command::HandOver { loot, to: lince }, &[]);
    let gear = table.character(lince).gear.last().unwrap().id;
    table.play(using(item(lince, gear), &[]), &[1; 6]);
    assert_eq!(
        table.refused(using(item(lince, gear), &[])),
        Refusal::NoUsesLeft { name: name(wand) }
    );
}

#[test]
fn a_scroll_casts_the_spell_that_is_named_at_its_lowest_level() {
    let (mut table, Party { berta: who, .. }) = Table::with_party();
    let library = library();
    let holds_one = |each: &&Arc<Item>| {
        each.activation
            .as_ref()
            .is_some_and(|it| it.holds_any_spell() && it.charges.0 == "1")
    };
    let scroll = library
        .packs()
        .flat_map(|pack| &pack.items)
        .find(holds_one)
        .unwrap();
    let gear = table.give(who, &scroll.id);
    assert_eq!(
        table.refused(using(item(who, gear), &[])),
        Refusal::NoSpellNamed
    );
    let spell = Some(form("classic/spell-fire_ball"));
    let events = table.play(using(Origin::Item { who, gear, spell }, &[]), &[2; 5]);
    assert!(events.contains(&Event::Dealt { damage: 10 }));
    assert_eq!(table.character(who).gear(gear).unwrap().count, 0);
}

#[test]
fn burning_oil_needs_a_hit_and_keeps_a_troll_down() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    let (_, trolls) = table.band_of("classic/troll", 1, 4);
    let gear = table.give(ottavio, "classic/item-oil_flask");
    table.play(using(item(ottavio, gear), &trolls), &[2]);
    assert_eq!(table.creature(trolls[0]).hit_points(), 4);
    table.play(using(item(ottavio, gear), &trolls), &[20, 4]);
    assert_eq!(
        (
            table.creature(trolls[0]).hit_points(),
            table.conditions(trolls[0])
        ),
        (0, vec![])
    );
}

#[test]
fn armour_and_shield_are_found_together_and_magic_arrows_by_the_handful() {
    let library = library();
    let rows = library
        .charts()
        .unwrap()
        .magic
        .iter()
        .flat_map(|category| &category.items);
    let pairs = Vec::from_iter(rows.filter_map(|row| row.split_once('+')));
    assert!(!pairs.is_empty());
    for (armour, shield) in pairs {
        assert_eq!(
            [armour, shield].map(|id| library.item(id).unwrap().kind),
            [ItemKind::Armour, ItemKind::Shield]
        );
    }
    assert!(
        !library
            .item("classic/magic-arrows_plus_1")
            .unwrap()
            .found
            .is_blank()
    );
}
