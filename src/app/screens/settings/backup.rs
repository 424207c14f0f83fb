//! Exporting everything, and keeping count of what has happened since.

use super::sharing;
use crate::app::browser::files::{self, Shared};
use crate::app::browser::offline;
use crate::app::prelude::*;
use crate::app::{device, later};
use six_twenties::campaign::log::event::Event;
use six_twenties::formats::export::Export;
use six_twenties::units::Span;

const AN_EVENINGS_CHANGES: i64 = 40;

/// A number that this device remembers.
fn recall(name: &str) -> Option<i64> {
    revision().get();
    device::recall(name)?.parse().ok()
}

signal!(revision: () = ());

fn remember(name: &str, number: i64) {
    device::remember(name, &number.to_string());
    revision().set(());
}

fn latest_step() -> i64 {
    store::save().last_step() as i64
}

/// Undoing an import brings back another log, whose steps may be fewer.
fn changes_since(mark: &str) -> i64 {
    latest_step()
        - recall(mark)
            .filter(|step| *step <= latest_step())
            .unwrap_or(0)
}

signal!(
    /// The step of a backup that has left the app, until the user says whether
    /// it arrived. A browser does not tell a page what became of a download.
    unconfirmed: Option<i64> = None
);

fn mark_as_safe(step: i64) {
    unconfirmed().set(None);
    remember("backup-time", files::now() as i64);
    remember("backup-step", step);
    remember("reminded-step", step);
}

/// What is here now came from a backup, unless something that it replaced is in
/// the bin.
pub fn mark_as_restored() {
    let save = store::save();
    let latest = save.campaign.log.entries().next_back();
    if latest.is_some_and(|entry| entry.events().eq([&Event::Imported])) {
        remember("backup-step", latest_step());
        remember("reminded-step", latest_step());
    }
}

fn everything() -> String {
    Export::Backup(store::save()).write()
}

fn file_name() -> Text {
    join!("six-twenties-{0}", files::today())
}

pub fn export() {
    files::download(&join!("{0}.json", file_name()), &everything());
    unconfirmed().set(Some(latest_step()));
}

fn send() {
    let step = latest_step();
    files::share_file(&file_name(), &everything(), move |shared| match shared {
        Shared::AsFile => mark_as_safe(step),
        Shared::AsText => unconfirmed().set(Some(step)),
        Shared::Failed => sharing::report_failure(),
    });
}

fn copy() {
    files::copy(&everything(), |copied| match copied {
        true => store::note(t!(
            "Copied. It is not a backup until you paste it somewhere safe."
        )),
        false => sharing::report_copy(false),
    });
}

/// Asks whether the latest backup arrived.
pub fn confirmation() -> Option<Node> {
    let step = unconfirmed().get()?;
    let question = notice(t!("Was the backup file saved?"))
        .class("brief")
        .kid(
            button(t!("It is saved"))
                .primary()
                .tap(move || mark_as_safe(step)),
        )
        .kid(button(t!("It is not")).tap(|| unconfirmed().set(None)));
    Some(question)
}

/// Exports after a crash, when nothing can be drawn any more.
pub fn rescue() {
    files::download("six-twenties-rescued.json", &everything());
}

pub fn age() -> Text {
    match recall("backup-time").map(|then| Span(files::now() as i64 - then)) {
        None => t!("No backup yet."),
        Some(age) if age < Span::MINUTE => t!("Last backup: just now."),
        Some(age) => t!("Last backup: {0} ago.", age - age % Span::MINUTE),
    }
}

pub fn reminder() -> Option<Node> {
    (unconfirmed().get().is_none() && changes_since("reminded-step") >= AN_EVENINGS_CHANGES).then(
        || {
            notice(t!(
                "{0} changes are not in any backup.",
                changes_since("backup-step")
            ))
            .class("brief")
            .kid(button(t!("Back up")).primary().tap(export))
            .kid(button(t!("Later")).tap(|| remember("reminded-step", latest_step())))
        },
    )
}

pub fn view() -> Node {
    let send = || action(Icon::Share, t!("Send…")).tap(send);
    let out = buttons()
        .kid(
            action(Icon::Download, t!("Export a file"))
                .primary()
                .tap(export),
        )
        .when(files::can_share(), send)
        .kid(action(Icon::Copy, t!("Copy as text")).tap(copy));
    let promise = if offline::is_persistent().get() {
        t!("The browser has agreed not to clear them when it is short of room.")
    } else {
        t!(
            "The browser may clear them when it is short of room. Installing the app usually prevents that."
        )
    };
    card(t!("Backup"))
        .kid(tag(
            "p",
            join!(
                "{0} {1}",
                age(),
                t!("Changes since: {0}.", changes_since("backup-step"))
            ),
        ))
        .kid(hint(join!(
            "{0} {1}",
            t!("Your characters live only in this browser. Keep a copy somewhere else."),
            promise
        )))
        .kid(out)
        .kid(super::import::ways())
        .kid(
            hint(t!(
                "Storage is {0}% full. ",
                store::state().get().percent_used
            ))
            .kid(
                bare_button("inline-roll")
                    .say(t!("Make room"))
                    .tap(later::make_room),
            ),
        )
}
