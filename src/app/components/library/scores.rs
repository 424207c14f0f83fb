//! Editing a set of ability scores.

use crate::app::prelude::*;
use six_twenties::rules::abilities::Scores;
use six_twenties::units::Ability;

#[component]
pub(super) fn AbilityFields(value: Model<Scores>) -> impl IntoView {
    let field = move |ability: &Ability| {
        view! { <NumberField label=text(ability) value=value.of(*ability) range=0..=99 /> }
    };
    view! { <div class="fields narrow">{Ability::VARIANTS.iter().map(field).collect_view()}</div> }
}
