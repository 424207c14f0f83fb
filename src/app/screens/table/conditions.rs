//! Timed effects and afflictions.

use crate::app::prelude::*;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::life::{Affliction, Condition, ConditionKind};
use six_twenties::rules::hit_points::Hardship;
use six_twenties::units::{GameTime, Span, TimeUnit};

pub fn time_left(until: Option<GameTime>) -> Text {
    let round = rules().span_of(TimeUnit::Round);
    match until.map(|until| until - campaign().time) {
        None => t!("until ended"),
        Some(left) if left <= round * 12 => t!(
            "{0} {0:round|rounds}",
            (left + round - Span(1)).count(round)
        ),
        Some(left) => duration(left),
    }
}

pub fn effect_name(effect: &Condition) -> Text {
    match effect.kind {
        ConditionKind::Stun => t!("Stunned"),
        _ if effect.name.is_empty() => t!("Effect"),
        _ => text(&effect.name),
    }
}

pub fn effect_badge(effect: &Condition) -> Node {
    badge(join!(
        "{0}, {1}",
        effect_name(effect),
        time_left(effect.until)
    ))
    .class("plain")
}

pub fn affliction_name(affliction: &Affliction) -> Text {
    if affliction.name.is_empty() {
        text(&affliction.hardship)
    } else {
        text(&affliction.name)
    }
}

pub fn effects(fighter: Fighter, effects: &[Condition]) -> Node {
    let line = |effect: &Condition| {
        entry(effect_name(effect), time_left(effect.until)).kid(button(t!("End")).does_here(
            Command::EndCondition {
                fighter,
                condition: effect.id,
            },
        ))
    };
    let add = move || {
        dialog::edit(
            t!("Add an effect"),
            (Words::default(), Some(1), TimeUnit::Round),
            move |form| {
                let (name, count, unit) = (*form.value).clone();
                let lasts = count.map(|count| rules().span_of(unit) * count);
                let entries = fields()
                    .kid(words(t!("Name"), part!(form.0)).wide())
                    .kid(optional_stepper(t!("Lasts"), part!(form.1), 1..=999, 1))
                    .kid(menu(t!("Unit"), part!(form.2)));
                stack()
                    .kid(entries)
                    .kid(
                        button(t!("Add@verb"))
                            .primary()
                            .does(Command::AddCondition {
                                fighter,
                                name,
                                lasts,
                            }),
                    )
            },
        );
    };
    stack()
        .kid(list().kids(effects.iter().map(line)))
        .kid(action(Icon::Clock, t!("Add an effect")).tap(add))
}

pub fn affliction_list(character: &Character) -> Node {
    let line = |each: &Affliction| {
        entry(affliction_name(each), time_left(each.until)).kid(button(t!("End")).does_here(
            Command::Relieve {
                target: character.id,
                affliction: each.id,
            },
        ))
    };
    list().kids(character.life.afflictions.iter().map(line))
}

pub fn afflictions(character: &Character) -> Node {
    let id = character.id;
    stack()
        .kid(affliction_list(character))
        .when(rules().losses, || {
            action(Icon::Sick, t!("Sickness or privation")).tap(move || afflict(id))
        })
}

pub fn afflict(id: Id) {
    dialog::edit(
        t!("Sickness or privation"),
        (Hardship::Disease, Words::default(), None),
        move |form| {
            let (hardship, name, days) = (*form.value).clone();
            let causes = Hardship::AFFLICTIONS;
            let chosen = causes
                .iter()
                .position(|cause| *cause == hardship)
                .unwrap_or(0);
            let cause = form.part(chosen, |draft, place| {
                draft.0 = Hardship::AFFLICTIONS[place]
            });
            let entries = fields()
                .kid(segments(
                    t!("Cause"),
                    causes.iter().map(|cause| text(cause)).collect(),
                    cause,
                ))
                .kid(words(t!("Name"), part!(form.1)))
                .kid(optional_stepper(
                    t!("Days, if it ends"),
                    part!(form.2),
                    1..=9_999,
                    7,
                ));
            stack()
                .kid(entries)
                .kid(button(t!("It begins")).primary().does(Command::Afflict {
                    target: id,
                    hardship,
                    name,
                    lasts: days.map(Span::days),
                }))
        },
    );
}
