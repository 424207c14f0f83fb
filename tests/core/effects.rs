//! Spells and improvised effects, and the conditions that they leave.

use crate::steps::{cast_on, count, form, full_attack, name, using};
use crate::support::{Party, Table, library};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::{Offer, Origin};
use six_twenties::campaign::turns::Attackers;
use six_twenties::content::effect::{Aim, Effect, EffectSave};
use six_twenties::engine::{Command, Edit, Event, EventKind, Refusal};
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::equipment::Supply;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::units::{SavingThrow, Span};

const SLEEP: &str = "classic/spell-sleep";
const FIRE_BALL: &str = "classic/spell-fire_ball";

#[test]
fn sleep_takes_the_weakest_first_and_spares_the_undead_and_the_caster() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    let (_, gnolls) = table.band_of("classic/gnoll", 2, 9);
    let (_, goblins) = table.band_of("classic/goblin", 3, 4);
    let (_, skeletons) = table.band_of("classic/skeleton", 1, 4);
    let (_, ogres) = table.band_of("classic/ogre", 1, 20);
    let all = [gnolls.clone(), goblins, skeletons, ogres].concat();
    let events = table.play(cast_on(ottavio, SLEEP, &all), &[3, 3, 1, 1, 1, 1]);
    assert_eq!(count(&events, EventKind::Unaffected), 2);
    let asleep = Vec::from_iter(
        all.iter()
            .map(|each| table.conditions(*each) == [ConditionKind::Asleep]),
    );
    assert_eq!(asleep, [true, false, true, true, true, false, false]);
    assert_eq!(table.conditions(Fighter::Character(ottavio)), []);
    let woken = table.advance(Span::MINUTE * 40);
    assert_eq!(count(&woken, EventKind::ConditionEnds), 4);
}

#[test]
fn a_sleeper_cannot_act_is_hit_without_a_roll_and_wakes() {
    let (mut table, Party { igor, ottavio, .. }) = Table::with_party();
    let (band, orcs) = table.band_of("classic/orc", 1, 30);
    table.play(cast_on(ottavio, SLEEP, &orcs), &[1; 6]);
    assert_eq!(
        table.refused(full_attack(Attackers::Band { band, most: None })),
        Refusal::CannotAct {
            name: name("classic/orc"),
            condition: ConditionKind::Asleep
        }
    );
    assert_eq!((table.fight().is_won(), table.fight().xp()), (true, 10));
    assert_eq!(
        table.play(full_attack(Attackers::One(Fighter::Character(igor))), &[8]),
        [
            Event::HitsHelpless {
                weapon: name("classic/magic-sword_plus_1")
            },
            Event::Damaged {
                amount: 11,
                left: 19
            },
            Event::ConditionEnds {
                kind: ConditionKind::Asleep
            }
        ]
    );
}

#[test]
fn a_fire_ball_is_rolled_once_and_each_target_saves_for_half() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    let (_, orcs) = table.band_of("classic/orc", 3, 10);
    let (_, giants) = table.band_of("classic/fire_giant", 1, 50);
    let (_, dragons) = table.band_of("classic/red_dragon", 1, 50);
    let (_, mummies) = table.band_of("classic/mummy", 1, 50);
    let all = [orcs, giants, dragons, mummies].concat();
    let events = table.play(
        cast_on(ottavio, FIRE_BALL, &all),
        &[3, 3, 3, 3, 3, 20, 1, 1, 1],
    );
    let left = Vec::from_iter(all.iter().map(|each| table.creature(*each).hit_points()));
    assert_eq!(left, [3, 0, 0, 50, 43, 43]);
    assert_eq!(
        [EventKind::Slain, EventKind::MoraleDue].map(|kind| count(&events, kind)),
        [2, 1]
    );
    assert_eq!(
        table.refused(cast_on(ottavio, FIRE_BALL, &[])),
        Refusal::NotMemorised
    );
}

#[test]
fn with_no_target_a_spell_is_only_rolled() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    assert_eq!(
        table.play(cast_on(ottavio, FIRE_BALL, &[]), &[1, 2, 3, 4, 5]),
        [
            Event::Cast {
                spell: name(FIRE_BALL)
            },
            Event::Dealt { damage: 15 },
            Event::NoTargets
        ]
    );
}

#[test]
fn a_spell_that_is_not_automated_says_so_and_keeps_its_time() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    let spell = "classic/spell-detect_magic_mu";
    table.ready(ottavio, spell);
    assert_eq!(
        table.play(cast_on(ottavio, spell, &[]), &[]),
        [
            Event::Cast { spell: name(spell) },
            Event::Lasts {
                span: Span::MINUTE * 20
            },
            Event::NotAutomated
        ]
    );
}

#[test]
fn a_character_keeps_no_copy_of_a_shipped_effect() {
    let (table, Party { ottavio, .. }) = Table::with_party();
    let known = &table
        .character(ottavio)
        .spellbook
        .find(FIRE_BALL)
        .unwrap()
        .spell;
    assert_eq!(known.effects, []);
    assert_eq!(
        library().unabridged_spell(known),
        *library().spell(FIRE_BALL).unwrap()
    );
}

#[test]
fn magic_missiles_are_dealt_out_among_the_targets() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    let missile = "classic/spell-magic_missile";
    let (_, orcs) = table.band_of("classic/orc", 2, 20);
    assert_eq!(
        table.refused(cast_on(ottavio, missile, &orcs)),
        Refusal::TooManyTargets { most: 1 }
    );
    table.arrange(ottavio, |caster| caster.level.0 = 6);
    table.play(cast_on(ottavio, missile, &orcs), &[1, 2, 6]);
    assert_eq!(
        [orcs[0], orcs[1]].map(|each| table.creature(each).hit_points()),
        [15, 13]
    );
}

#[test]
fn each_missile_that_needs_a_hit_has_its_own_roll() {
    let (mut table, _) = Table::with_party();
    let (_, orcs) = table.band_of("classic/orc", 2, 20);
    let rays = Origin::Improvised {
        effect: Box::new(Effect {
            aim: Aim::Several,
            needs_a_hit: true,
            missiles: 3,
            damage: "2d6".into(),
            ..Effect::default()
        }),
        is_magical: true,
    };
    let events = table.play(using(rays, &orcs), &[19, 2, 18, 1, 2, 5, 6]);
    assert_eq!(
        [EventKind::Hit, EventKind::Missed].map(|kind| count(&events, kind)),
        [2, 1]
    );
    assert_eq!(
        [orcs[0], orcs[1]].map(|each| table.creature(each).hit_points()),
        [17, 9]
    );
}

#[test]
fn a_cure_goes_to_whoever_is_most_hurt_outside_a_fight_too() {
    let (
        mut table,
        Party {
            igor, berta, lince, ..
        },
    ) = Table::with_party();
    table.edit(igor, Edit::CurrentHitPoints(10));
    table.edit(lince, Edit::CurrentHitPoints(9));
    let origin = Origin::Spell {
        slot: None,
        who: berta,
        form: form("classic/spell-cure_light_wounds"),
        through: None,
    };
    let offer = table.campaign().offer(&origin, &library()).unwrap();
    let targets = table.campaign().likely_targets(&offer, &offer.effects[0]);
    table.play(using(origin, &targets), &[4]);
    assert_eq!([igor, lince].map(|who| table.hp(who).0), [15, 9]);
}

#[test]
fn bless_and_shield_change_the_rolls_while_they_last() {
    let (
        mut table,
        Party {
            igor,
            berta,
            ottavio,
            ..
        },
    ) = Table::with_party();
    table.ready(ottavio, "classic/spell-shield");
    let figures = |table: &Table| {
        let fighter = table.character(igor);
        let attack = fighter
            .attack(fighter.wieldings()[0], 0, table.rules())
            .unwrap();
        let ac = |at_range| {
            table
                .creature(Fighter::Character(ottavio))
                .target(Default::default(), at_range, table.rules())
                .ac
                .unwrap()
                .0
        };
        (
            attack.situational,
            attack.threshold(),
            attack.damage.unwrap().to_string(),
            ac(false),
            ac(true),
        )
    };
    table.play(
        cast_on(berta, "classic/spell-bless", &[Fighter::Character(igor)]),
        &[],
    );
    table.play(cast_on(ottavio, "classic/spell-shield", &[]), &[]);
    assert_eq!(figures(&table), (1, 17, "1d8+4".into(), 16, 18));
    table.advance(Span::HOUR);
    assert_eq!(figures(&table), (0, 17, "1d8+3".into(), 12, 12));
}

#[test]
fn hold_person_takes_a_character_of_any_level_but_no_beast() {
    let (mut table, Party { berta, ottavio, .. }) = Table::with_party();
    let hold = "classic/spell-hold_person_c";
    table.ready(berta, hold);
    let (_, wolves) = table.band_of("classic/normal_wolf", 1, 9);
    let targets = [wolves[0], Fighter::Character(ottavio)];
    table.play(cast_on(berta, hold, &targets), &[4, 1]);
    assert_eq!(
        targets.map(|each| table.conditions(each)),
        [vec![], vec![ConditionKind::Held]]
    );
    let name = "Ottavio".into();
    assert_eq!(
        table.refused(cast_on(ottavio, SLEEP, &[])),
        Refusal::CannotAct {
            name,
            condition: ConditionKind::Held
        }
    );
}

#[test]
fn dispelling_ends_spells_and_leaves_a_torch_burning() {
    let (
        mut table,
        Party {
            igor,
            berta,
            ottavio,
            ..
        },
    ) = Table::with_party();
    let (dispel, target) = ("classic/spell-dispel_magic", [Fighter::Character(igor)]);
    table.ready(ottavio, dispel);
    table.play(
        Command::Light {
            who: igor,
            fuel: Supply::Torch,
        },
        &[],
    );
    table.play(cast_on(berta, "classic/spell-bless", &target), &[]);
    table.play(cast_on(ottavio, dispel, &target), &[]);
    assert_eq!(table.conditions(target[0]), [ConditionKind::Light]);
}

#[test]
fn a_trap_is_improvised_and_brings_the_death_table() {
    let (mut table, Party { igor, lince, .. }) = Table::with_party();
    let improvised = |effect| Origin::Improvised {
        effect: Box::new(effect),
        is_magical: false,
    };
    let targets = [igor, lince].map(Fighter::Character);
    assert_eq!(
        table.refused(using(improvised(Effect::default()), &targets)),
        Refusal::EffectDoesNothing
    );
    let pit = Effect {
        aim: Aim::Several,
        damage: "2d6".into(),
        save: Some(EffectSave {
            against: SavingThrow::Paralysis,
            ..EffectSave::default()
        }),
        ..Effect::default()
    };
    let events = table.play(using(improvised(pit), &targets), &[6, 6, 20, 1, 1, 1]);
    assert_eq!((table.hp(igor).0, events.last()), (21, Some(&Event::Died)));
}

#[test]
fn invisibility_keeps_attackers_off_until_it_attacks() {
    let (mut table, Party { igor, ottavio, .. }) = Table::with_party();
    let (_, orcs) = table.band_of("classic/orc", 1, 30);
    let unseen = Fighter::Character(igor);
    let next = |table: &Table| {
        table
            .campaign()
            .next_target(table.creature(orcs[0]))
            .unwrap()
            .fighter()
    };
    table.play(
        cast_on(ottavio, "classic/spell-invisibility", &[unseen]),
        &[],
    );
    assert_ne!(next(&table), unseen);
    table.play(full_attack(Attackers::One(unseen)), &[1]);
    assert_eq!(next(&table), unseen);
}

#[test]
fn a_second_sleep_passes_over_the_sleepers() {
    let (mut table, Party { ottavio, .. }) = Table::with_party();
    table.ready(ottavio, SLEEP);
    let (_, goblins) = table.band_of("classic/goblin", 4, 4);
    for _ in 0..2 {
        table.play(cast_on(ottavio, SLEEP, &goblins), &[1; 6]);
    }
    assert!(table.fight().is_won());
}

#[test]
fn cure_disease_ends_a_fever() {
    let (
        mut table,
        Party {
            igor: target,
            berta,
            ..
        },
    ) = Table::with_party();
    let (cure, hardship) = ("classic/spell-cure_disease", Hardship::Disease);
    table.ready(berta, cure);
    table.play(
        Command::Afflict {
            target,
            hardship,
            name: "Fever".into(),
            lasts: None,
        },
        &[],
    );
    assert_eq!(
        table.play(cast_on(berta, cure, &[Fighter::Character(target)]), &[])[1],
        Event::AfflictionEnds {
            hardship,
            name: "Fever".into()
        }
    );
}

#[test]
fn a_spell_that_is_left_to_the_referee_must_be_read() {
    let described = Offer {
        text: "The caster reads any script.".into(),
        ..Offer::default()
    };
    assert!(described.must_be_read() && !Offer::default().must_be_read());
}
