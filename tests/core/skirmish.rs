//! The skirmish, against another simulation, exact odds and the engine.

use crate::support::{Table, library};

use six_twenties::analysis::attack;
use six_twenties::analysis::link::Link;
use six_twenties::analysis::simulation::Simulation;
use six_twenties::analysis::skirmish::{Report, Skirmish};
use six_twenties::campaign::combat::Arms;
use six_twenties::campaign::encounter::Troop;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::refusal::Refusal;
use six_twenties::content::monster::{Monster, MonsterAttack};
use six_twenties::dice::{Asking, DiceError, DiceSource, Expression};
use six_twenties::engine::{Attempt, Clash, Command, apply};
use six_twenties::rules::critical::{Armour, CriticalEffect, WeaponType};
use six_twenties::units::{ArmourClass, roughly};
use std::collections::BTreeMap;

fn run(address: &str) -> Report {
    Skirmish::read(&Link::parse(address))
        .unwrap()
        .finish()
        .unwrap()
}

#[test]
fn the_reference_cases_are_within_their_margins() {
    #[derive(serde::Deserialize)]
    struct Case {
        link: String,
        estimates: BTreeMap<String, Estimate>,
    }
    #[derive(serde::Deserialize)]
    struct Estimate {
        mean: f64,
        deviation: f64,
    }
    let cases: Vec<Case> =
        serde_json::from_str(include_str!("../reference/estimates/skirmish.json")).unwrap();
    assert_eq!(cases.len(), 4);
    for Case { link, estimates } in cases {
        let report = run(&link);
        let fights = report.with_rules.wins.fights as f64;
        assert_eq!(fights, 100_000.0);
        for (name, value) in report.figures() {
            let (Estimate { mean, deviation }, value) = (&estimates[&name], roughly(&value));
            assert!(
                (value - mean).abs() <= 5.0 * deviation / fights.sqrt() + 0.001,
                "{name} of {link} is {value}"
            );
        }
    }
}

/// The chance that a fighter still stands after 0, 1, 2 and more attacks.
fn survival(attack_link: &str, hit_points: usize) -> Vec<f64> {
    let case = attack::work_out(&Link::parse(attack_link), &library()).unwrap();
    let odds = case
        .attack
        .damage_odds(&case.target, &case.rules, Expression::odds)
        .unwrap();
    let chance = |damage: usize| roughly(&odds.chance(&|each| each == damage as i64));
    let chances = Vec::from_iter((0..hit_points).map(chance));
    let mut taken = vec![0.0; hit_points];
    taken[0] = 1.0;
    let after_another = |_| {
        let stands = taken.iter().sum();
        let total = |total: usize| {
            (0..=total)
                .map(|last| taken[total - last] * chances[last])
                .sum()
        };
        taken = (0..hit_points).map(total).collect();
        stands
    };
    (0..=100).map(after_another).collect()
}

#[test]
fn a_duel_agrees_with_its_exact_odds() {
    let b_stands = survival(
        "#/attack?level-bonus=2&bonus=3&damage=1d8+3&ac=24&armour=leather&effect=2",
        17,
    );
    let a_stands = survival(
        "#/attack?level-bonus=4&damage=1d10&weapon=piercing&ac=17&helmet=no&effect=2",
        30,
    );
    // If both would fall in one round, the coin decides.
    let win_in = |round: usize| {
        (b_stands[round - 1] - b_stands[round]) * (a_stands[round - 1] + a_stands[round]) / 2.0
    };
    let exact: f64 = (1..=100).map(win_in).sum();
    let rounds: f64 = (0..100)
        .map(|round| a_stands[round] * b_stands[round])
        .sum();
    let report = run(
        "#/skirmish?a-hp=30&a-level-bonus=2&a-bonus=3&a-damage=1d8+3&a-ac=17&a-helmet=no&b-hp=17&b-level-bonus=4\
        &b-damage=1d10&b-weapon=piercing&b-ac=24&b-armour=leather&effect=2&fights=50000",
    );
    let results = report.with_rules;
    assert!((0.2..0.8).contains(&exact), "{exact}");
    assert!((results.wins.rough_mean() - exact).abs() < 2.0 * results.wins.chance_margin());
    assert!((results.rounds.rough_mean() - rounds).abs() < 0.06);
}

#[test]
fn it_agrees_with_fights_played_through_the_engine() {
    let troop = |name: &str, number, hit_points, ac, armour, level_bonus, attack: MonsterAttack| {
        let monster = Monster {
            name: name.into(),
            ac: ArmourClass(ac),
            armour,
            level_bonus,
            attacks: vec![attack],
            ..Monster::plain()
        };
        Troop {
            hit_points: vec![hit_points],
            ..Troop::of(monster.into(), number)
        }
    };
    let spear = MonsterAttack {
        damage: "1d6-1".into(),
        weapon: WeaponType::Piercing,
        ..MonsterAttack::default()
    };
    let club = MonsterAttack {
        damage: "2d4".into(),
        weapon: WeaponType::Blunt,
        count: 2,
        ..MonsterAttack::default()
    };
    let troops = vec![
        troop("a", 3, 6, 16, Armour::Chain, 0, spear),
        troop("b", 1, 12, 16, Armour::Leather, 7, club),
    ];
    let mut table = Table::default();
    table.set_rules(|rules| rules.critical_effect = CriticalEffect::DieByWeapon);
    table.roll(Command::AddTroops { troops });

    let (fights, mut wins, mut chooser) = (600, 0, DiceSource::new(620, Asking::Never));
    for _ in 0..fights {
        let mut save = table.save().as_ref().clone();
        let standing = |save: &six_twenties::campaign::save::Save, side: usize| {
            let members = save.campaign.bands()[side].members.iter();
            Vec::from_iter(
                members
                    .filter(|foe| foe.hit_points > 0)
                    .map(|foe| Fighter::Foe(foe.id)),
            )
        };
        while !standing(&save, 0).is_empty() && !standing(&save, 1).is_empty() {
            let first = chooser.below(2);
            for side in [first, 1 - first] {
                let attack = save.campaign.bands()[side].monster.attacks[0].clone();
                for attacker in standing(&save, side).repeat(attack.count as usize) {
                    if let Some(&defender) = chooser.pick(&standing(&save, 1 - side)) {
                        let clash = Clash::new(attacker, Arms::Natural(attack.clone()), defender);
                        // Overruled, since nobody calls the rounds.
                        let attempt = Attempt {
                            overruled: true,
                            ..Attempt::new(Command::Attack { clash }, chooser.aside())
                        };
                        save = apply(&save, &attempt).unwrap().0;
                    }
                }
            }
        }
        wins += i32::from(standing(&save, 1).is_empty());
    }
    let report = run(
        "#/skirmish?a-number=3&a-hp=6&a-ac=16&a-armour=chain&a-damage=1d6-1&a-weapon=piercing&b-hp=12&b-ac=16\
        &b-armour=leather&b-level-bonus=7&b-damage=2d4&b-weapon=blunt&b-attacks=2&effect=3&fights=20000",
    );
    let played = f64::from(wins) / f64::from(fights);
    assert!(
        (report.with_rules.wins.rough_mean() - played).abs() < 0.06,
        "{played} against {report:?}"
    );
    assert!(
        (report.by_the_book.wins.rough_mean() - played).abs() > 0.12,
        "the rules matter here"
    );
}

#[test]
fn a_seed_fixes_the_figures_however_often_they_are_read() {
    let address = "#/skirmish?a-number=40&b-number=41&fights=2000&seed=7";
    let mut watched = Skirmish::read(&Link::parse(address)).unwrap();
    watched.step().unwrap();
    assert!((1..2000).contains(&watched.report().with_rules.wins.fights));
    assert_eq!(watched.finish().unwrap(), run(address));
    assert_ne!(run(address), run(&address.replace("seed=7", "seed=8")));
}

#[test]
fn nobody_wins_after_a_hundred_rounds() {
    let results = run("#/skirmish?a-damage=0&b-ac=10&a-ac=99&fights=100").with_rules;
    assert_eq!(
        (results.wins.sum, results.draws.sum, results.rounds.sum),
        (0, 100, 10_000)
    );
}

#[test]
fn inputs_past_the_limits_are_refused_by_name() {
    for input in [
        "a-number=501",
        "b-number=0",
        "b-attacks=13",
        "a-hp=0",
        "fights=99",
        "fights=1000001",
        "effect=4",
        "b-armour=silk",
        "seed=x",
    ] {
        let Err(Refusal::Invalid(invalid)) =
            Skirmish::read(&Link::parse(&format!("#/skirmish?{input}")))
        else {
            panic!("{input} was taken");
        };
        assert!(input.starts_with(&invalid.path[0].english));
    }
    let costly = Skirmish::read(&Link::parse("#/skirmish?a-damage=400d100"));
    assert_eq!(costly.err(), Some(DiceError::OddsTooCostly.into()));
}
