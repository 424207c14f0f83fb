//! Taking something in: nothing changes until its preview is accepted.

use super::scanner::ScanButton;
use crate::app::platform::files;
use crate::app::prelude::*;
use crate::app::state::dialog::DataDialog;
use crate::app::state::inbox::use_inbox;
use leptos::task::spawn_local;
use six_twenties::formats::export::text_of;
use six_twenties::formats::paste::{Pasted, recognise};
use web_sys::HtmlInputElement;

/// Gives a function that previews a text, or says why not. An export of ours is
/// shown where the player is, and anything else on the paste screen.
fn use_preview() -> Callback<String> {
    let (game, router, dialogs, toasts) = (use_game(), use_router(), use_dialogs(), use_toasts());
    let inbox = use_inbox();
    Callback::new(move |content: String| match recognise(&content) {
        Ok(Pasted::Export(export)) => match export.check_fits_beside(&untrack(|| game.save())) {
            Ok(()) => dialogs.open(DataDialog::Preview(export)),
            Err(refusal) => toasts.refuse(&refusal),
        },
        Ok(_) => {
            inbox.put(content);
            router.go(Route::Paste);
        }
        Err(refusal) => toasts.refuse(&refusal),
    })
}

#[component]
pub fn ImportWays() -> impl IntoView {
    let (router, on_text) = (use_router(), use_preview());
    view! {
        <div class="buttons">
            <FilePicker on_text />
            <Button icon=Icon::Edit on:click=move |_| router.go(Route::Paste)>
                {t!(data.paste_link_text)}
            </Button>
            <ScanButton on_text />
        </div>
    }
}

/// It takes any type of file, since iOS greys out files when a picker filters.
#[component]
pub fn FilePicker(on_text: Callback<String>) -> impl IntoView {
    let toasts = use_toasts();
    let read = move |event| {
        let input: HtmlInputElement = event_target(&event);
        spawn_local(async move {
            let picked = files::read_picked(&input).await;
            match picked.and_then(|bytes| bytes.map(|bytes| text_of(&bytes)).transpose()) {
                Ok(Some(content)) => _ = on_text.try_run(content),
                Ok(None) => toasts.refuse(&t!(data.file_could_not_read)),
                Err(error) => toasts.refuse(&error),
            }
        });
    };
    view! {
        <label class="button">
            <Glyph icon=Icon::Upload />
            {t!(data.import_a_file)}
            <input type="file" class="unseen" on:change=read />
        </label>
    }
}
