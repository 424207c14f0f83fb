//! Hit points, and the buttons that change them.

use super::{ledger, losses, name};
use crate::app::prelude::*;
use crate::app::screens::table::conditions::{affliction_name, effect_badge};
use crate::app::widgets::keypad;
use six_twenties::rules::hit_points::Layer;

pub fn view(character: &Character) -> Node {
    let (current, maximum) = (character.hit_points.current, character.maximum(&rules()));
    let total = div("hit-points")
        .kid(tag("b", text(&current)).set("data-hp", "current"))
        .kid(tag("span", "/".into()))
        .kid(maximum_button(character));
    el("section")
        .class("card vitals")
        .label(t!("Hit points"))
        .kid(row().kid(total).kid(conditions(character)))
        .kid(gauge(current, maximum))
        .kid(changes(character))
}

pub fn maximum_button(character: &Character) -> Node {
    let (id, maximum) = (character.id, character.maximum(&rules()));
    let button = bare_button("maximum").label(t!("Maximum {0} HP: show why", maximum));
    button
        .kid(tag("span", text(&maximum)).set("data-hp", "maximum"))
        .say(" ".into())
        .kid(tag("small", t!("HP")))
        .tap(move || ledger::open(id))
}

type Change = (Icon, Text, Box<dyn Fn()>);

fn all_changes(character: &Character) -> Vec<Change> {
    let id = character.id;
    let change = |icon: Icon, verb: Text, command: fn(Id, i64) -> Command| -> Change {
        let title = join!("{0} · {1}", name(character), verb);
        (
            icon,
            verb.clone(),
            Box::new(move || {
                keypad::ask_amount(
                    title.clone(),
                    verb.clone(),
                    Rc::new(move |amount| store::act(command(id, amount))),
                )
            }),
        )
    };
    let mut changes = vec![
        change(Icon::Damage, t!("Damage"), |target, amount| {
            Command::Damage { target, amount }
        }),
        change(Icon::Heal, t!("Heal"), |target, amount| Command::Heal {
            target,
            amount,
        }),
    ];
    if rules().losses {
        changes.push((
            Icon::Drain,
            t!("Drain"),
            Box::new(move || losses::drain(id)),
        ));
    }
    changes
}

fn changes(character: &Character) -> Node {
    buttons().class("tight").kids(
        all_changes(character)
            .into_iter()
            .map(|(icon, verb, change)| action(icon, verb).tap(change)),
    )
}

/// Damage and healing, for a row with little room.
pub fn change_icons(character: &Character) -> Vec<Node> {
    let icon = |(icon, verb, change): Change| {
        icon_button(icon, join!("{0}: {1}", verb, name(character)))
            .class("boxed")
            .tap(change)
    };
    all_changes(character)
        .into_iter()
        .take(2)
        .map(icon)
        .collect()
}

/// Drain shows even when it has not yet moved the maximum.
pub fn conditions(character: &Character) -> Node {
    let ledger = &character.hit_points;
    let any = |layer: Layer| ledger.total(layer) > 0;
    el("span")
        .class("badges")
        .when(character.dead, || {
            el("span")
                .class("badge")
                .kid(Icon::Dead.node())
                .say(t!("Dead"))
        })
        .when(any(Layer::Drain), || {
            badge(t!("Drained {0}%", ledger.drain()))
        })
        .when(any(Layer::Wasting), || {
            badge(t!("Wasting −{0}", ledger.total(Layer::Wasting)))
        })
        .when(any(Layer::Wound), || badge(t!("Wound")))
        .when(any(Layer::FlatCurse) || any(Layer::PercentCurse), || {
            badge(t!("Curse"))
        })
        .when(character.spellbook.silenced, || badge(t!("Silenced")))
        .when(character.spellbook.bound, || badge(t!("Bound")))
        .kids(
            character
                .life
                .afflictions
                .iter()
                .map(|each| badge(affliction_name(each))),
        )
        .kids(character.life.conditions.iter().map(effect_badge))
}
