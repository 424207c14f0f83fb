//! Why the maximum is what it is.

use super::{details, field, losses, open_on};
use crate::app::prelude::*;
use six_twenties::engine::Edit;
use six_twenties::rules::hit_points::{Hardship, Layer, Loss, Reckoning};

pub fn open(id: Id) {
    open_on(id, t!("Hit-point ledger"), view);
}

fn view(character: &Arc<Character>) -> Node {
    let (id, rules) = (character.id, rules());
    let entries = character
        .hit_points
        .losses
        .iter()
        .map(|loss| loss_entry(character, loss));
    let restore = || {
        let gain = character.gain_from_restoration(&rules);
        button(t!("Restoration: {0} HP back", gain)).does(Command::Restoration { target: id })
    };
    let add =
        |label: Text, layer: Layer| action(Icon::Add, label).tap(move || losses::add(id, layer));
    stack()
        .kid(steps(&character.reckon(&rules)))
        .kid(list().kids(entries))
        .when(character.hit_points.drain() > 0, restore)
        .when(character.hit_points.total(Layer::Wasting) > 0, || {
            hint(t!(
                "Wasting is cured by intensive training. Striking it out is the referee’s call."
            ))
        })
        .when(rules.losses, || {
            buttons()
                .kid(add(t!("Wasting"), Layer::Wasting))
                .kid(add(t!("Wound"), Layer::Wound))
                .kid(add(t!("Curse"), Layer::FlatCurse))
        })
        .kid(
            fields()
                .kid(details::full_hit_points(character))
                .kid(number(
                    t!("Current HP"),
                    field(
                        character,
                        character.hit_points.current,
                        Edit::CurrentHitPoints,
                    ),
                    AMOUNT,
                )),
        )
        .kid(fold(t!("Compare the remedies")).kid(super::remedies::comparison(character)))
        .kid(fold(t!("Maximum HP over game time")).kid(super::history::chart(character)))
}

pub fn steps(reckoning: &Reckoning) -> Node {
    let mut lines = vec![vec![
        t!("Hit dice, Constitution and flat HP"),
        "".into(),
        text(&reckoning.full),
    ]];
    let mut before = reckoning.full;
    for (label, after) in [
        (t!("Wasting"), reckoning.base),
        (t!("Energy drain"), reckoning.drained),
        (t!("Curses"), reckoning.cursed),
    ] {
        if after != before {
            lines.push(vec![label, signed(after - before), text(&after)]);
        }
        before = after;
    }
    if let Some(cap) = reckoning.wound_cap {
        let label = if cap < before {
            t!("Wound: capped at {0}", cap)
        } else {
            t!("Wound: its cap of {0} changes nothing", cap)
        };
        lines.push(vec![
            label,
            signed(reckoning.maximum - before),
            text(&reckoning.maximum),
        ]);
    }
    lines.push(vec![
        t!("Maximum (in theory {0})", reckoning.theoretical),
        "".into(),
        text(&reckoning.maximum),
    ]);
    table(&[t!("Layer"), t!("Change"), t!("HP")], lines).class("sum")
}

fn loss_entry(character: &Character, loss: &Loss) -> Node {
    let title = match loss.layer {
        Layer::Wasting => t!("Wasting −{0}", loss.amount),
        Layer::Drain => t!("Drained {0}%", loss.amount),
        Layer::PercentCurse => t!("Curse −{0}%", loss.amount),
        Layer::FlatCurse => t!("Curse −{0} HP", loss.amount),
        Layer::Wound => t!("Wound, cap {0}%", loss.amount),
    };
    let gain = character.gain_from_curing(loss.id, &rules());
    let mut detail = vec![text(&loss.cause)];
    detail.extend((loss.hardship != Hardship::Other).then(|| text(&loss.hardship)));
    detail.push(date(loss.time));
    detail.extend(loss.until.map(|until| t!("ends {0}", date(until))));
    detail.push(t!("a cure gives back {0} HP", gain));
    let cure = match loss.layer {
        Layer::Wasting | Layer::Drain => t!("Strike out"),
        _ => t!("Cure"),
    };
    entry(title, listed(&detail, " · ")).kid(button(cure).does(Command::Cure {
        target: character.id,
        loss: loss.id,
    }))
}
