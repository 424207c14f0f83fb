//! Export and import.

use crate::app::browser::files;
use crate::app::prelude::*;
use crate::app::screens::sheet;
use six_twenties::campaign::Save;
use six_twenties::campaign::commands::import::Import;
use six_twenties::save::parcel::Parcel;

fn everything() -> String {
    Parcel::Backup(store::save()).write()
}

pub fn export() {
    files::download(&join!("six-twenties-{0}.json", files::today()), &everything());
}

/// Exports after a crash, when nothing can be drawn any more.
pub fn rescue() {
    files::download("six-twenties-rescued.json", &everything());
}

pub fn copy(text: &str) {
    files::copy(text, |copied| {
        if copied {
            store::note(t!("Copied."))
        } else {
            store::refuse(&t!("The browser would not copy it. Use a file instead."))
        }
    });
}

pub fn view() -> Node {
    let out = buttons()
        .kid(action(Icon::Download, t!("Export a file")).primary().tap(export))
        .kid(action(Icon::Copy, t!("Copy as text")).tap(|| copy(&everything())));
    card(t!("Backup"))
        .kid(hint(t!("Your characters live only in this browser. Keep a copy somewhere else.")))
        .kid(out)
        .kid(buttons().kid(picker()).kid(action(Icon::Edit, t!("Paste text")).tap(paste)))
}

/// It takes any type of file, since iOS greys out files when a picker filters.
fn picker() -> Node {
    let picked = |event: &web_sys::Event| {
        let read = |text: Option<String>| match text {
            Some(text) => preview(&text),
            None => store::refuse(&t!("The file could not be read.")),
        };
        files::read_picked(event, Box::new(read)).unwrap_or_else(|refusal| store::refuse(&refusal));
    };
    el("label")
        .class("button")
        .kid(Icon::Upload.node())
        .say(t!("Import a file"))
        .kid(el("input").set("type", "file").class("unseen").on("change", Rc::new(picked)))
}

fn paste() {
    dialog::edit(t!("Paste text"), String::new(), |form| {
        let pasted = form.value.clone();
        stack()
            .kid(paragraphs(t!("Exported text"), form))
            .kid(button(t!("Preview")).primary().tap(move || preview(&pasted)))
    });
}

fn preview(text: &str) {
    match Parcel::read(text) {
        Ok(Parcel::Backup(backup)) => dialog::open(t!("Import"), move || backup_preview(&backup)),
        Err(refusal) => store::refuse(&refusal),
    }
}

fn backup_preview(backup: &Rc<Save>) -> Node {
    let characters = backup.campaigns().flat_map(|campaign| &campaign.characters);
    let home = || address::go(Link::default());
    stack()
        .kid(tag("p", t!("This backup holds {0} {0:character|characters}.", characters.clone().count())))
        .kid(list().kids(characters.take(50).map(|character| entry(sheet::name(character), sheet::calling(character)))))
        .kid(
            button(t!("Replace everything here"))
                .primary()
                .does_then(Import::InPlaceOfEverything(backup.clone()).command(), home),
        )
        .kid(hint(t!("You can undo this until you close the app.")))
}
