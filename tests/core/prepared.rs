//! Prepared encounters.

use crate::support::{Party, Table, library};
use six_twenties::campaign::encounter::{Encounter, Troop};
use six_twenties::campaign::hoard::{Hoard, Loot};
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::engine::{Command, Event, HoardEdit, Refusal};
use six_twenties::rules::encounter::Side;
use six_twenties::units::{Gold, Id};
use std::sync::Arc;

fn ruby() -> Arc<Item> {
    Arc::new(Item {
        name: "Ruby".into(),
        kind: ItemKind::Valuable,
        cost: Gold(400).copper(),
        ..Item::default()
    })
}

fn room_14(table: &mut Table) -> Id {
    let troop = |monster, number: &str, hit_points: &[i64]| Troop {
        monster: library().monster(monster).unwrap(),
        number: number.into(),
        hit_points: hit_points.to_vec(),
        ..Troop::default()
    };
    let encounter = Encounter {
        name: "Room 14".into(),
        troops: vec![
            troop("classic/goblin", "", &[7, 5, 3]),
            troop("classic/ogre", "2", &[19]),
        ],
        treasure: Hoard {
            items: vec![Loot::new(Id(1), ruby())],
            ..Hoard::default()
        },
        ..Encounter::default()
    };
    table.play(
        Command::PutEncounter {
            encounter: Box::new(encounter),
        },
        &[],
    );
    table.campaign().encounters[0].id
}

#[test]
fn it_starts_with_its_printed_hit_points_and_only_once() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    table.play(Command::StartEncounter { encounter }, &[]);
    let hit_points = table
        .campaign()
        .creatures(Side::Monsters)
        .map(|each| each.hit_points());
    assert_eq!(Vec::from_iter(hit_points), [7, 5, 3, 19, 19]);
    assert_eq!(
        table.refused(Command::StartEncounter { encounter }),
        Refusal::AlreadyFighting {
            name: "Room 14".into()
        }
    );
}

#[test]
fn its_treasure_waits_for_a_win_and_is_found_once() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    for (wins, worth) in [(false, 0), (true, 400), (true, 400)] {
        table.play(Command::StartEncounter { encounter }, &[]);
        for band in table.fight().bands.clone().iter().filter(|_| wins) {
            table.play(Command::Rout { band: band.id }, &[]);
        }
        table.roll(Command::EndFight { lair: false });
        assert_eq!(
            (
                table.campaign().hoard.worth(),
                table.campaign().encounters[0].won
            ),
            (Gold(worth).copper(), wins)
        );
    }
}

#[test]
fn it_comes_back_from_the_bin() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    let troops = table.campaign().encounters[0].troops.clone();
    table.play(Command::RemoveEncounter { encounter }, &[]);
    table.play(
        Command::Restore {
            binned: table.save().bin[0].id,
        },
        &[],
    );
    assert_eq!(table.campaign().encounters[0].troops, troops);
}

#[test]
fn a_named_gem_is_sold_and_shared_and_a_sword_is_kept() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    for item in [ruby(), library().item("classic/item-sword").unwrap()] {
        table.play(
            Command::EditHoard {
                edit: HoardEdit::Add { item, count: 2 },
            },
            &[],
        );
    }
    let before = table.gold(igor);
    table.play(Command::ShareTreasure { with_xp: false }, &[]);
    assert_eq!(
        (
            table.gold(igor) - before,
            table.campaign().hoard.items.len()
        ),
        (Gold(200), 1)
    );
}

#[test]
fn its_slain_do_not_come_back_after_a_retreat() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    table.play(Command::StartEncounter { encounter }, &[]);
    table.set_foe(table.foes(0)[0], 0);
    table.roll(Command::EndFight { lair: false });
    table.play(Command::StartEncounter { encounter }, &[]);
    assert_eq!([table.foes(0).len(), table.foes(1).len()], [2, 2]);
}

#[test]
fn taking_its_monsters_out_of_the_fight_does_not_win_its_treasure() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    table.play(Command::StartEncounter { encounter }, &[]);
    table.set_foe(table.foes(0)[0], 0);
    for band in table.fight().bands.clone() {
        table.play(Command::RemoveBand { band: band.id }, &[]);
    }
    assert_eq!(
        table.refused(Command::EndFight { lair: true }),
        Refusal::MonstersStillStand
    );
    table.roll(Command::EndFight { lair: false });
    assert_eq!(table.campaign().hoard, Hoard::default());
}

fn rout(table: &mut Table, place: usize) {
    let band = table.fight().bands[place].id;
    table.play(Command::Rout { band }, &[]);
}

/// Ends the fight, starts the room again, and gives the hit points of those in it.
fn come_back(table: &mut Table, encounter: Id) -> Vec<i64> {
    table.roll(Command::EndFight { lair: false });
    table.play(Command::StartEncounter { encounter }, &[]);
    let monsters = table.campaign().creatures(Side::Monsters);
    monsters.map(|each| each.hit_points()).collect()
}

#[test]
fn the_very_ones_that_paid_xp_stay_away_until_they_are_revived() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    table.play(Command::StartEncounter { encounter }, &[]);
    table.set_foe(table.foes(0)[2], 0);
    assert_eq!(come_back(&mut table, encounter), [7, 5, 19, 19]);
    rout(&mut table, 1);
    assert_eq!(come_back(&mut table, encounter), [7, 5]);
    table.play(Command::ReviveEncounter { encounter }, &[]);
    assert_eq!(come_back(&mut table, encounter), [7, 5, 3, 19, 19]);
}

#[test]
fn it_is_won_while_others_who_joined_still_stand() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    table.play(Command::StartEncounter { encounter }, &[]);
    table.muster("classic/orc", "2");
    rout(&mut table, 0);
    rout(&mut table, 1);
    table.roll(Command::EndFight { lair: false });
    assert!(table.campaign().encounters[0].won);
    assert_eq!(table.campaign().hoard.worth(), Gold(400).copper());
}

#[test]
fn an_old_draft_undoes_neither_losses_nor_a_win() {
    let (mut table, _) = Table::with_party();
    let encounter = room_14(&mut table);
    let draft = Command::PutEncounter {
        encounter: Box::new(Encounter::clone(&table.campaign().encounters[0])),
    };
    table.play(Command::StartEncounter { encounter }, &[]);
    rout(&mut table, 0);
    come_back(&mut table, encounter);
    table.play(draft.clone(), &[]);
    assert_eq!(come_back(&mut table, encounter), [19, 19]);
    rout(&mut table, 0);
    table.roll(Command::EndFight { lair: false });
    table.play(draft, &[]);
    assert!(table.campaign().encounters[0].won);
    table.play(
        Command::SetEncounterWon {
            encounter,
            won: false,
        },
        &[],
    );
    assert!(!table.campaign().encounters[0].won);
}

#[test]
fn a_routed_band_can_return() {
    let (mut table, _) = Table::with_party();
    table.muster("classic/orc", "2");
    rout(&mut table, 0);
    let band = table.fight().bands[0].id;
    table.play(Command::Recall { band }, &[]);
    assert_eq!(
        (table.fight().bands[0].standing(), table.fight().xp()),
        (2, 0)
    );
}

#[test]
fn players_are_told_neither_its_name_nor_the_referees_notes() {
    let secrets = [
        Event::EncounterBegins {
            name: "Ambush".into(),
        },
        Event::LeftToReferee {
            note: "It is a curse".into(),
        },
    ];
    for secret in &secrets {
        assert!(Audience::Referee.is_told(secret) && !Audience::Players.is_told(secret));
    }
}
