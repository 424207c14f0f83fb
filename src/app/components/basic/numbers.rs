//! Fields for whole numbers.

use super::buttons::IconButton;
use super::fields::{Field, Input};
use super::icon::Icon;
use crate::app::i18n::figures::hundredths;
use crate::app::state::prelude::*;
use six_twenties::units::{Copper, read_price};
use six_twenties::units::{Level, read_quantity};
use std::ops::RangeInclusive;

/// Hit dice and levels.
pub const LEVEL: RangeInclusive<i64> = 0..=Level::HIGHEST.0;

/// What may be typed after a number, in either language.
pub type Units = &'static [&'static str];

pub const GOLD: Units = &["gp", "mo"];
pub const HIT_POINTS: Units = &["hp", "pf"];
pub const EXPERIENCE: Units = &["xp", "pe", "px"];
pub const PER_CENT: Units = &["%"];
pub const FEET: Units = &["'", "’", "ft"];

#[component]
fn NumberInput(
    label: TextProp,
    value: Model<Option<i64>>,
    range: RangeInclusive<i64>,
    units: Units,
) -> impl IntoView {
    let toasts = use_toasts();
    let write = move |typed: String| match read_quantity(&typed, range.clone(), units) {
        _ if typed.trim().is_empty() => value.set(None),
        Ok(number) => value.set(Some(number)),
        Err(invalid) => {
            toasts.refuse(&invalid.within(&*label.get()));
            false
        }
    };
    let read = move || {
        value
            .get()
            .map(|number| number.to_string())
            .unwrap_or_default()
    };
    view! { <Input value=Model::refusable(read, write) attr:inputmode="numeric" /> }
}

/// A blank field counts as 0, or as the nearest number that is allowed.
fn required(value: Model<i64>, range: &RangeInclusive<i64>) -> Model<Option<i64>> {
    let blank = 0.clamp(*range.start(), *range.end());
    Model::refusable(
        move || Some(value.get()),
        move |number| value.set(number.unwrap_or(blank)),
    )
}

#[component]
pub fn NumberField(
    #[prop(into)] label: TextProp,
    value: Model<i64>,
    range: RangeInclusive<i64>,
    #[prop(optional)] units: Units,
) -> impl IntoView {
    // Phone keypads have no minus key.
    if *range.start() < 0 {
        return view! { <Stepper label value range units /> }.into_any();
    }
    let value = required(value, &range);
    view! {
        <Field label=label.clone()>
            <NumberInput label value range units />
        </Field>
    }
    .into_any()
}

#[component]
pub fn Stepper(
    #[prop(into)] label: TextProp,
    value: Model<i64>,
    range: RangeInclusive<i64>,
    #[prop(optional)] units: Units,
) -> impl IntoView {
    let value = required(value, &range);
    view! { <OptionalStepper label value range units start=0 /> }
}

#[component]
pub fn OptionalStepper(
    #[prop(into)] label: TextProp,
    value: Model<Option<i64>>,
    range: RangeInclusive<i64>,
    /// Where either button leads from blank.
    #[prop(into)]
    start: Signal<i64>,
    #[prop(optional)] units: Units,
) -> impl IntoView {
    let (least, most) = (*range.start(), *range.end());
    let step = move |by: i64| {
        let next = value
            .get()
            .map_or(start.get(), |number| number.saturating_add(by));
        value.set(Some(next.clamp(least, most)));
    };
    let name = Signal::derive(move || label.get().to_string());
    view! {
        <div class="field">
            <span>{name}</span>
            <div class="stepper">
                <IconButton icon=Icon::Subtract label=move || t!(common.name_one_less, name = name.get()) on:click=move |_| step(-1) />
                <NumberInput label=name.into() value range units attr:placeholder="—" attr:aria-label=name />
                <IconButton icon=Icon::Add label=move || t!(common.name_one_more, name = name.get()) on:click=move |_| step(1) />
            </div>
        </div>
    }
}

/// In gold with any decimals, or in another coin, as in "5 sp".
#[component]
pub fn PriceField(#[prop(into)] label: TextProp, value: Model<Copper>) -> impl IntoView {
    let (toasts, name) = (use_toasts(), label.clone());
    let write = move |typed: String| match read_price(&typed) {
        _ if typed.trim().is_empty() => value.set(Copper::ZERO),
        Ok(price) => value.set(price),
        Err(invalid) => {
            toasts.refuse(&invalid.within(&*name.get()));
            false
        }
    };
    let price = Model::refusable(move || hundredths(value.get().0), write);
    view! {
        <Field label>
            <Input value=price exact=true />
        </Field>
    }
}

/// AC and level bonus are stored one way, and typed in the campaign's style.
pub fn in_style(stored: Model<i64>) -> Model<i64> {
    let game = use_game();
    stored.part(
        move |stored| game.rules().ac_style.show(*stored),
        move |stored, shown| *stored = game.rules().ac_style.read(shown),
    )
}
