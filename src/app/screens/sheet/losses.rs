//! Entering a loss in the ledger.

use crate::app::prelude::*;
use crate::app::screens::table::conditions::ahead;
use six_twenties::campaign::commands::hit_points::HitPoints;
use six_twenties::rules::hit_points::{DRAIN_ON_A_SAVE, DRAIN_PER_HIT, Layer, Loss, WOUND_CAPS};
use six_twenties::rules::time::DAY;

pub fn drain(id: Id) {
    dialog::edit(t!("Energy drain"), Loss::new(Layer::Drain, 1), move |form| {
        let hit = |saved: Option<bool>| {
            HitPoints::Drain { levels: form.value.amount, saved, cause: form.value.cause.clone() }.by(id)
        };
        let entries = fields().kid(words(t!("Drained by"), part!(form.cause))).kid(stepper(
            t!("Levels it would drain"),
            part!(form.amount),
            1..=10,
        ));
        let known = buttons()
            .kid(button(t!("Saved: {0} points", DRAIN_ON_A_SAVE * form.value.amount)).does(hit(Some(true))))
            .kid(button(t!("Failed: {0} points", DRAIN_PER_HIT * form.value.amount)).does(hit(Some(false))));
        stack().kid(entries).kid(action(Icon::Dice, t!("Save against death")).primary().does(hit(None))).kid(known)
    });
}

pub fn add(id: Id, layer: Layer) {
    let (title, amount) = match layer {
        Layer::Wound => (t!("Wound"), WOUND_CAPS[0]),
        Layer::Wasting => (t!("Wasting"), 1),
        _ => (t!("Curse"), 1),
    };
    dialog::edit(title, Loss::new(layer, amount), move |form| {
        let particulars = match layer {
            Layer::Wasting => fields()
                .kid(stepper(t!("HP lost"), part!(form.amount), 1..=9_999))
                .kid(menu(t!("Cause"), part!(form.hardship))),
            Layer::Wound => wound(&form).kid(ending(t!("Days to heal"), &form)),
            _ => curse(&form).kid(ending(t!("Days, if it ends"), &form)),
        };
        stack()
            .kid(particulars.kid(words(t!("Reason"), part!(form.cause)).wide()))
            .kid(button(t!("Enter it in the ledger")).primary().does(HitPoints::Lose((*form.value).clone()).by(id)))
    });
}

fn wound(form: &Form<Loss>) -> Node {
    let usual = WOUND_CAPS.iter().position(|cap| *cap == form.value.amount).unwrap_or(usize::MAX);
    let caps = WOUND_CAPS.iter().map(|cap| join!("{0}%", *cap)).collect();
    fields()
        .kid(segments(t!("Usual caps"), caps, form.part(usual, |loss, place| loss.amount = WOUND_CAPS[place])))
        .kid(number(t!("Wound cap (%)"), part!(form.amount), 1..=99))
}

fn curse(form: &Form<Loss>) -> Node {
    const LAYERS: [Layer; 2] = [Layer::FlatCurse, Layer::PercentCurse];
    let layer = form.part(usize::from(form.value.layer == LAYERS[1]), |loss, place| loss.layer = LAYERS[place]);
    fields().kid(segments(t!("It takes away"), vec![t!("Hit points"), t!("A percentage")], layer)).kid(stepper(
        t!("Amount"),
        part!(form.amount),
        1..=form.value.layer.largest(),
    ))
}

/// Left blank, it lasts until it is cured.
fn ending(label: Text, form: &Form<Loss>) -> Node {
    let days = form.part(form.value.until.map(|until| (until - campaign().time) / DAY), |loss, days| {
        loss.until = ahead(days, DAY)
    });
    optional_stepper(label, days, 1..=9_999, 7)
}
