//! One of the campaign's notes. What is typed is saved as each field is left.

use crate::app::prelude::*;
use six_twenties::campaign::journal::Note;
use six_twenties::units;

#[component]
pub fn NoteSheet(id: Id) -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let saved = game.select(move |campaign| {
        let audience = preferences.audience();
        // A new one is stored once something is written in it.
        let blank = || {
            Arc::new(Note {
                id,
                public: !audience.sees_preparations(),
                ..Note::default()
            })
        };
        let note = units::find(&campaign.journal.notes, id).map_or_else(blank, Arc::clone);
        audience.may_read(note.public).then_some(note)
    });
    view! {
        <Leaf title=t!(names.campaign_note)>
            <Given value=move || saved.get() let:saved>
                <NoteFields saved />
            </Given>
        </Leaf>
    }
}

#[component]
fn NoteFields(saved: Signal<Arc<Note>>) -> impl IntoView {
    let (game, dialogs, preferences) = (use_game(), use_dialogs(), use_preferences());
    let note = game.model(
        move || Note::clone(&saved.get()),
        |note| Command::PutNote { note },
    );
    let is_stored =
        game.select(move |campaign| units::find(&campaign.journal.notes, saved.get().id).is_some());
    let remove = move |_| {
        game.dispatch(Command::RemoveNote {
            note: saved.get().id,
        })
    };
    view! {
        <TextField label=t!(log.title) value=part!(note.title) />
        <TextArea label=t!(log.text) value=part!(note.text) class:long=true />
        <Show when=move || preferences.audience().sees_preparations()>
            <Toggle label=t!(log.players_may_see_it) value=part!(note.public) />
        </Show>
        <DoneButton on_done=move || dialogs.close()>{t!(common.done)}</DoneButton>
        <Button icon=Icon::Bin attr:disabled=move || !is_stored.get() on:click=remove>{t!(common.move_bin)}</Button>
    }
}
