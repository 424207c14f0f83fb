//! Editing an entry, which goes to the user's homebrew once it has a name.

use super::lookup::{Followed, Missing};
use super::search::kind_in;
use super::table::TableEditor;
use crate::app::components::library::{
    ClassEditor, GameEditor, ItemEditor, MonsterEditor, RaceEditor, SpellEditor, blank_entry,
};
use crate::app::prelude::*;
use crate::app::state::model::Value;
use crate::app::state::packs::{Wanted, use_packs};
use six_twenties::content::pack::{Entry, Note};

/// With a `kind` in the address, an id that the library lacks is a new, blank entry.
#[component]
pub fn EditorScreen(id: String) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    use_packs().load(Wanted::All);
    let id = StoredValue::new(id);
    let nameless = RwSignal::new(None);
    let blank =
        move || kind_in(&router.link()).map(|kind| blank_entry(kind).with_id(id.get_value()));
    let entry = move || match game.library().find(&id.read_value()) {
        Ok(found) => Some(found.entry),
        Err(_) => nameless.get().or_else(blank),
    };
    view! {
        <Given value=entry fallback=move || view! { <Missing id=id.get_value() /> } let:entry>
            <Editor entry nameless />
        </Given>
    }
}

#[component]
fn Editor(
    entry: Signal<Entry>,
    /// Holds a new entry until it is saved.
    nameless: RwSignal<Option<Entry>>,
) -> impl IntoView {
    let (game, router, toasts) = (use_game(), use_router(), use_toasts());
    let is_saved = move || game.library().find(entry.read().id()).is_ok();
    let save = Callback::new(move |new: Entry| {
        let has_to_wait = new.name().is_empty() && !is_saved();
        nameless.set(has_to_wait.then(|| new.clone()));
        has_to_wait || game.write(Command::PutEntry { entry: new })
    });
    let leave = move || match (is_saved(), nameless.get()) {
        (true, _) => router.go(Route::Entry(entry.get().id().into())),
        (false, Some(_)) => toasts.refuse(&t!(common.give_name_first)),
        (false, None) => router.go(Route::Library),
    };
    view! {
        <Screen title=move || entry_name(&entry.get())>
            <p class="subtitle">{t!(library.once_name_changes_saved)}</p>
            <Afresh key=move || entry.get().kind().id()>{fields(entry, save)}</Afresh>
            <DoneButton on_done=leave>
                <Glyph icon=Icon::Done />
                {t!(common.done)}
            </DoneButton>
        </Screen>
    }
}

fn fields(entry: Signal<Entry>, save: Callback<Entry, bool>) -> AnyView {
    match Followed::of(entry) {
        Followed::Monster(monster) => {
            view! { <MonsterEditor value=saved(monster, Entry::Monster, save) /> }.into_any()
        }
        Followed::Spell(spell) => {
            view! { <SpellEditor value=saved(spell, Entry::Spell, save) /> }.into_any()
        }
        Followed::Item(item) => {
            view! { <ItemEditor value=saved(item, Entry::Item, save) /> }.into_any()
        }
        Followed::Class(class) => {
            view! { <ClassEditor value=saved(class, Entry::Class, save) chooses_game=true /> }
                .into_any()
        }
        Followed::Race(race) => {
            view! { <RaceEditor value=saved(race, Entry::Race, save) /> }.into_any()
        }
        Followed::Game(game) => {
            view! { <GameEditor value=saved(game, Entry::Game, save) /> }.into_any()
        }
        Followed::Table(table) => {
            view! { <TableEditor value=saved(table, Entry::Table, save) /> }.into_any()
        }
        Followed::Note(note) => {
            view! { <NoteEditor value=saved(note, Entry::Note, save) /> }.into_any()
        }
    }
}

/// Saves only real changes, so that a tap on what is already chosen makes no homebrew.
fn saved<T: Value>(
    current: Signal<Arc<T>>,
    as_entry: fn(Arc<T>) -> Entry,
    save: Callback<Entry, bool>,
) -> Model<T> {
    Model::refusable(
        move || T::clone(&current.get()),
        move |new| new == *current.get() || save.run(as_entry(Arc::new(new))),
    )
}

#[component]
fn NoteEditor(value: Model<Note>) -> impl IntoView {
    view! {
        <div class="stack">
            <WordsField label=t!(common.name) value=part!(value.name) />
            <DescriptionField value=part!(value.text) />
        </div>
    }
}
