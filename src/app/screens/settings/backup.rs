//! Exporting everything, and keeping count of what has happened since.

use super::sharing::report_copy;
use crate::app::browser::{files, offline};
use crate::app::device;
use crate::app::prelude::*;
use six_twenties::rules::time::MINUTE;
use six_twenties::save::parcel::Parcel;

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
    store::save().log.entries().next().map_or(0, |entry| entry.step)
}

/// Undoing an import brings back another log, whose steps may be fewer.
fn changes_since(mark: &str) -> i64 {
    latest_step() - recall(mark).filter(|step| *step <= latest_step()).unwrap_or(0)
}

fn mark_as_safe() {
    remember("backup-time", files::now() as i64);
    mark_as_restored();
}

/// What is here now came from a backup.
pub fn mark_as_restored() {
    remember("backup-step", latest_step());
    remember("reminded-step", latest_step());
}

fn everything() -> String {
    Parcel::Backup(store::save()).write()
}

fn file_name() -> Text {
    join!("six-twenties-{0}", files::today())
}

pub fn export() {
    files::download(&join!("{0}.json", file_name()), &everything());
    mark_as_safe();
}

/// Exports after a crash, when nothing can be drawn any more.
pub fn rescue() {
    files::download("six-twenties-rescued.json", &everything());
}

pub fn age() -> Text {
    match recall("backup-time").map(|then| (files::now() as i64 - then) / MINUTE * MINUTE) {
        None => t!("No backup yet."),
        Some(..MINUTE) => t!("Last backup: just now."),
        Some(age) => t!("Last backup: {0} ago.", duration(age)),
    }
}

pub fn reminder() -> Option<Node> {
    (changes_since("reminded-step") >= AN_EVENINGS_CHANGES).then(|| {
        notice(t!("{0} changes are not in any backup.", changes_since("backup-step")))
            .class("brief")
            .kid(button(t!("Back up")).primary().tap(export))
            .kid(button(t!("Later")).tap(|| remember("reminded-step", latest_step())))
    })
}

pub fn view() -> Node {
    let copy = || {
        files::copy(&everything(), |copied| {
            report_copy(copied);
            copied.then(mark_as_safe);
        })
    };
    let send = || action(Icon::Share, t!("Send…")).tap(|| files::share_file(&file_name(), &everything(), mark_as_safe));
    let out = buttons()
        .kid(action(Icon::Download, t!("Export a file")).primary().tap(export))
        .when(files::can_share(), send)
        .kid(action(Icon::Copy, t!("Copy as text")).tap(copy));
    let promise = if offline::is_persistent().get() {
        t!("The browser has agreed not to clear them when it is short of room.")
    } else {
        t!("The browser may clear them when it is short of room. Installing the app usually prevents that.")
    };
    card(t!("Backup"))
        .kid(tag("p", join!("{0} {1}", age(), t!("Changes since: {0}.", changes_since("backup-step")))))
        .kid(hint(join!(
            "{0} {1}",
            t!("Your characters live only in this browser. Keep a copy somewhere else."),
            promise
        )))
        .kid(out)
        .kid(super::import::ways())
}
