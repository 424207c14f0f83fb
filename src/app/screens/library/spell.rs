//! A spell's page, and its editor.

use crate::app::prelude::*;
use crate::app::widgets::prose::{facts, prose};
use six_twenties::content::spell::Spell;
use six_twenties::units::Gold;

pub fn describe(spell: &Spell) -> Node {
    let particulars = facts(&[
        (
            t!("Level"),
            listed(&[text(&spell.level), terms(&spell.lists)], " · "),
        ),
        (t!("Range"), text(&spell.range)),
        (t!("Duration"), text(&spell.duration)),
        (
            t!("Components"),
            listed(
                &[
                    terms(&spell.components),
                    if spell.cost > Gold::ZERO {
                        t!("{0} gp", spell.cost)
                    } else {
                        "".into()
                    },
                ],
                ", ",
            ),
        ),
        (t!("Reversed"), text(&spell.reversed)),
    ]);
    stack().kid(particulars).kid(prose(&spell.text))
}

pub fn page(spell: &Arc<Spell>) -> Node {
    describe(spell).kid(super::for_each_character(t!("Teach it to"), &|who| {
        Command::Learn {
            who,
            spell: spell.clone(),
        }
    }))
}

pub fn editor(form: &Form<Spell>) -> Node {
    fields()
        .kid(words(t!("Name"), part!(form.name)).wide())
        .kid(stepper(t!("Spell level"), part!(form.level.0), 0..=9))
        .kid(words(t!("Reversed"), part!(form.reversed)))
        .kid(words(t!("Range"), part!(form.range)))
        .kid(words(t!("Duration"), part!(form.duration)))
        .kid(amount(t!("On the clock it lasts"), part!(form.lasts)))
        .kid(menu(t!("Unit"), part!(form.unit)))
        .kid(number(
            t!("More for each caster level"),
            part!(form.lasts_per_level),
            AMOUNT,
        ))
        .kid(number(t!("Materials (gp)"), part!(form.cost.0), FORTUNE))
        .kid(several(t!("Lists"), part!(form.lists)))
        .kid(several(t!("Components"), part!(form.components)))
        .kid(description(part!(form.text)))
}
