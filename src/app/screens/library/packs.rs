//! The packs, each with its switch.

use crate::app::components::reference::{LicenceButton, pack_switch};
use crate::app::prelude::*;
use crate::app::state::dialog::{Confirmation, DataDialog, LibraryDialog};
use six_twenties::content::pack::Pack;
use six_twenties::formats::export::Export;

#[component]
pub fn PackList() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let shipped = move || {
        Vec::from_iter(
            game.library()
                .shipped
                .into_iter()
                .filter(|pack| !pack.licence.is_empty()),
        )
    };
    view! {
        <Card title=t!(library.packs)>
            <ul class="list">
                <Each each=shipped key={|pack: &Arc<Pack>| pack.id.clone()} let:pack>
                    <PackRow pack />
                </Each>
                <Each each=move || game.library().homebrew key={|pack: &Arc<Pack>| pack.id.clone()} let:pack>
                    <PackRow pack>
                        <HomebrewTools pack />
                    </PackRow>
                </Each>
            </ul>
            <div class="buttons">
                <Button icon=Icon::Add on:click=move |_| dialogs.open(LibraryDialog::AddYourOwn)>
                    {t!(library.add_your_own)}
                </Button>
                <Button icon=Icon::Upload on:click=move |_| dialogs.open(DataDialog::Import)>
                    {t!(library.import_a_pack)}
                </Button>
            </div>
        </Card>
    }
}

#[component]
fn PackRow(pack: Signal<Arc<Pack>>, #[prop(optional)] children: Option<Children>) -> impl IntoView {
    let is_on = pack_switch(&pack.get_untracked().id);
    view! {
        <li>
            <Toggle label=move || text(&pack.get().name) value=is_on class:whole=true />
            <Show when=move || !pack.get().licence.is_empty()>
                <LicenceButton pack label=t!(library.licence) />
            </Show>
            {children.map(|children| children())}
        </li>
    }
}

#[component]
fn HomebrewTools(pack: Signal<Arc<Pack>>) -> impl IntoView {
    let dialogs = use_dialogs();
    let name = move || text(&pack.get().name);
    let rename = move |_| dialogs.open(LibraryDialog::RenamePack(pack.get().id.clone()));
    let share = move |_| dialogs.open(DataDialog::Share(Export::Pack(pack.get())));
    let remove = move |_| {
        dialogs.open(Confirmation {
            title: t!(common.remove_name, name = name()),
            question: t!(library.goes_bin_on_characters, name = name()),
            verb: t!(common.move_bin),
            command: Command::RemovePack {
                pack: pack.get().id.clone(),
            },
        });
    };
    view! {
        <IconButton
            icon=Icon::Edit
            word=t!(library.rename)
            label=move || t!(library.rename_name, name = name())
            on:click=rename
        />
        <IconButton
            icon=Icon::Share
            word=t!(common.share)
            label=move || t!(library.share_name, name = name())
            on:click=share
        />
        <IconButton
            icon=Icon::Bin
            word=t!(common.remove)
            label=move || t!(common.remove_name, name = name())
            on:click=remove
        />
    }
}
