//! What monsters do besides hit, and what they shrug off.

use crate::steps::{count, form, using};
use crate::support::{Party, Table, library};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::turns::Attackers;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::engine::{Clash, Command, Event, EventKind, FullAttack, Refusal};
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::damage::DamageKind;
use six_twenties::units::{ArmourClass, Id, SavingThrow, Span, Words};

fn foe(fighter: Fighter) -> Id {
    let Fighter::Foe(id) = fighter else {
        panic!("it is a character")
    };
    id
}

fn damage(
    table: &mut Table,
    target: Fighter,
    amount: i64,
    kind: Option<DamageKind>,
    faces: &[i64],
) {
    table.play(
        Command::DamageFoe {
            foe: foe(target),
            amount,
            kind,
        },
        faces,
    );
}

fn on(attacker: Fighter, who: Id) -> Command {
    let order = FullAttack {
        target: Some(Fighter::Character(who)),
        ..FullAttack::by(Attackers::One(attacker))
    };
    Command::FullAttack { order }
}

#[test]
fn a_ghoul_paralyses_all_but_elves_and_a_cleric_cures_it() {
    let (
        mut table,
        Party {
            igor, berta, lince, ..
        },
    ) = Table::with_party();
    let (_, ghouls) = table.band_of("classic/ghoul", 1, 9);
    // A claw hits and the save fails, so the other two attacks need no roll.
    let events = table.play(on(ghouls[0], igor), &[19, 1, 1, 1, 2, 3, 3, 1, 1]);
    assert_eq!(count(&events, EventKind::HitsHelpless), 2);
    assert_eq!(
        table.conditions(Fighter::Character(igor)),
        [ConditionKind::Paralysed]
    );
    let origin = Origin::Spell {
        slot: None,
        who: berta,
        form: form("classic/spell-cure_light_wounds"),
        through: None,
    };
    table.play(
        Command::Use {
            origin,
            choice: 1,
            targets: vec![Fighter::Character(igor)],
        },
        &[],
    );
    assert_eq!(table.conditions(Fighter::Character(igor)), []);

    table.arrange(lince, |each| {
        each.class = library().class("classic/class-elf").unwrap()
    });
    let events = table.play(on(ghouls[0], lince), &[15, 1, 1, 1]);
    assert_eq!(
        events.last(),
        Some(&Event::Missed {
            weapon: Words::new("Bite", "Morso"),
            reaches: ArmourClass(3)
        })
    );
    assert_eq!(count(&events, EventKind::Unaffected), 1);
}

#[test]
fn turning_drives_off_or_destroys_the_weakest_first() {
    let (mut table, Party { berta: who, .. }) = Table::with_party();
    let (_, orcs) = table.band_of("classic/orc", 1, 4);
    assert_eq!(
        table.refused(using(Origin::Turning { who }, &orcs)),
        Refusal::NoUndead
    );
    let (_, ghouls) = table.band_of("classic/ghoul", 3, 9);
    let (_, skeletons) = table.band_of("classic/skeleton", 2, 4);
    let (_, spectres) = table.band_of("classic/spectre", 1, 20);
    let all = [ghouls.clone(), skeletons, spectres].concat();
    let events = table.play(using(Origin::Turning { who }, &all), &[3, 4]);
    assert_eq!(count(&events, EventKind::Slain), 2);
    let standing = Vec::from_iter(all.iter().map(|each| table.creature(*each).stands()));
    assert_eq!(standing, [false, false, true, false, false, true]);
    let name = "Ghoul 1".into();
    assert_eq!(
        table.refused(on(ghouls[0], who)),
        Refusal::OutOfTheFight { name }
    );
}

#[test]
fn a_troll_regenerates_from_the_third_round_but_not_from_fire() {
    let (mut table, _) = Table::with_party();
    let troll = table.band_of("classic/troll", 1, 30).1[0];
    table.next_round();
    damage(&mut table, troll, 7, None, &[]);
    damage(&mut table, troll, 5, Some(DamageKind::Fire), &[]);
    let each_round = [(); 6].map(|()| {
        table.next_round();
        table.creature(troll).hit_points()
    });
    assert_eq!(each_round, [18, 18, 21, 24, 25, 25]);
}

#[test]
fn a_slain_troll_rises_unless_it_is_burnt() {
    let (mut table, _) = Table::with_party();
    let (_, trolls) = table.band_of("classic/troll", 2, 30);
    table.next_round();
    for troll in &trolls {
        damage(&mut table, *troll, 30, None, &[1, 1]);
    }
    damage(&mut table, trolls[1], 1, Some(DamageKind::Fire), &[]);
    table.next_round();
    assert_eq!(table.next_round()[1..], [Event::Rises { hit_points: 3 }]);
    table.advance(Span::HOUR);
    assert_eq!(
        [trolls[0], trolls[1]].map(|each| table.creature(each).hit_points()),
        [30, 0]
    );
}

#[test]
fn a_dragon_breathes_its_hit_points_three_times_a_day() {
    let (mut table, Party { igor, berta, .. }) = Table::with_party();
    let dragon = table.band_of("classic/red_dragon", 1, 45).1[0];
    table.set_foe(foe(dragon), 5);
    let breathe = || {
        using(
            Origin::Ability { foe: foe(dragon) },
            &[igor, berta].map(Fighter::Character),
        )
    };
    for _ in 0..3 {
        table.play(breathe(), &[1, 20]);
    }
    assert_eq!([igor, berta].map(|who| table.hp(who).0), [6, 9]);
    let name = Words::new("Fire breath", "Soffio di fuoco");
    assert_eq!(table.refused(breathe()), Refusal::NoUsesLeft { name });
}

#[test]
fn a_spiders_poison_kills_after_its_delay_unless_it_is_cured() {
    let (mut table, Party { igor, berta, .. }) = Table::with_party();
    let spider = table.band_of("classic/crab_spider", 1, 9).1[0];
    for who in [igor, berta] {
        let events = table.play(on(spider, who), &[17, 1, 1, 2]);
        assert_eq!(
            events.last(),
            Some(&Event::DiesIn {
                span: Span::MINUTE * 20
            })
        );
    }
    let condition = table.character(berta).life.conditions[0].id;
    table.play(
        Command::EndCondition {
            fighter: Fighter::Character(berta),
            condition,
        },
        &[],
    );
    table.roll(Command::EndFight { lair: false });
    assert_eq!(table.advance(Span::HOUR)[1..], [Event::Died]);
    assert_eq!(
        [igor, berta].map(|who| table.character(who).dead),
        [true, false]
    );
}

#[test]
fn a_mummy_takes_half_and_a_wraith_half_from_silver_alone() {
    let (mut table, Party { igor, ottavio, .. }) = Table::with_party();
    for (monster, who, left) in [
        ("mummy", igor, 27),
        ("mummy", ottavio, 30),
        ("wraith", igor, 23),
        ("wraith", ottavio, 29),
    ] {
        let target = *table
            .band_of(&format!("classic/{monster}"), 1, 30)
            .1
            .last()
            .unwrap();
        let clash = Clash {
            situational: 10,
            ..table.clash(Fighter::Character(who), target)
        };
        table.play(Command::Attack { clash }, &[10, 4]);
        assert_eq!(table.creature(target).hit_points(), left, "{monster}");
    }
}

#[test]
fn a_monster_rolls_any_save() {
    let (mut table, _) = Table::with_party();
    let (who, save) = (
        table.band_of("classic/troll", 1, 30).1[0],
        SavingThrow::Breath,
    );
    assert_eq!(
        table.play(
            Command::RollSave {
                dc: None,
                who,
                save: save.into(),
                modifier: 1
            },
            &[12]
        ),
        [Event::Saved {
            save: save.into(),
            total: 13,
            needed: 13
        }]
    );
}

#[test]
fn a_routine_stays_on_the_target_that_it_began_with() {
    let (mut table, _) = Table::with_party();
    let ghoul = table.band_of("classic/ghoul", 1, 9).1[0];
    let order = FullAttack::by(Attackers::One(ghoul));
    let events = table.play(
        Command::FullAttack { order },
        &[19, 19, 19, 1, 1, 1, 1, 1, 1, 1],
    );
    assert_eq!(count(&events, EventKind::ConditionBegins), 1);
}

#[test]
fn a_troll_whose_hit_points_are_typed_regenerates_too() {
    let (mut table, _) = Table::with_party();
    let troll = table.band_of("classic/troll", 1, 30).1[0];
    table.set_foe(foe(troll), 10);
    table.advance(Span(40));
    assert_eq!(table.creature(troll).hit_points(), 16);
}

#[test]
fn a_second_dose_of_poison_tells_the_sooner_death() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let spider = table.band_of("classic/crab_spider", 1, 9).1[0];
    table.play(on(spider, igor), &[18, 1, 1, 1]);
    let events = table.play(on(spider, igor), &[18, 1, 1, 4]);
    assert_eq!(
        events.last(),
        Some(&Event::DiesIn {
            span: Span::MINUTE * 10
        })
    );
}

#[test]
fn a_companion_carries_its_poison_out_of_the_fight() {
    let (mut table, Party { igor: owner, .. }) = Table::with_party();
    let spider = table.band_of("classic/crab_spider", 1, 9).1[0];
    let companion = table.buy_wolf(owner, false);
    table.play(Command::Unleash { owner, companion }, &[]);
    let clash = table.clash(spider, Fighter::Foe(table.foes(1)[0]));
    table.play(Command::Attack { clash }, &[15, 1, 1, 1]);
    table.roll(Command::EndFight { lair: false });
    assert_eq!(table.advance(Span::HOUR)[1..], [Event::Died]);
    assert!(table.character(owner).companions[0].dead);
}

#[test]
fn an_old_copy_of_a_monster_takes_its_effects_from_the_pack() {
    let dragon = library().monster("classic/red_dragon").unwrap();
    let mut old = Monster {
        effects: Vec::new(),
        defences: Default::default(),
        ..Monster::clone(&dragon)
    };
    old.attacks
        .iter_mut()
        .for_each(|attack| attack.natural = false);
    old.attacks.push(MonsterAttack {
        name: "Breath".into(),
        ..MonsterAttack::default()
    });
    assert_eq!(old.brought_up_to_date(&dragon), *dragon);
}
