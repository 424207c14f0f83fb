//! What the referee writes: a line in the log, and the campaign's notes.

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use crate::app::state::game::seed;
use leptos::ev::SubmitEvent;
use six_twenties::campaign::journal::Note;
use six_twenties::units::fold;

/// Of a note, in the list.
const LETTERS_SHOWN: usize = 140;

#[component]
pub fn WriteLine(line: Model<String>) -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let shared = Model::draft(false);
    let is_referee = move || preferences.audience().sees_preparations();
    let write = move |event: SubmitEvent| {
        event.prevent_default();
        let public = shared.get() || !is_referee();
        if game.write(Command::Write {
            text: line.get(),
            public,
        }) {
            line.set(String::new());
        }
    };
    view! {
        <form class="stack close tools" on:submit=write>
            <div class="row bottom">
                <Field label=t!(log.write_a_line)>
                    <Input value=line live=true />
                </Field>
                <button type="submit" class="button">
                    <Glyph icon=Icon::Edit />
                    {t!(log.write)}
                </button>
            </div>
            <Show when=is_referee>
                <Toggle label=t!(log.players_may_see_it) value=shared />
            </Show>
        </form>
    }
}

/// Those with these words, latest first.
#[component]
pub fn Notes(words: Model<String>) -> impl IntoView {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    let all = game.select(|campaign| campaign.journal.notes.clone());
    let notes = Memo::new(move |_| {
        let words = fold(&words.get());
        let has_the_words = |note: &Note| {
            words.is_empty()
                || [&note.title, &note.text]
                    .iter()
                    .any(|part| fold(part).contains(&words))
        };
        let mut notes = all.get();
        notes.retain(|note| preferences.audience().may_read(note.public) && has_the_words(note));
        notes.reverse();
        notes
    });
    let add = move |_| dialogs.open(TableDialog::Note(Id(seed() % Id::LIMIT)));
    view! {
        <Button icon=Icon::Add on:click=add>{t!(log.add_a_note)}</Button>
        <Show when=move || notes.read().is_empty()>
            <p class="hint">{t!(common.nothing_yet)}</p>
        </Show>
        <ul class="list">
            <Each each=move || notes.get() key={|note: &Arc<Note>| note.id} let:note>
                <NoteRow note />
            </Each>
        </ul>
    }
}

pub fn note_title(note: &Note) -> String {
    if note.title.is_empty() {
        t!(names.campaign_note)
    } else {
        note.title.clone()
    }
}

#[component]
fn NoteRow(note: Signal<Arc<Note>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let opening = move || {
        let note = note.get();
        let mut letters = note.text.chars();
        let shown = String::from_iter(letters.by_ref().take(LETTERS_SHOWN));
        shown + letters.next().map_or("", |_| "…")
    };
    view! {
        <li>
            <button type="button" class="whole" on:click=move |_| dialogs.open(TableDialog::Note(note.get().id))>
                <Caption title=move || note_title(&note.get()) detail=opening />
            </button>
        </li>
    }
}
