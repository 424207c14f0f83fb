//! Editing lists whose items have no id, and choices that may be left empty.

use crate::app::prelude::*;
use crate::app::state::model::Value;
use std::ops::Range;

/// For a [`For`] over the rows of a list.
pub fn places<T: Value>(list: Model<Vec<T>>) -> impl Fn() -> Range<usize> + Copy + Send + Sync {
    let count = Memo::new(move |_| list.get().len());
    move || 0..count.get()
}

/// The key of a row that has no id. Rows are drawn afresh when one comes or goes,
/// so that none keeps what was typed for another.
pub fn row_key<T: Value>(
    list: Model<Vec<T>>,
) -> impl Fn(&usize) -> (usize, usize) + Copy + Send + Sync {
    move |place| (list.get_untracked().len(), *place)
}

pub fn remove_at<T: Value>(list: Model<Vec<T>>, place: usize) {
    if place < list.get_untracked().len() {
        list.update(|list| _ = list.remove(place));
    }
}

/// The options of a [`Select`] whose first one is to have none.
pub fn none_or<T: Named>(none: String, options: &[T]) -> Vec<String> {
    let names = options.iter().map(InWords::in_words);
    [none].into_iter().chain(names).collect()
}

/// The value of a [`Select`] with the options of [`none_or`].
pub fn optional_place<T: Value + Copy>(
    value: Model<Option<T>>,
    options: &'static [T],
) -> Model<usize> {
    value.part(
        move |chosen| {
            let place = options.iter().position(|each| Some(*each) == *chosen);
            place.map_or(0, |place| place + 1)
        },
        move |chosen, place| {
            *chosen = place
                .checked_sub(1)
                .and_then(|place| options.get(place).copied())
        },
    )
}

/// The same value, worked out once for all the fields that read it.
pub fn cached<T: Value>(value: Model<T>) -> Model<T> {
    let memo = Memo::new(move |_| value.get());
    Model::refusable(move || memo.get(), move |new| value.set(new))
}
