//! The preview of a file's text or a link, once the packs that it names are here.

use super::offer::ImportOffer;
use crate::app::prelude::*;
use crate::app::state::packs::Wanted;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::Export;
use six_twenties::formats::share_link;

/// As things stand: it does not follow later changes.
fn read_import(content: &str, game: Game) -> Result<Export, ImportError> {
    untrack(|| {
        let export = Export::read_with(content, &game.library())?;
        export.check_fits_beside(&game.save())?;
        Ok(export)
    })
}

/// None if it can be read without any.
fn packs_for(content: &str) -> Option<Wanted> {
    let packs = share_link::packs_needed(content);
    let prefixes = Vec::from_iter(packs.iter().map(|pack| format!("{pack}/")));
    (!packs.is_empty()).then(|| Wanted::for_entries(prefixes.iter()))
}

#[component]
pub fn Arrival(
    content: String,
    /// What goes under a refusal.
    #[prop(optional, into)]
    otherwise: ViewFn,
    /// What goes under a preview.
    #[prop(optional, into)]
    footer: ViewFn,
) -> impl IntoView {
    let (game, wanted) = (use_game(), packs_for(&content));
    let preview = ViewFn::from(move || match read_import(&content, game) {
        Ok(export) => view! {
            <ImportOffer export />
            {footer.run()}
        }
        .into_any(),
        Err(refusal) => view! {
            <Alert message=text(&refusal) />
            {otherwise.run()}
        }
        .into_any(),
    });
    match wanted {
        Some(wanted) => view! { <WithPacks wanted>{preview.run()}</WithPacks> }.into_any(),
        None => preview.run(),
    }
}
