//! Taking something in: nothing changes until its preview is accepted.

use crate::app::platform::files;
use crate::app::prelude::*;
use crate::app::state::dialog::DataDialog;
use leptos::task::spawn_local;
use six_twenties::campaign::save::Save;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::{Export, text_of};
use web_sys::HtmlInputElement;

pub fn read_import(content: &str, save: &Arc<Save>) -> Result<Export, ImportError> {
    let export = Export::read(content)?;
    export.check_fits_beside(save)?;
    Ok(export)
}

/// Gives a function that previews a link or an exported text, or says why not.
pub fn use_preview() -> impl Fn(&str) + Copy + Send + Sync {
    let (game, router, dialogs, toasts) = (use_game(), use_router(), use_dialogs(), use_toasts());
    move |content: &str| match read_import(content, &untrack(|| game.save())) {
        Ok(export) => dialogs.open(DataDialog::Preview(export)),
        Err(refusal) => match content.trim().split_once("#/") {
            // A link to a calculator, which would otherwise open outside the installed app.
            Some((site, screen)) if refusal == ImportError::NotOurs && site.starts_with("http") => {
                router.go(Link::parse(screen));
            }
            _ => toasts.refuse(&refusal),
        },
    }
}

#[component]
pub fn ImportWays() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <div class="buttons">
            <FilePicker />
            <Button icon=Icon::Edit on:click=move |_| dialogs.open(DataDialog::Paste)>
                {t!(data.paste_link_text)}
            </Button>
        </div>
    }
}

/// It takes any type of file, since iOS greys out files when a picker filters.
#[component]
fn FilePicker() -> impl IntoView {
    let (toasts, preview) = (use_toasts(), use_preview());
    let read = move |event| {
        let input: HtmlInputElement = event_target(&event);
        spawn_local(async move {
            let picked = files::read_picked(&input).await;
            match picked.and_then(|bytes| bytes.map(|bytes| text_of(&bytes)).transpose()) {
                Ok(Some(content)) => preview(&content),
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
