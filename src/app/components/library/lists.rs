//! Editing lists whose items have no id, and figures that come in sets.

use crate::app::prelude::*;
use crate::app::state::model::Value;
use six_twenties::rules::abilities::Scores;
use six_twenties::units::Ability;
use std::ops::Range;

/// For a [`For`] over the rows of a list.
pub fn places<T: Value>(list: Model<Vec<T>>) -> impl Fn() -> Range<usize> + Copy + Send + Sync {
    let count = Memo::new(move |_| list.get().len());
    move || 0..count.get()
}

/// The key of a row that has no id. Rows are drawn afresh when one comes or goes,
/// so that none keeps what was typed for another.
pub(super) fn row_key<T: Value>(
    list: Model<Vec<T>>,
) -> impl Fn(&usize) -> (usize, usize) + Copy + Send + Sync {
    move |place| (list.get_untracked().len(), *place)
}

pub(super) fn remove_at<T: Value>(list: Model<Vec<T>>, place: usize) {
    if place < list.get_untracked().len() {
        list.update(|list| _ = list.remove(place));
    }
}

#[component]
pub(super) fn AbilityFields(value: Model<Scores>) -> impl IntoView {
    let field = move |ability: &Ability| {
        view! { <NumberField label=text(ability) value=value.of(*ability) range=0..=99 /> }
    };
    view! { <div class="fields narrow">{Ability::VARIANTS.iter().map(field).collect_view()}</div> }
}
