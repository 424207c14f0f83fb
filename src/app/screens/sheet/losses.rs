//! Entering a loss in the ledger.

use crate::app::prelude::*;
use six_twenties::rules::hit_points::{Layer, Loss, WOUND_CAPS, drain_points};
use six_twenties::units::Span;

pub fn drain(id: Id) {
    dialog::edit(
        t!("Energy drain"),
        Loss::new(Layer::Drain, 1),
        move |form| {
            let hit = |saved: Option<bool>| Command::Drain {
                target: id,
                levels: form.value.amount,
                saved,
                cause: form.value.cause.clone(),
            };
            let entries = fields()
                .kid(words(t!("Drained by"), part!(form.cause)))
                .kid(stepper(
                    t!("Levels it would drain"),
                    part!(form.amount),
                    1..=10,
                ));
            let known = buttons()
                .kid(
                    button(t!(
                        "Saved: {0} points",
                        drain_points(true) * form.value.amount
                    ))
                    .does(hit(Some(true))),
                )
                .kid(
                    button(t!(
                        "Failed: {0} points",
                        drain_points(false) * form.value.amount
                    ))
                    .does(hit(Some(false))),
                );
            stack()
                .kid(entries)
                .kid(
                    action(Icon::Dice, t!("Save against death"))
                        .primary()
                        .does(hit(None)),
                )
                .kid(known)
        },
    );
}

pub fn add(id: Id, layer: Layer) {
    let (title, amount) = match layer {
        Layer::Wound => (t!("Wound"), WOUND_CAPS[0]),
        Layer::Wasting => (t!("Wasting"), 1),
        _ => (t!("Curse"), 1),
    };
    dialog::edit(title, (Loss::new(layer, amount), None), move |draft| {
        let (
            form,
            (
                Loss {
                    amount,
                    hardship,
                    cause,
                    ..
                },
                days,
            ),
        ) = (part!(draft.0), (*draft.value).clone());
        let lose = Command::Lose {
            target: id,
            layer: form.value.layer,
            amount,
            hardship,
            cause,
            lasts: days.map(Span::days),
        };
        // Left blank, it lasts until it is cured.
        let ending = |label: Text| optional_stepper(label, part!(draft.1), 1..=9_999, 7);
        let particulars = match layer {
            Layer::Wasting => fields()
                .kid(stepper(t!("HP lost"), part!(form.amount), 1..=9_999))
                .kid(menu(t!("Cause"), part!(form.hardship))),
            Layer::Wound => wound(&form).kid(ending(t!("Days to heal"))),
            _ => curse(&form).kid(ending(t!("Days, if it ends"))),
        };
        stack()
            .kid(particulars.kid(words(t!("Reason"), part!(form.cause)).wide()))
            .kid(button(t!("Enter it in the ledger")).primary().does(lose))
    });
}

fn wound(form: &Form<Loss>) -> Node {
    let usual = WOUND_CAPS
        .iter()
        .position(|cap| *cap == form.value.amount)
        .unwrap_or(usize::MAX);
    let caps = WOUND_CAPS.iter().map(|cap| join!("{0}%", *cap)).collect();
    fields()
        .kid(segments(
            t!("Usual caps"),
            caps,
            form.part(usual, |loss, place| loss.amount = WOUND_CAPS[place]),
        ))
        .kid(number(t!("Wound cap (%)"), part!(form.amount), 1..=99))
}

fn curse(form: &Form<Loss>) -> Node {
    const LAYERS: [Layer; 2] = [Layer::FlatCurse, Layer::PercentCurse];
    let layer = form.part(usize::from(form.value.layer == LAYERS[1]), |loss, place| {
        loss.layer = LAYERS[place]
    });
    fields()
        .kid(segments(
            t!("It takes away"),
            vec![t!("Hit points"), t!("A percentage")],
            layer,
        ))
        .kid(stepper(
            t!("Amount"),
            part!(form.amount),
            1..=form.value.layer.largest(),
        ))
}
