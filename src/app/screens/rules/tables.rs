//! Rule tables, drawn from the core so that they cannot drift from it.

use crate::app::prelude::*;
use six_twenties::dice::Expression;
use six_twenties::rules::attack::{Progression, classic_table};
use six_twenties::rules::critical::{Armour, CriticalEffect, CriticalSystem, WeaponType};
use six_twenties::rules::hit_dice::{HitDice, HitDie, Method};
use six_twenties::rules::skills::Skill;
use six_twenties::rules::training::Way;
use six_twenties::rules::wilderness::{Density, Terrain};
use six_twenties::units::{Level, Span};

pub fn of(section: &str) -> Node {
    match section {
        "training" => stack().kid(ways()).kid(trained_dice()),
        "attacks" => stack().kid(attack_table()).kid(level_bonuses()),
        "criticals" => critical_ranges(),
        "critical-effects" => stack().kid(critical_effects()).kid(our_tables()),
        "death" => our_tables(),
        "casting" => crate::app::screens::calculators::spell_points::levels(),
        "skills" => skill_bases(),
        "wilderness" => stack().kid(lands()).kid(breeds()),
        _ => nothing(),
    }
}

fn ways() -> Node {
    let line = |way: &Way| {
        vec![
            text(way),
            text(&way.rate().0.count(Span::DAY)),
            text(&way.rate().1),
        ]
    };
    card(t!("Cost for each level")).kid(table(
        &[t!("Way"), t!("Days"), t!("Gold")],
        Way::VARIANTS.iter().map(line).collect(),
    ))
}

fn trained_dice() -> Node {
    let line = |die: &HitDie| {
        let dice = HitDice {
            die: *die,
            count: 1,
            constitution: 0,
            flat: 0,
        };
        vec![
            text(die),
            dice.rolled(1, Method::Floored).to_string().into(),
            dice.rolled(1, Method::Trained).to_string().into(),
        ]
    };
    card(t!("Trained dice")).kid(table(
        &[t!("Hit die"), text(&Way::Alone), text(&Way::Expert)],
        HitDie::VARIANTS.iter().map(line).collect(),
    ))
}

pub fn attack_table() -> Node {
    let (twenties, first) = (rules().twenties, input::number("thac0", 20));
    let thac0s = (0..6).map(|step| *first.value - step);
    let head = [t!("AC")]
        .into_iter()
        .chain(thac0s.clone().map(|thac0| text(&thac0)))
        .collect::<Vec<_>>();
    let line = |ac: i64| {
        [text(&ac)]
            .into_iter()
            .chain(
                thac0s
                    .clone()
                    .map(|thac0| text(&classic_table(thac0, ac, twenties))),
            )
            .collect()
    };
    card(t!("The classic attack table"))
        .kid(hint(t!("The number needed, by descending AC (rows) and THAC0 (columns), with 20 repeated {0} {0:time|times}. The table is ours, printed from the rule.", twenties)))
        .kid(stepper(t!("First THAC0"), first.clone(), -20..=30))
        .kid(table(&head, (-10..=10).map(line).collect()))
}

fn level_bonuses() -> Node {
    let line = |level: i64| {
        [text(&level)]
            .into_iter()
            .chain(
                Progression::VARIANTS
                    .iter()
                    .map(|class| signed(class.level_bonus(Level(level)))),
            )
            .collect()
    };
    card(t!("Level bonus")).kid(table(
        &[vec![t!("Level")], names::<Progression>()].concat(),
        (1..=20).map(line).collect(),
    ))
}

fn critical_ranges() -> Node {
    let range = |armour: &Armour, helmet: bool| {
        critical_range(CriticalSystem::Helmets.range(*armour, helmet))
    };
    let lines = Armour::VARIANTS
        .iter()
        .map(|armour| vec![text(armour), range(armour, true), range(armour, false)]);
    card(t!("Critical range")).kid(table(
        &[
            t!("Armour"),
            t!("Simple, or with a helmet"),
            t!("Bare head"),
        ],
        lines.collect(),
    ))
}

fn critical_effects() -> Node {
    let sword = Expression::dice(1, 8);
    let line = |effect: &CriticalEffect| {
        let damage = WeaponType::VARIANTS
            .iter()
            .map(|weapon| Text::from(effect.damage(&sword, *weapon).to_string()));
        [text(&effect.id())].into_iter().chain(damage).collect()
    };
    let head = [vec![t!("Effect")], names::<WeaponType>()].concat();
    card(t!("A critical with 1d8")).kid(table(
        &head,
        CriticalEffect::VARIANTS[..3].iter().map(line).collect(),
    ))
}

fn skill_bases() -> Node {
    let line = |skill: &Skill| {
        vec![
            text(skill),
            join!("{0}%", skill.base()),
            text(&skill.ability()),
        ]
    };
    card(t!("Skills")).kid(table(
        &[t!("Skill"), t!("Base"), t!("Ability")],
        Skill::VARIANTS.iter().map(line).collect(),
    ))
}

fn our_tables() -> Node {
    link_button(
        "#/tables".into(),
        Icon::Tables,
        t!("Our critical and death tables"),
    )
}

fn lands() -> Node {
    let wilderness = &rules().wilderness;
    let line = |density: &Density| {
        let land = wilderness.land_of(*density);
        let terrains: Vec<Terrain> = Terrain::VARIANTS
            .iter()
            .copied()
            .filter(|each| wilderness.density(*each) == *density)
            .collect();
        vec![
            terms(&terrains),
            text(&land.lairs.0),
            text(&land.target),
            signed(land.from_the_air),
            text(&land.encounter),
        ]
    };
    let head = [
        t!("Terrain"),
        t!("Lairs"),
        "d20".into(),
        t!("Air"),
        "d12".into(),
    ];
    card(t!("Searching a hex")).kid(table(&head, Density::VARIANTS.iter().map(line).collect())).kid(hint(t!("The lairs of a wild hex, the search target, its bonus from the air, and the highest face that brings an encounter.")))
}

fn breeds() -> Node {
    let breeds = &rules().wilderness.breeds;
    let lines = breeds.iter().map(|breed| {
        vec![
            text(&breed.kind),
            signed(breed.trainability),
            text(&breed.years),
            text(&breed.price),
        ]
    });
    card(t!("Taming"))
        .kid(table(
            &[
                t!("Kind"),
                t!("Trainability"),
                t!("Years"),
                t!("Price a hit die"),
            ],
            lines.collect(),
        ))
        .kid(link_button(
            "#/settings".into(),
            Icon::Settings,
            t!("Change these numbers"),
        ))
}
