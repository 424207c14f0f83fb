//! Whole routines and whole bands at one tap.

use crate::steps::{count, full_attack};
use crate::support::{Party, Table};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::turns::Attackers;
use six_twenties::engine::{Command, Edit, Event, EventKind, FullAttack, Halt, Refusal};
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::units::{Id, Words};

fn band(band: Id) -> Command {
    full_attack(Attackers::Band { band, most: None })
}

fn targets(table: &Table, fighters: &[Fighter]) -> Vec<Option<Fighter>> {
    Vec::from_iter(
        fighters
            .iter()
            .map(|each| table.campaign().stance(table.creature(*each)).target),
    )
}

#[test]
fn a_band_spreads_over_the_party_once_a_round() {
    let (mut table, party) = Table::with_party();
    let (id, goblins) = table.band_of("classic/goblin", 6, 4);
    assert_eq!(table.play(band(id), &[1; 6]), [Event::Misses { count: 6 }]);
    let Party {
        igor,
        berta,
        ottavio,
        lince,
    } = party;
    let spread =
        [igor, berta, ottavio, lince, igor, berta].map(|who| Some(Fighter::Character(who)));
    assert_eq!(targets(&table, &goblins), spread);
    assert_eq!(table.refused(band(id)), Refusal::AllHaveActed);
    table.next_round();
    table.play(band(id), &[1; 6]);
}

#[test]
fn four_goblins_on_one_are_one_handful_and_keep_their_target() {
    let (mut table, Party { lince, .. }) = Table::with_party();
    let (id, goblins) = table.band_of("classic/goblin", 5, 4);
    let target = Some(Fighter::Character(lince));
    let order = FullAttack {
        target,
        ..FullAttack::by(Attackers::Band {
            band: id,
            most: Some(4),
        })
    };
    let asked = crate::support::attempt(Command::FullAttack { order }, table.typed(&[3]));
    let Err(Halt::Needs(request)) = table.session.run(&asked) else {
        panic!("it did not ask")
    };
    assert_eq!((request.handful, request.so_far), (Some(4), vec![3]));

    table.play(Command::FullAttack { order }, &[3, 15, 2, 15, 2, 3]);
    assert_eq!(table.hp(lince).0, 6);
    assert_eq!(table.campaign().waiting(order.attackers).len(), 1);
    table.next_round();
    table.play(band(id), &[1; 5]);
    assert_eq!(targets(&table, &goblins)[..4], [target; 4]);
}

#[test]
fn nobody_goes_on_striking_one_who_has_fallen() {
    let (mut table, Party { lince, .. }) = Table::with_party();
    table.set_rules(|rules| rules.death_table = false);
    table.edit(lince, Edit::CurrentHitPoints(1));
    let (id, _) = table.band_of("classic/goblin", 3, 4);
    let attackers = Attackers::Band {
        band: id,
        most: None,
    };
    let order = FullAttack {
        target: Some(Fighter::Character(lince)),
        ..FullAttack::by(attackers)
    };
    let events = table.play(Command::FullAttack { order }, &[15, 15, 15, 2]);
    assert_eq!(
        (
            count(&events, EventKind::Damaged),
            table.campaign().waiting(attackers).len()
        ),
        (1, 2)
    );
}

#[test]
fn a_routine_is_one_command_and_the_other_routines_are_left_out() {
    let (mut table, _) = Table::with_party();
    let manticore = Attackers::One(table.band_of("classic/manticore", 1, 30).1[0]);
    assert_eq!(
        count(
            &table.play(full_attack(manticore), &[1; 3]),
            EventKind::Missed
        ),
        3
    );
    let order = FullAttack {
        routine: Some(1),
        ..FullAttack::by(manticore)
    };
    assert_eq!(
        count(
            &table.play(Command::FullAttack { order }, &[1; 6]),
            EventKind::Missed
        ),
        6
    );
}

#[test]
fn a_character_keeps_to_a_target_until_it_falls() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (_, orcs) = table.band_of("classic/orc", 3, 8);
    let igor = Fighter::Character(igor);
    let chosen = Command::Attack {
        clash: table.clash(igor, orcs[2]),
    };
    table.play(chosen.clone(), &[15, 1]);
    for _ in 0..2 {
        table.play(full_attack(Attackers::One(igor)), &[15, 1]);
    }
    assert_eq!(
        Vec::from_iter(orcs.iter().map(|each| table.creature(*each).hit_points())),
        [4, 8, 0]
    );
    assert_eq!(
        table.refused(chosen),
        Refusal::Dead {
            name: Words::new("Orc 3", "Orco 3")
        }
    );
}

#[test]
fn a_shaken_band_checks_its_morale_before_it_attacks() {
    let (mut table, _) = Table::with_party();
    let (id, _) = table.band_of("classic/goblin", 3, 4);
    table.set_foe(table.foes(0)[0], 0);
    assert_eq!(table.play(band(id), &[6, 6]), [Event::Routed]);
    assert_eq!(
        table.refused(full_attack(Attackers::Party)),
        Refusal::NobodyToAttack
    );
}

#[test]
fn the_party_attacks_without_those_who_cannot() {
    let (mut table, Party { berta, lince, .. }) = Table::with_party();
    table.band_of("classic/ogre", 1, 30);
    table.edit(berta, Edit::Dead(true));
    let (fighter, kind) = (Fighter::Character(lince), ConditionKind::Blind);
    table.play(
        Command::AddCondition {
            fighter,
            kind,
            name: Words::default(),
            lasts: None,
        },
        &[],
    );
    assert_eq!(
        count(
            &table.play(full_attack(Attackers::Party), &[1, 1]),
            EventKind::Missed
        ),
        2
    );
}

#[test]
fn the_hasted_attack_twice_and_the_confused_as_the_dice_say() {
    let (mut table, _) = Table::with_party();
    let (id, orcs) = table.band_of("classic/orc", 3, 8);
    for (fighter, kind) in orcs.iter().copied().zip([
        ConditionKind::Hasted,
        ConditionKind::Confused,
        ConditionKind::Confused,
    ]) {
        table.play(
            Command::AddCondition {
                fighter,
                kind,
                name: Words::default(),
                lasts: None,
            },
            &[],
        );
    }
    assert_eq!(
        table.play(band(id), &[3, 4, 6, 6, 1, 1, 1]),
        [
            Event::Dithers,
            Event::TurnsOnFriends,
            Event::Misses { count: 3 }
        ]
    );
    assert_eq!(targets(&table, &orcs)[2], Some(orcs[0]));
}

#[test]
fn a_single_blow_by_one_who_is_confused_may_fall_on_a_friend() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (_, goblins) = table.band_of("classic/goblin", 1, 4);
    let fighter = Fighter::Character(igor);
    table.roll(Command::AddCondition {
        fighter,
        kind: ConditionKind::Confused,
        name: Words::default(),
        lasts: None,
    });
    let clash = table.clash(fighter, goblins[0]);
    assert_eq!(
        table.play(Command::Attack { clash }, &[6, 6, 1])[0],
        Event::TurnsOnFriends
    );
    assert!(matches!(
        targets(&table, &[fighter])[..],
        [Some(Fighter::Character(_))]
    ));
}

#[test]
fn a_die_that_is_not_needed_passes_to_nobody_else() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.set_rules(|rules| rules.death_table = false);
    let (id, _) = table.band_of("classic/ghoul", 2, 9);
    // The first ghoul's claw paralyses Igor, so its other two 20s are not needed.
    let faces = [18, 20, 20, 1, 1, 1, 1, 1, 2, 2, 1, 1];
    let happened = table.play(band(id), &faces);
    assert!(
        table
            .conditions(Fighter::Character(igor))
            .contains(&ConditionKind::Paralysed)
    );
    assert_eq!(happened.last(), Some(&Event::Misses { count: 3 }));
}
