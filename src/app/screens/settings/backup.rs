//! Exporting everything.

use crate::app::browser::files;
use crate::app::prelude::*;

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
        .kid(super::import::ways())
}
