//! Fields that choose elements and conditions.

use crate::app::components::lists::{none_or, optional_place};
use crate::app::prelude::*;
use six_twenties::rules::conditions::ConditionKind;
use six_twenties::rules::damage::DamageKind;

/// The last kind is `Rising`, which only regeneration brings about.
const CONDITIONS: &[ConditionKind] = match ConditionKind::VARIANTS {
    [others @ .., ConditionKind::Rising] => others,
    all => all,
};

#[component]
pub fn ElementSelect(label: String, value: Model<Option<DamageKind>>) -> impl IntoView {
    let options = none_or(t!(effects.no_element), DamageKind::VARIANTS);
    view! { <Select label options value=optional_place(value, DamageKind::VARIANTS) /> }
}

#[component]
pub(super) fn ConditionSelect(value: Model<Option<ConditionKind>>) -> impl IntoView {
    let options = none_or(t!(effects.no_condition), CONDITIONS);
    view! { <Select label=t!(common.condition) options value=optional_place(value, CONDITIONS) /> }
}

#[component]
pub fn ConditionPicks(label: String, value: Model<Vec<ConditionKind>>) -> impl IntoView {
    let place = |kind: &ConditionKind| CONDITIONS.iter().position(|each| each == kind);
    let value = value.part(
        move |picked| Vec::from_iter(picked.iter().filter_map(place)),
        |picked, places| {
            let kinds = places.into_iter().filter_map(|place| CONDITIONS.get(place));
            *picked = kinds.copied().collect();
        },
    );
    let options = Vec::from_iter(CONDITIONS.iter().map(InWords::in_words));
    view! { <Picks label options value /> }
}
