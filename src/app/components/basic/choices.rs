//! Fields that choose among options.

use super::buttons::Chip;
use super::fields::Field;
use crate::app::state::model::Value;
use crate::app::state::prelude::*;
use web_sys::{HtmlInputElement, HtmlSelectElement};

#[component]
pub fn Toggle(#[prop(into)] label: TextProp, value: Model<bool>) -> impl IntoView {
    let change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if !value.set(input.checked()) {
            input.set_checked(!input.checked());
        }
    };
    view! {
        <label class="toggle">
            <input type="checkbox" prop:checked=move || value.get() on:change=change />
            <span>{move || label.get()}</span>
        </label>
    }
}

/// A menu. Its value is the place of the chosen option.
#[component]
pub fn Select(
    #[prop(into)] label: TextProp,
    #[prop(into)] options: Signal<Vec<String>>,
    value: Model<usize>,
) -> impl IntoView {
    let (options, chosen) = (
        Memo::new(move |_| options.get()),
        Memo::new(move |_| value.get()),
    );
    let change = move |event| {
        let menu: HtmlSelectElement = event_target(&event);
        if !value.set(menu.selected_index().max(0) as usize) {
            menu.set_selected_index(chosen.try_get().unwrap_or(0) as i32);
        }
    };
    let option = move |(place, name): (usize, String)| {
        view! { <option prop:selected=move || chosen.get() == place>{name}</option> }
    };
    view! {
        <Field label=label.clone()>
            <select aria-label=label on:change=change>
                {move || options.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </Field>
    }
}

#[component]
fn Chips(
    label: TextProp,
    class: &'static str,
    options: Signal<Vec<String>>,
    is_pressed: Callback<usize, bool>,
    on_press: Callback<usize>,
) -> impl IntoView {
    let (options, heading) = (Memo::new(move |_| options.get()), label.clone());
    let chip = move |(place, name): (usize, String)| {
        view! {
            <Chip pressed=move || is_pressed.run(place) on:click=move |_| on_press.run(place)>{name}</Chip>
        }
    };
    view! {
        <div class="field wide">
            <span>{move || heading.get()}</span>
            <div class=class role="group" aria-label=label>
                {move || options.get().into_iter().enumerate().map(chip).collect_view()}
            </div>
        </div>
    }
}

/// As [`Select`], with every option in view and one tap away.
#[component]
pub fn Segments(
    #[prop(into)] label: TextProp,
    #[prop(into)] options: Signal<Vec<String>>,
    value: Model<usize>,
) -> impl IntoView {
    let is_pressed = Callback::new(move |place| value.get() == place);
    let on_press = Callback::new(move |place| _ = value.set(place));
    view! { <Chips label class="segments" options is_pressed on_press /> }
}

/// Any number of the options, by their places, in the order of picking.
#[component]
pub fn Picks(
    #[prop(into)] label: TextProp,
    #[prop(into)] options: Signal<Vec<String>>,
    value: Model<Vec<usize>>,
) -> impl IntoView {
    let is_pressed = Callback::new(move |place| value.get().contains(&place));
    let on_press = Callback::new(move |place| {
        value.update(
            |places| match places.iter().position(|each| *each == place) {
                Some(picked) => _ = places.remove(picked),
                None => places.push(place),
            },
        );
    });
    view! { <Chips label class="row" options is_pressed on_press /> }
}

pub fn names<T: Named>() -> Vec<String> {
    T::VARIANTS.iter().map(InWords::in_words).collect()
}

fn place_of<T: VariantArray + PartialEq>(variant: &T) -> usize {
    T::VARIANTS
        .iter()
        .take_while(|each| *each != variant)
        .count()
}

pub fn by_place<T: VariantArray + Copy + Value>(value: Model<T>) -> Model<usize> {
    Model::refusable(
        move || place_of(&value.get()),
        move |place| value.set(T::VARIANTS[place]),
    )
}

/// A [`Select`] of an enum's variants.
#[component]
pub fn EnumSelect<T: Named + Value>(
    #[prop(into)] label: TextProp,
    value: Model<T>,
) -> impl IntoView {
    view! { <Select label options={names::<T>()} value=by_place(value) /> }
}

/// [`Segments`] of an enum's variants.
#[component]
pub fn EnumSegments<T: Named + Value>(
    #[prop(into)] label: TextProp,
    value: Model<T>,
) -> impl IntoView {
    view! { <Segments label options={names::<T>()} value=by_place(value) /> }
}

/// [`Picks`] of an enum's variants.
#[component]
pub fn EnumPicks<T: Named + Value>(
    #[prop(into)] label: TextProp,
    value: Model<Vec<T>>,
) -> impl IntoView {
    let value = value.part(
        |picked| Vec::from_iter(picked.iter().map(place_of)),
        |picked, places| *picked = places.into_iter().map(|place| T::VARIANTS[place]).collect(),
    );
    view! { <Picks label options={names::<T>()} value /> }
}
