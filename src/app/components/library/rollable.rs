//! The parts of a rollable table that its page, its editor and its preview share.

use super::picker::ShowMore;
use crate::app::i18n::language;
use crate::app::prelude::*;
use six_twenties::content::table::{Row, Table};
use six_twenties::formats::table::{Quote, Remark};

/// Enough for the whole of a d666.
const AT_A_TIME: usize = 250;
const MOST_NOTES: usize = 50;

/// Draws each row, given its place in the table. A long table is drawn a part
/// at a time, and can be searched by total or by words.
#[component]
pub fn TableRows<Draw, View>(
    table: Signal<Arc<Table>>,
    /// Each is an `li`.
    #[prop(default = true)]
    are_items: bool,
    children: Draw,
) -> impl IntoView
where
    Draw: Fn(usize, Memo<Row>) -> View + Clone + Send + Sync + 'static,
    View: IntoView + 'static,
{
    let (query, limit) = (Model::draft(String::new()), RwSignal::new(AT_A_TIME));
    let found = Memo::new(move |_| table.get().search(&query.get(), language()));
    let shown = move || Vec::from_iter(found.read().iter().copied().take(limit.get()));
    let left = Signal::derive(move || found.read().len().saturating_sub(limit.get()));
    let row = move |place: usize| {
        let row = Memo::new(move |_| table.get().rows.get(place).cloned().unwrap_or_default());
        children(place, row)
    };
    let rows = view! { <For each=shown key=|place| *place children=row /> };
    let rows = if are_items {
        view! { <ul class="list">{rows}</ul> }.into_any()
    } else {
        rows.into_any()
    };
    let is_searched = move || table.get().rows.len() > AT_A_TIME || !query.get().is_empty();
    view! {
        <Show when=is_searched>
            <Field label=t!(paste.find_a_row)>
                <Input value=query live=true kind="search" />
            </Field>
        </Show>
        {rows}
        <ShowMore left on_more=move || *limit.write() += AT_A_TIME />
    }
}

/// What the reader did with the lines that are not plainly rows.
#[component]
pub fn TableNotes(#[prop(into)] notes: Signal<Vec<(Quote, Remark)>>) -> impl IntoView {
    move || {
        let notes = notes.get();
        let mut lines = Vec::from_iter(notes.iter().take(MOST_NOTES).map(InWords::in_words));
        if notes.len() > MOST_NOTES {
            lines.push(t!(paste.more_notes, count = notes.len() - MOST_NOTES));
        }
        let lines = lines.into_iter().map(|line| view! { <p>{line}</p> });
        (!notes.is_empty()).then(
            || view! { <div class="notice remarks" role="status">{lines.collect_view()}</div> },
        )
    }
}
