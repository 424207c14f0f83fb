//! Editing an entry, which goes to the user's homebrew with its first change.

use super::lookup::{Followed, Missing};
use super::search::kind_in;
use super::table::TableEditor;
use crate::app::components::library::{
    ClassEditor, ItemEditor, MonsterEditor, SpellEditor, blank_entry,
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
    let entry = move || match game.library().find(&id.read_value()) {
        Ok(found) => Some(found.entry),
        Err(_) => kind_in(&router.link()).map(|kind| blank_entry(kind).with_id(id.get_value())),
    };
    view! {
        <Given value=entry fallback=move || view! { <Missing id=id.get_value() /> } let:entry>
            <Editor entry />
        </Given>
    }
}

#[component]
fn Editor(entry: Signal<Entry>) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let leave = move || match game.library().find(entry.get().id()) {
        Ok(found) => router.go(Route::Entry(found.entry.id().into())),
        Err(_) => router.go(Route::Library),
    };
    view! {
        <Screen title=move || entry_name(&entry.get())>
            <p class="subtitle">{t!("Changes are saved to your homebrew as you make them.")}</p>
            <Afresh key=move || entry.get().kind().id()>{fields(entry)}</Afresh>
            <DoneButton on_done=leave>
                <Glyph icon=Icon::Done />
                {t!("Done")}
            </DoneButton>
        </Screen>
    }
}

fn fields(entry: Signal<Entry>) -> AnyView {
    match Followed::of(entry) {
        Followed::Monster(monster) => {
            view! { <MonsterEditor value=saved(monster, Entry::Monster) /> }.into_any()
        }
        Followed::Spell(spell) => {
            view! { <SpellEditor value=saved(spell, Entry::Spell) /> }.into_any()
        }
        Followed::Item(item) => view! { <ItemEditor value=saved(item, Entry::Item) /> }.into_any(),
        Followed::Class(class) => {
            view! { <ClassEditor value=saved(class, Entry::Class) /> }.into_any()
        }
        Followed::Table(table) => {
            view! { <TableEditor value=saved(table, Entry::Table) /> }.into_any()
        }
        Followed::Note(note) => view! { <NoteEditor value=saved(note, Entry::Note) /> }.into_any(),
    }
}

/// Saves only real changes, so that a tap on what is already chosen makes no homebrew.
fn saved<T: Value>(current: Signal<Arc<T>>, as_entry: fn(Arc<T>) -> Entry) -> Model<T> {
    let game = use_game();
    Model::refusable(
        move || T::clone(&current.get()),
        move |new| {
            new == *current.get()
                || game.write(Command::PutEntry {
                    entry: as_entry(Arc::new(new)),
                })
        },
    )
}

#[component]
fn NoteEditor(value: Model<Note>) -> impl IntoView {
    view! {
        <div class="stack">
            <WordsField label=t!("Name") value=part!(value.name) />
            <DescriptionField value=part!(value.text) />
        </div>
    }
}
