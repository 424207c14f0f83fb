//! The preview of a pasted table, where its name, dice and rows can be corrected.

use crate::app::components::library::{TableNotes, TableRows};
use crate::app::components::reference::FigureList;
use crate::app::i18n::language;
use crate::app::prelude::*;
use crate::app::state::game::seed;
use six_twenties::content::homebrew::homebrew_id;
use six_twenties::content::pack::Entry;
use six_twenties::content::table::{Row, Table};
use six_twenties::dice::Notation;
use six_twenties::formats::table;

/// Corrected rows are written back to `text`.
#[component]
pub fn TablePreview(text: Model<String>) -> impl IntoView {
    // What is typed here overrules the text, until it is erased.
    let (typed_name, typed_dice) = (
        RwSignal::new(String::new()),
        RwSignal::new(Notation::default()),
    );
    let reading = Memo::new(move |_| {
        let (text, dice) = (
            text.get(),
            Some(typed_dice.get()).filter(|dice| !dice.is_blank()),
        );
        let read =
            || table::read(&text, dice.as_ref()).map(|read| (Arc::new(read.table), read.notes));
        (!text.trim().is_empty()).then(read)
    });
    let table = Memo::new(move |_| Some(reading.read().as_ref()?.as_ref().ok()?.0.clone()));
    let notes = Signal::derive(move || reading.get().and_then(Result::ok).unwrap_or_default().1);
    let refusal = move || Some(reading.get()?.err()?.in_words());

    let name = Model::new(
        move || match (typed_name.get(), table.get()) {
            (typed, Some(table)) if typed.is_empty() => table.name.english.clone(),
            (typed, _) => typed,
        },
        move |name: String| typed_name.set(name.trim().into()),
    );
    let dice = Model::new(
        move || {
            table
                .get()
                .map_or_else(|| typed_dice.get(), |table| table.dice.clone())
        },
        move |dice| typed_dice.set(dice),
    );
    let correct = Callback::new(move |corrected: Table| {
        if corrected.dice != typed_dice.get_untracked() {
            typed_dice.set(Notation::default());
        }
        text.set(table::write(&corrected, language()));
    });
    view! {
        <div class="fields">
            <TextField label=t!(common.name) value=name class:wide=true />
            <DiceField label=t!(common.dice) value=dice />
        </div>
        {move || refusal().map(|message| view! { <Alert message /> })}
        <TableNotes notes />
        <Given value=move || table.get() let:table>
            <FigureList figures=Memo::new(move |_| table::figures(&table.get())) />
            <Accept table name />
            <Correction table on_correct=correct />
            <TableRows table children=|_, row| view! { <PreviewRow row /> } />
        </Given>
    }
}

#[component]
fn Accept(table: Signal<Arc<Table>>, name: Model<String>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let add = move || {
        let id = homebrew_id(Id(seed() % Id::LIMIT));
        let name = Some(name.get()).filter(|name| !name.is_empty());
        let entry = Entry::Table(Arc::new(Table {
            id: id.clone(),
            name: name.unwrap_or_else(|| t!(paste.untitled_table)).into(),
            ..Table::clone(&table.get())
        }));
        game.dispatch_then(Command::PutEntry { entry }, move || {
            router.go(Route::Entry(id.clone()))
        });
    };
    view! { <DoneButton on_done=add>{t!(paste.add_the_table)}</DoneButton> }
}

/// The field is made only on request, since a browser is slow to lay out a long one.
#[component]
fn Correction(table: Signal<Arc<Table>>, on_correct: Callback<Table>) -> impl IntoView {
    let (toasts, is_open) = (use_toasts(), RwSignal::new(false));
    let write = move |typed: String| {
        let reading = table::rewrite(&table.get(), &typed, language());
        let reading = reading.inspect_err(|error| toasts.refuse(error));
        reading
            .map(|reading| {
                if let Some(note) = reading.notes.first() {
                    toasts.note(note.in_words());
                }
                on_correct.run(reading.table);
            })
            .is_ok()
    };
    let lines = Model::refusable(move || table.get().lines(language()), write);
    let opener = move || {
        view! {
            <Button icon=Icon::Edit on:click=move |_| is_open.set(true)>{t!(paste.correct_the_rows)}</Button>
        }
    };
    view! {
        <Show when=move || is_open.get() fallback=opener>
            <TextArea label=t!(paste.rows_as_read) value=lines class:tall=true />
        </Show>
    }
}

#[component]
fn PreviewRow(row: Memo<Row>) -> impl IntoView {
    let ends = move || row.with(|row| format!("{}..{}", row.from, row.to));
    view! {
        <li>
            <span class="tally range">{move || row.with(|row| range(row.from, row.to))}</span>
            <span class="caption" data-row=ends>{move || text(&row.read().text)}</span>
        </li>
    }
}
