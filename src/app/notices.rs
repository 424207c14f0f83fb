//! Standing notices, on every screen.

use super::browser::{files, offline};
use super::prelude::*;
use super::screens::settings::backup;
use six_twenties::save::storage::Status;

pub fn view() -> Node {
    let state = store::state().get();
    div("notices")
        .when(state.damaged, damage)
        .maybe(state.fault.map(not_saving))
        .when(offline::update_is_ready().get(), update)
        .maybe(backup::reminder())
}

fn not_saving(status: Status) -> Node {
    let reason = match status {
        Status::Blocked => t!("Not saving: this browser blocks storage. Export before you close the app."),
        Status::Newer => t!(
            "Not saving: what is stored here comes from a newer version, and is left untouched. Update the app to open it."
        ),
        _ => t!("Not saving: storage is full. Export before you close the app, or make room."),
    };
    alert(reason).kid(action(Icon::Download, t!("Export")).tap(backup::export))
}

fn damage() -> Node {
    let discard = || {
        dialog::open(t!("Discard the unreadable data"), || {
            let confirm = button(t!("Discard it for good")).class("primary").tap(|| {
                store::discard_damaged();
                dialog::close();
            });
            stack().kid(tag("p", t!("This cannot be undone. Download it first if anything is missing."))).kid(confirm)
        });
    };
    alert(t!("Some stored data could not be read. It is kept as it was, and everything that could be read is here."))
        .kid(
            action(Icon::Download, t!("Download it"))
                .tap(|| files::download("six-twenties-unreadable.txt", &store::damaged_text())),
        )
        .kid(button(t!("Discard…")).tap(discard))
}

fn update() -> Node {
    notice(t!("A new version is ready.")).kid(button(t!("Update")).class("primary").tap(offline::update))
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
