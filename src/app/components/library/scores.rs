//! Reading and editing a set of ability scores.

use crate::app::i18n::listed;
use crate::app::prelude::*;
use six_twenties::rules::abilities::Scores;
use six_twenties::units::{Ability, SCORE};

/// Those that are not 0, as in "Strength 9, Wisdom 13".
pub fn scores_in_words(scores: &Scores, write: fn(i64) -> String) -> String {
    let given = scores.iter().filter(|(_, score)| **score != 0);
    let pair = |(ability, score): (Ability, &i64)| join!("{0}\u{a0}{1}", ability, write(*score));
    listed(&Vec::from_iter(given.map(pair)), ", ")
}

#[component]
pub(super) fn AbilityFields(
    value: Model<Scores>,
    /// They are added to scores, and may be negative.
    #[prop(optional)]
    signed: bool,
) -> impl IntoView {
    let field = move |ability: &Ability| {
        view! { <NumberField label=text(ability) value=value.of(*ability) range=if signed { MODIFIER } else { SCORE } /> }
    };
    view! { <div class="fields" class:narrow=!signed>{Ability::VARIANTS.iter().map(field).collect_view()}</div> }
}
