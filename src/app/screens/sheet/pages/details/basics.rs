//! Who a character is, and how far they have come.

use super::class_menu::ClassMenu;
use super::origins::Origins;
use crate::app::components::library::HitDieField;
use crate::app::components::sheet::{
    CoinsField, FullHitPointsField, NameField, OverloadWarning, class_model,
};
use crate::app::prelude::*;
use six_twenties::campaign::career::Career;
use six_twenties::rules::coins::Coin;
use six_twenties::units::{read_quantity, read_several};
use std::ops::RangeInclusive;

#[component]
pub fn Basics(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, class) = (use_game(), class_model(character));
    let of_each = |figure: fn(&Career) -> i64| {
        move |character: &Character| Vec::from_iter(character.careers().iter().map(figure))
    };
    let levels = game.field(character, of_each(|career| career.level.0), Edit::Levels);
    let xp = game.field(character, of_each(|career| career.xp), Edit::Xp);
    let has_one_class = move || character.read().other_classes.is_empty();
    let order = move || {
        let names = Vec::from_iter(character.get().classes().map(|class| text(&class.name)));
        t!(details.one_for_each, classes = listed(&names, "/"))
    };
    view! {
        <Card title=t!(common.character)>
            <div class="fields">
                <NameField character />
                <Show when=has_one_class>
                    <WordsField label=t!(common.class) value=part!(class.name) />
                </Show>
                <EachClassField label=t!(common.level_label) value=levels range=LEVEL units=&[] />
                <EachClassField label=t!(common.xp) value=xp range=FORTUNE units=EXPERIENCE />
                <Show when=has_one_class fallback=move || view! { <p class="hint wide">{order}</p> }>
                    <HitDieField value=class />
                </Show>
                <FullHitPointsField character />
                <CoinsField character coin=Coin::Gold />
            </div>
            <OverloadWarning character />
            <Show when=move || has_one_class() && !character.read().game.legend>
                <div class="stack">
                    <ClassMenu character place=0 />
                    <p class="hint">{t!(sheet.class_fills_in_whatever)}</p>
                </div>
            </Show>
            <Origins character />
        </Card>
    }
}

/// A number for each class, as in "4/5".
#[component]
fn EachClassField(
    label: String,
    value: Model<Vec<i64>>,
    range: RangeInclusive<i64>,
    units: Units,
) -> impl IntoView {
    let (toasts, name) = (use_toasts(), label.clone());
    let read = move || Vec::from_iter(value.get().iter().map(i64::to_string)).join("/");
    let write = move |typed: String| {
        let numbers = match typed.trim() {
            "" => Ok(vec![0]),
            several if several.contains('/') => read_several(several, range.clone()),
            one => read_quantity(one, range.clone(), units).map(|number| vec![number]),
        };
        numbers
            .map_err(|invalid| toasts.refuse(&invalid.within(&*name)))
            .is_ok_and(|numbers| value.set(numbers))
    };
    let has_several = move || value.get().len() > 1;
    // A phone's number pad has no slash.
    let keys = move || if has_several() { "text" } else { "numeric" };
    view! {
        <Field label>
            <Input value=Model::refusable(read, write) exact=true attr:inputmode=keys />
        </Field>
    }
}
