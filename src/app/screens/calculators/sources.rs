//! Whether a calculator reads the packs as shipped, or as they are edited here.

use crate::app::prelude::*;
use crate::app::state::packs::use_packs;
use six_twenties::content::library::Library;
use six_twenties::content::pack::EntryKind;

/// Nothing is switched off, and edits count only if the link asks for them, so that
/// it otherwise gives everyone the same figures.
pub fn use_sources() -> Signal<Library> {
    let (game, packs) = (use_game(), use_packs());
    let edited = use_router().yes("edited", false);
    let is_edited = Memo::new(move |_| edited.get());
    Signal::derive(move || {
        let mut sources = [packs.loaded(), game.library().homebrew];
        if is_edited.get() {
            sources.reverse();
        }
        Library {
            shipped: sources.concat(),
            ..Library::default()
        }
    })
}

/// It is there only for those who have edited a shipped entry of this kind.
#[component]
pub fn EditedToggle(kind: EntryKind) -> impl IntoView {
    let (game, value) = (use_game(), use_router().yes("edited", false));
    let has_edits = Memo::new(move |_| {
        let library = game.library();
        let mut own = library.homebrew.iter().flat_map(|pack| pack.entries());
        own.any(|entry| entry.kind() == kind && library.shipped_entry(entry.id()).is_some())
    });
    view! {
        <Show when=move || has_edits.get()>
            <Toggle label=t!(calculators.with_my_edits) value class:wide=true />
        </Show>
    }
}
