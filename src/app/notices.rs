//! Standing notices, on every screen.

use super::browser::{files, offline};
use super::later;
use super::prelude::*;
use super::screens::settings::backup;
use six_twenties::formats::damage::Damage;
use six_twenties::formats::storage::{Status, WARNING_PERCENT};

pub fn view() -> Node {
    let state = store::state().get();
    div("notices")
        .when(!state.damage.is_none(), || damage(&state.damage))
        .maybe(state.fault.map(not_saving))
        .when(
            state.fault.is_none() && state.percent_used >= WARNING_PERCENT,
            || nearly_full(state.percent_used),
        )
        .when(offline::update_is_ready().get(), update)
        .maybe(backup::reminder())
}

fn not_saving(status: Status) -> Node {
    let reason = match status {
        Status::Blocked => {
            t!("Not saving: this browser blocks storage. Export before you close the app.")
        }
        Status::Newer => t!(
            "Not saving: what is stored here comes from a newer version, and is left untouched. Update the app to open it."
        ),
        _ => t!("Not saving: storage is full. Export before you close the app, or make room."),
    };
    alert(reason)
        .kid(action(Icon::Download, t!("Export")).tap(backup::export))
        .when(status == Status::Full, || {
            button(t!("Make room")).tap(later::make_room)
        })
}

fn nearly_full(percent: usize) -> Node {
    notice(t!(
        "Storage is filling up: {0}% of what some browsers allow.",
        percent
    ))
    .class("brief")
    .kid(button(t!("Make room")).tap(later::make_room))
}

fn damage(damage: &Damage) -> Node {
    let discard = || {
        dialog::open(t!("Discard the unreadable data"), || {
            let confirm = button(t!("Discard it for good")).class("primary").tap(|| {
                store::discard_damaged();
                dialog::close();
            });
            stack()
                .kid(tag(
                    "p",
                    t!("This cannot be undone. Download it first if anything is missing."),
                ))
                .kid(confirm)
        });
    };
    let harms = text(&damage.harms);
    if damage.kept.is_empty() {
        return alert(harms).kid(button(t!("Understood")).tap(store::discard_damaged));
    }
    let kept = t!(
        "Some stored data could not be read. It is kept as it was, and everything that could be read is here."
    );
    let download = || files::download("six-twenties-unreadable.json", &store::dump());
    alert(listed(&[kept, harms], " "))
        .kid(action(Icon::Download, t!("Download it")).tap(download))
        .kid(button(t!("Discard…")).tap(discard))
}

fn update() -> Node {
    notice(t!("A new version is ready."))
        .kid(button(t!("Update")).class("primary").tap(ask_to_update))
}

/// Updating reloads the page, which loses whatever is not stored.
fn ask_to_update() {
    if store::state().get().fault.is_none() {
        return offline::update();
    }
    dialog::open(t!("Update"), || {
        let choices = buttons()
            .kid(
                action(Icon::Download, t!("Export"))
                    .primary()
                    .tap(backup::export),
            )
            .kid(button(t!("Update anyway")).tap(offline::update));
        stack()
            .kid(tag("p", t!("The app is not saving. Updating restarts it, and loses every change that you have not exported.")))
            .kid(choices)
    });
}

/// It stays in view and cannot be dismissed, since Safari deletes what a site has stored after a week without a visit.
pub fn home_screen() -> Node {
    let explain = || {
        dialog::open(t!("Install the app"), || {
            stack()
                .kid(tag("p", t!("Safari deletes a site’s data after seven days of use without a visit. An app on the Home Screen is spared.")))
                .kid(tag("p", t!("Tap the browser’s Share button, then Add to Home Screen.")))
                .kid(tag("p", t!("The installed app starts empty. To bring your characters, export a backup here and import it there.")))
                .kid(action(Icon::Download, t!("Back up")).tap(backup::export))
        });
    };
    notice(t!("Install the app, or Safari may delete your characters."))
        .class("brief")
        .kid(button(t!("How")).tap(explain))
}
