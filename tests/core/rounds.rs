//! What lasts from one round to the next.

use crate::steps::{count, full_attack, name, using};
use crate::support::{Party, Table};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::turns::Attackers;
use six_twenties::engine::{Clash, Command, Edit, Event, EventKind, Halt, Refusal};
use six_twenties::rules::attack::Target;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::equipment::Supply;
use six_twenties::units::{Span, Words};

fn stunning() -> (Table, Fighter, Fighter) {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.set_rules(|rules| rules.threshold_stuns = true);
    let orc = table.band_of("classic/orc", 1, 99).1[0];
    table.next_round();
    (table, Fighter::Character(igor), orc)
}

fn attack(fighter: Fighter) -> Command {
    full_attack(Attackers::One(fighter))
}

fn can_act(table: &Table, fighter: Fighter) -> bool {
    table
        .campaign()
        .cannot_act(table.creature(fighter))
        .is_none()
}

/// A blow at the threshold, and a failed save.
const STUNS: [i64; 3] = [17, 1, 2];

#[test]
fn a_stun_before_its_turn_costs_this_round_alone() {
    let (mut table, igor, orc) = stunning();
    table.play(attack(igor), &STUNS);
    table.play(attack(igor), &STUNS);
    assert_eq!(
        (table.conditions(orc), can_act(&table, orc)),
        (vec![ConditionKind::Stun], false)
    );
    assert_eq!(
        table.next_round(),
        [Event::Round { round: 2 }, Event::StunEnds]
    );
}

#[test]
fn a_stun_after_its_turn_costs_the_next_round_alone() {
    let (mut table, igor, orc) = stunning();
    table.play(attack(orc), &[1]);
    table.play(attack(igor), &STUNS);
    let each_round = [(); 2].map(|()| {
        table.next_round();
        can_act(&table, orc)
    });
    assert_eq!(each_round, [false, true]);
}

#[test]
fn every_round_reaches_the_clock() {
    let (mut table, _) = Table::with_party();
    let start = table.campaign().time;
    for rounds in [0, 3] {
        table.band_of("classic/orc", 1, 4);
        (0..rounds).for_each(|_| _ = table.next_round());
        table.roll(Command::EndFight { lair: false });
        assert_eq!(table.campaign().time - start, Span(10 * rounds));
    }
}

#[test]
fn the_surprised_lose_one_round_unless_the_referee_allows_it() {
    let (mut table, _) = Table::with_party();
    let (band, _) = table.band_of("classic/orc", 2, 4);
    let attack = full_attack(Attackers::Band { band, most: None });
    table.play(Command::RollSurprise, &[6, 1]);
    table.next_round();
    assert_eq!(
        table.halted(attack.clone()),
        Halt::Forbidden(Refusal::Surprised {
            name: Words::new("Orc 1", "Orco 1")
        })
    );
    table.next_round();
    assert_eq!(table.play(attack, &[1, 1]), [Event::Misses { count: 2 }]);
}

#[test]
fn a_disarm_costs_an_attack_and_takes_no_claws() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.set_rules(|rules| rules.threshold_disarms = true);
    let (orc, wolf) = (
        table.band_of("classic/orc", 1, 99).1[0],
        table.band_of("classic/normal_wolf", 1, 99).1[0],
    );
    for foe in [orc, wolf] {
        table.play(
            Command::Attack {
                clash: table.clash(Fighter::Character(igor), foe),
            },
            &STUNS,
        );
    }
    assert_eq!(
        [orc, wolf].map(|foe| table.conditions(foe)),
        [vec![ConditionKind::Disarmed], vec![]]
    );
    assert_eq!(table.play(attack(orc), &[]), [Event::PicksUpWeapon]);
    assert_eq!(table.conditions(orc), []);
}

#[test]
fn a_killing_blow_earns_an_attack_on_a_new_target_which_does_not_chain() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    table.set_rules(|rules| rules.threshold_extra_attack = true);
    table.band_of("classic/orc", 3, 1);
    let igor = Fighter::Character(igor);
    let is_owed = [(); 2].map(|()| {
        assert_eq!(
            count(&table.play(attack(igor), &[17, 1]), EventKind::Slain),
            1
        );
        table.campaign().stance(table.creature(igor)).extra_attack
    });
    assert_eq!(is_owed, [true, false]);
}

#[test]
fn the_dead_do_not_attack_and_their_torches_burn_out() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    table.play(
        Command::Light {
            who,
            fuel: Supply::Torch,
        },
        &[],
    );
    table.edit(who, Edit::Dead(true));
    let (wielding, target) = (
        table.character(who).wieldings()[0],
        Target::unknown(table.rules()),
    );
    let dead = Halt::Refused(Refusal::Dead {
        name: "Igor".into(),
    });
    assert_eq!(
        table.halted(Command::Strike {
            monster: None,
            who,
            wielding,
            situational: 0,
            target
        }),
        dead
    );
    assert_eq!(
        table.advance(Span::hours(2))[1..],
        [Event::LightGoesOut {
            name: name("classic/item-torch")
        }]
    );
}

#[test]
fn a_rounds_results_are_those_since_it_began() {
    let (mut table, igor, _) = stunning();
    table.play(attack(igor), &[1]);
    table.next_round();
    table.play(attack(igor), &[2]);
    table.play(attack(igor), &[3]);
    table.session.undo();
    assert_eq!(table.campaign().round_results().count(), 2);
}

fn afflict(
    table: &mut Table,
    fighter: Fighter,
    kind: ConditionKind,
    lasts: Option<Span>,
) -> Vec<Event> {
    let name = Words::default();
    table.play(
        Command::AddCondition {
            fighter,
            kind,
            name,
            lasts,
        },
        &[],
    )
}

fn has_acted(table: &Table, fighter: Fighter) -> bool {
    table.campaign().stance(table.creature(fighter)).acted
}

fn hasted() -> (Table, Fighter, Command) {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (igor, orc) = (
        Fighter::Character(igor),
        table.band_of("classic/orc", 1, 99).1[0],
    );
    afflict(&mut table, igor, ConditionKind::Hasted, None);
    let clash = table.clash(igor, orc);
    (table, igor, Command::Attack { clash })
}

#[test]
fn the_hasted_have_acted_after_their_second_blow_in_each_round() {
    let (mut table, igor, blow) = hasted();
    for _ in 0..2 {
        let after_each = [(); 2].map(|()| {
            table.play(blow.clone(), &[2]);
            has_acted(&table, igor)
        });
        assert_eq!(after_each, [false, true]);
        table.next_round();
    }
}

#[test]
fn a_whole_turn_makes_only_the_blows_that_are_left() {
    let (mut table, igor, blow) = hasted();
    table.play(blow, &[2]);
    assert!(table.fight().is_under_way());
    let events = table.play(attack(igor), &[2, 2]);
    assert_eq!(
        (count(&events, EventKind::Missed), has_acted(&table, igor)),
        (1, true)
    );
}

#[test]
fn an_extra_attack_is_no_blow_of_the_routine() {
    let (mut table, igor, blow) = hasted();
    table.set_rules(|rules| rules.threshold_extra_attack = true);
    table.play(blow.clone(), &[17, 1]);
    table.play(attack(igor), &[2]);
    assert!(!has_acted(&table, igor));
    table.play(blow, &[2]);
    assert!(has_acted(&table, igor));
}

#[test]
fn a_monster_goes_on_from_its_claw_but_never_bites_twice() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let (band, trolls) = table.band_of("classic/troll", 2, 30);
    let arms = table.creature(trolls[0]).arms();
    for (troll, arms) in trolls.into_iter().zip(arms) {
        let clash = Clash::new(troll, arms, Fighter::Character(igor));
        table.play(Command::Attack { clash }, &[1]);
    }
    let rest = full_attack(Attackers::Band { band, most: None });
    assert_eq!(table.play(rest, &[1, 1]), [Event::Misses { count: 2 }]);
}

#[test]
fn a_short_time_is_told_in_rounds() {
    let (mut table, igor, _) = stunning();
    let told = [Span(30), Span(35), Span::MINUTE * 10]
        .map(|span| afflict(&mut table, igor, ConditionKind::Blind, Some(span)).pop());
    let expected = [
        Event::LastsRounds { rounds: 3 },
        Event::Lasts { span: Span(35) },
        Event::Lasts {
            span: Span::MINUTE * 10,
        },
    ];
    assert_eq!(told, expected.map(Some));
}

#[test]
fn acting_twice_in_a_round_is_for_the_referee_to_allow() {
    let (mut table, party) = Table::with_party();
    let foe = table.muster("classic/red_dragon", "1")[0];
    let breathe = using(Origin::Ability { foe }, &[]);
    let bite = full_attack(Attackers::One(Fighter::Foe(foe)));
    let clash = table.clash(Fighter::Foe(foe), Fighter::Character(party.igor));
    table.roll(breathe.clone());
    for again in [breathe.clone(), bite.clone(), Command::Attack { clash }] {
        assert!(matches!(
            table.halted(again),
            Halt::Forbidden(Refusal::HasActed { .. })
        ));
    }
    assert!(table.overrule(breathe).contains(&Event::Overruled));
    table.roll(Command::NextRound);
    let dice = table.typed(&[1, 1, 1]);
    let events = table.attempt(&crate::support::attempt(bite, dice));
    assert_eq!(count(&events, EventKind::Missed), 3);
}
