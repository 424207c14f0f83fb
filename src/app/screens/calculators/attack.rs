use super::calculator;
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::analysis::attack::{self, AttackCase};
use six_twenties::content::library::Library;
use six_twenties::rules::critical::{Armour, CriticalEffect, WeaponType};

use crate::app::widgets::strip::strip;

pub fn view() -> Node {
    let inputs = fields()
        .kid(stepper(
            t!("Level bonus"),
            input::number("level-bonus", 0),
            MODIFIER,
        ))
        .kid(stepper(
            t!("Personal bonus"),
            input::number("bonus", 0),
            MODIFIER,
        ))
        .kid(notation(t!("Damage"), input::text("damage", "1d8")))
        .kid(menu(
            t!("Weapon type"),
            input::term("weapon", WeaponType::Slashing),
        ))
        .kid(stepper(
            t!("Target AC (ascending)"),
            input::number("ac", 10),
            MODIFIER,
        ))
        .kid(stepper(
            t!("Situational"),
            input::number("modifier", 0),
            MODIFIER,
        ))
        .kid(choice(
            t!("Target’s armour"),
            input::term("armour", Armour::None),
        ))
        .kid(toggle(t!("Helmet"), input::yes("helmet", true)))
        .kid(stepper(
            t!("Repeated 20s"),
            input::number("twenties", 6),
            1..=7,
        ))
        .kid(
            menu(
                t!("Critical effect"),
                input::term("effect", CriticalEffect::DoubleDice),
            )
            .wide(),
        );
    // The shipped tables alone, so that a link gives everyone the same figures.
    let shipped = Library {
        shipped: packs::loaded(),
        ..Library::default()
    };
    let results = attack::work_out(&link(), &shipped).map(
        |AttackCase {
             attack,
             target,
             rules,
             figures,
         }| {
            (
                figures,
                strip(
                    &attack,
                    &target,
                    &rules,
                    Command::TryAttack {
                        attack: attack.clone(),
                        target,
                        rules: Arc::new(rules.clone()),
                    },
                ),
            )
        },
    );
    if matches!(results, Err(Refusal::NotInLibrary(_))) {
        return screen(t!("Attack@noun")).kid(packs::status());
    }
    calculator(t!("Attack@noun"), fill, inputs, results)
}

fn fill(character: &Character) -> Option<Link> {
    let attack = character
        .attack(*character.wieldings().first()?, 0, &rules())
        .ok()?;
    Some(attack::link_for((*link()).clone(), &attack, &rules()))
}
