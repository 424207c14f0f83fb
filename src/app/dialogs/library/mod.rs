//! The dialogs of the library.

use crate::app::components::library::{blank_entry, create_entry};
use crate::app::components::paste::Destination;
use crate::app::prelude::*;
use crate::app::state::dialog::LibraryDialog;
use six_twenties::content::pack::EntryKind;

pub fn body(dialog: LibraryDialog) -> AnyView {
    match dialog {
        LibraryDialog::AddYourOwn => view! { <AddYourOwn /> }.into_any(),
        LibraryDialog::RenamePack(id) => view! { <RenamePack id /> }.into_any(),
    }
}

#[component]
fn AddYourOwn() -> impl IntoView {
    use EntryKind::{Class, Item, Monster, Race, Spell, Table};
    let button = |kind: EntryKind| {
        view! { <Button on:click=move |_| create_entry(blank_entry(kind))>{text(&kind)}</Button> }
    };
    view! {
        <Leaf title=t!(library.add_your_own)>
            {[Monster, Spell, Item, Class, Race, Table].into_iter().map(button).collect_view()}
            <LinkButton href=Destination::Library.href() icon=Icon::Copy>{t!(blocks.paste)}</LinkButton>
        </Leaf>
    }
}

#[component]
fn RenamePack(id: String) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let pack = id.clone();
    let name = game.model(
        move || {
            game.save()
                .homebrew
                .pack(&id)
                .map(|pack| pack.name.clone())
                .unwrap_or_default()
        },
        move |name| Command::NamePack {
            pack: pack.clone(),
            name,
        },
    );
    view! {
        <Leaf title=t!(common.pack)>
            <WordsField label=t!(common.name) value=name />
            <DoneButton on_done=move || dialogs.close()>{t!(common.done)}</DoneButton>
        </Leaf>
    }
}
