//! Timed effects and afflictions.

use crate::app::prelude::*;
use six_twenties::campaign::commands::{fight::Fighting, routine::Routine};
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::life::{Affliction, Effect, EffectKind};
use six_twenties::rules::hit_points::Hardship;
use six_twenties::rules::time::{DAY, Unit};

pub fn time_left(until: Option<i64>) -> Text {
    let round = rules().round_seconds;
    match until.map(|until| until - campaign().time) {
        None => t!("until ended"),
        Some(left) if left <= 12 * round => t!("{0} {0:round|rounds}", (left + round - 1) / round),
        Some(left) => duration(left),
    }
}

pub fn effect_name(effect: &Effect) -> Text {
    match effect.kind {
        EffectKind::Stun => t!("Stunned"),
        _ if effect.name.is_empty() => t!("Effect"),
        _ => text(&effect.name),
    }
}

pub fn effect_badge(effect: &Effect) -> Node {
    badge(join!("{0}, {1}", effect_name(effect), time_left(effect.until))).class("plain")
}

pub fn affliction_name(affliction: &Affliction) -> Text {
    if affliction.name.is_empty() { text(&affliction.hardship) } else { text(&affliction.name) }
}

/// The moment that lies so many units ahead, if a number was given.
pub fn ahead(count: Option<i64>, unit: i64) -> Option<i64> {
    count.map(|count| campaign().time + count * unit)
}

pub fn effects(fighter: Fighter, effects: &[Effect]) -> Node {
    let line = |(place, effect): (usize, &Effect)| {
        entry(effect_name(effect), time_left(effect.until))
            .kid(button(t!("End")).does_here(Fighting::EndEffect(fighter, place).command()))
    };
    let add = move || {
        dialog::edit(t!("Add an effect"), (Words::default(), Some(1), Unit::Round), move |form| {
            let (name, count, unit) = (*form.value).clone();
            let effect = Effect { name, until: ahead(count, rules().seconds(unit)), ..Effect::default() };
            let entries = fields()
                .kid(words(t!("Name"), part!(form.0)).wide())
                .kid(optional_stepper(t!("Lasts"), part!(form.1), 1..=999, 1))
                .kid(menu(t!("Unit"), part!(form.2)));
            stack()
                .kid(entries)
                .kid(button(t!("Add@verb")).primary().does(Fighting::AddEffect(fighter, effect).command()))
        });
    };
    stack()
        .kid(list().kids(effects.iter().enumerate().map(line)))
        .kid(action(Icon::Clock, t!("Add an effect")).tap(add))
}

pub fn affliction_list(character: &Character) -> Node {
    let line = |(place, each): (usize, &Affliction)| {
        entry(affliction_name(each), time_left(each.until))
            .kid(button(t!("End")).does_here(Routine::Relieve(place).by(character.id)))
    };
    list().kids(character.life.afflictions.iter().enumerate().map(line))
}

pub fn afflictions(character: &Character) -> Node {
    let id = character.id;
    stack()
        .kid(affliction_list(character))
        .when(rules().losses, || action(Icon::Sick, t!("Sickness or privation")).tap(move || afflict(id)))
}

pub fn afflict(id: Id) {
    dialog::edit(t!("Sickness or privation"), (Hardship::Disease, Words::default(), None), move |form| {
        let (hardship, name, days) = (*form.value).clone();
        let causes = &Hardship::ALL[Hardship::Disease.index()..];
        let cause =
            form.through(hardship.index() - Hardship::Disease.index(), Rc::new(|draft, place| draft.0 = causes[place]));
        let entries = fields()
            .kid(segments(t!("Cause"), causes.iter().map(|cause| text(cause)).collect(), cause))
            .kid(words(t!("Name"), part!(form.1)))
            .kid(optional_stepper(t!("Days, if it ends"), part!(form.2), 1..=9_999, 7));
        stack().kid(entries).kid(
            button(t!("It begins"))
                .primary()
                .does(Routine::Afflict(Affliction { hardship, name, until: ahead(days, DAY) }).by(id)),
        )
    });
}
