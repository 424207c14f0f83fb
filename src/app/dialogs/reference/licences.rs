//! The licences of what the app includes.

use crate::app::components::reference::LicenceButton;
use crate::app::platform::files;
use crate::app::prelude::*;
use crate::app::state::packs::use_packs;
use six_twenties::content::pack::Pack;

#[component]
pub fn ContentPacks() -> impl IntoView {
    let packs = use_packs();
    let licensed = move || {
        Vec::from_iter(
            packs
                .loaded()
                .into_iter()
                .filter(|pack| !pack.licence.is_empty()),
        )
    };
    view! {
        <Leaf title=t!(common.content_packs)>
            <PackStatus />
            <For each=licensed key=|pack| pack.id.clone() let:pack>
                <LicenceButton label=text(&pack.name) pack />
            </For>
        </Leaf>
    }
}

#[component]
pub fn PackLicence(pack: Arc<Pack>) -> impl IntoView {
    view! {
        <Leaf title=text(&pack.name)>
            <Licence terms=pack.licence.clone() />
        </Leaf>
    }
}

#[component]
pub fn Licences() -> impl IntoView {
    let load = || async { files::fetch_text("data/licences.txt").await.ok_or(()) };
    view! {
        <Leaf title=t!(rules.licences)>
            <Loaded load children=|terms| view! { <Licence terms /> } />
        </Leaf>
    }
}

#[component]
fn Licence(terms: String) -> impl IntoView {
    view! { <p class="licence" lang="en">{terms}</p> }
}
