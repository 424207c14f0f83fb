//! Ammunition, and weapons that are thrown.

use crate::steps::{full_attack, name};
use crate::support::{Party, Table, library};
use six_twenties::campaign::combat::Arms;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::gear::Wielding;
use six_twenties::campaign::turns::Attackers;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::engine::{Clash, Command, Event, Refusal};
use six_twenties::units::Id;
use std::sync::Arc;

fn shoot(table: &mut Table, who: Id, shot: Id, target: Fighter, faces: &[i64]) -> Vec<Event> {
    let wieldings = table.character(who).wieldings();
    let wielding: Wielding = *wieldings
        .iter()
        .find(|each| each.shot == Some(shot))
        .unwrap();
    let clash = Clash::new(Fighter::Character(who), Arms::Wielded(wielding), target);
    table.play(Command::Attack { clash }, faces)
}

fn left(table: &Table, who: Id, gear: Id) -> i64 {
    table.character(who).gear(gear).unwrap().count
}

#[test]
fn silver_and_magic_arrows_are_chosen_and_harm_a_wight() {
    let (mut table, Party { lince, .. }) = Table::with_party();
    let wight = table.band_of("classic/wight", 1, 30).1[0];
    for (arrows, hit_points) in [
        ("item-arrows", 30),
        ("item-silver_tipped_arrow", 27),
        ("magic-arrows_plus_1", 23),
    ] {
        let quiver = table.give(lince, &format!("classic/{arrows}"));
        let before = left(&table, lince, quiver);
        shoot(&mut table, lince, quiver, wight, &[15, 3]);
        assert_eq!(
            (
                table.creature(wight).hit_points(),
                left(&table, lince, quiver)
            ),
            (hit_points, before - 1)
        );
    }
}

#[test]
fn a_bow_shoots_arrows_of_any_pack_and_nothing_else() {
    let (bow, srd) = (
        library().item("classic/item-short_bow").unwrap(),
        crate::support::read_pack("target/packs/srd.json"),
    );
    let shot = |items: &[Arc<Item>]| {
        Vec::from_iter(
            items
                .iter()
                .filter(|each| bow.shoots(each))
                .map(|each| each.name.english.clone()),
        )
    };
    assert!(shot(&srd.items).iter().any(|name| name == "Arrow"));
    let typed = Item {
        name: "Frecce d’argento".into(),
        kind: ItemKind::Ammunition,
        ..Item::default()
    };
    assert!(bow.shoots(&typed));
    let crossbow = library().item("classic/item-crossbow").unwrap();
    assert!(!crossbow.shoots(&typed));
    assert!(
        !crossbow.shoots(
            &library()
                .item("classic/magic-wand_of_lightning_bolts")
                .unwrap()
        )
    );
}

#[test]
fn the_last_arrow_hits_and_its_extra_attack_takes_the_sword() {
    let (mut table, Party { lince, .. }) = Table::with_party();
    table.set_rules(|rules| rules.threshold_extra_attack = true);
    let ogre = table.band_of("classic/ogre", 1, 30).1[0];
    let gear = table.give(lince, "classic/item-arrows");
    table.play(
        Command::SetCount {
            who: lince,
            gear,
            count: 1,
        },
        &[],
    );
    let events = shoot(&mut table, lince, gear, ogre, &[18, 3, 3]);
    assert_eq!(events.last(), Some(&Event::ExtraAttack));
    let events = table.play(full_attack(Attackers::One(Fighter::Character(lince))), &[1]);
    assert!(
        matches!(&events[0], Event::Missed { weapon, .. } if *weapon == name("classic/item-short_sword"))
    );
}

#[test]
fn a_javelin_is_used_up_and_comes_back_when_the_fight_is_won() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (band, orcs) = table.band_of("classic/orc", 1, 30);
    let gear = table.give(igor, "classic/item-javelin");
    let arms = Arms::Wielded(Wielding {
        gear,
        at_range: true,
        shot: None,
    });
    let throw = Command::Attack {
        clash: Clash::new(Fighter::Character(igor), arms, orcs[0]),
    };
    table.play(throw.clone(), &[1]);
    assert_eq!(
        table.refused(throw),
        Refusal::NoneLeft {
            name: name("classic/item-javelin")
        }
    );
    table.play(Command::Rout { band }, &[]);
    table.roll(Command::EndFight { lair: false });
    assert_eq!(left(&table, igor, gear), 1);
}

#[test]
fn a_typed_weapon_is_magic_if_its_name_has_a_plus() {
    let typed = |name: &str| {
        Item {
            name: name.into(),
            bonus: 3,
            as_written: true,
            ..Item::written_weapon()
        }
        .is_enchanted()
    };
    assert_eq!(
        ["Long sword +1", "+2 mace", "Long sword", "Sword + shield"].map(typed),
        [true, true, false, false]
    );
}

#[test]
fn a_weapon_thrown_in_any_way_can_be_picked_up_once() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    let gear = table.give(who, "classic/item-spear");
    let ogre = table.band_of("classic/ogre", 1, 30).1[0];
    let throw_at = |target| {
        let arms = Arms::Wielded(Wielding {
            gear,
            at_range: true,
            shot: None,
        });
        Command::Attack {
            clash: Clash::new(Fighter::Character(who), arms, target),
        }
    };
    table.play(throw_at(ogre), &[1]);
    table.roll(Command::EndFight { lair: false });
    assert_eq!(left(&table, who, gear), 0);
    table.give(who, "classic/item-spear");
    table.play(Command::Sell { who, gear }, &[]);
    table.play(Command::PickUp { who, gear }, &[]);
    assert_eq!(left(&table, who, gear), 1);
    assert_eq!(table.refused(Command::PickUp { who, gear }), Refusal::Gone);

    let ogre = table.band_of("classic/ogre", 1, 30).1[0];
    table.play(throw_at(ogre), &[1]);
    table.play(Command::PickUp { who, gear }, &[]);
    table.set_foe(table.foes(0)[0], 0);
    table.roll(Command::EndFight { lair: false });
    assert_eq!(left(&table, who, gear), 1);
}
