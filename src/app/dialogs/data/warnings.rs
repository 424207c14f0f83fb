//! What the standing notices open, each about a way to lose data.

use crate::app::platform::offline;
use crate::app::prelude::*;
use crate::app::state::backup::use_backups;

#[component]
pub fn DiscardDamaged() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let discard = move |_| {
        game.discard_damaged();
        dialogs.close();
    };
    view! {
        <Leaf title=t!("Discard the unreadable data")>
            <p>{t!("This cannot be undone. Download it first if anything is missing.")}</p>
            <Button primary=true on:click=discard>{t!("Discard it for good")}</Button>
        </Leaf>
    }
}

#[component]
pub fn UpdateUnsaved() -> impl IntoView {
    let backups = use_backups();
    view! {
        <Leaf title=t!("Update")>
            <p>{t!("The app is not saving. Updating restarts it, and loses every change that you have not exported.")}</p>
            <div class="buttons">
                <Button icon=Icon::Download primary=true on:click=move |_| backups.export()>{t!("Export")}</Button>
                <Button on:click=|_| offline::update()>{t!("Update anyway")}</Button>
            </div>
        </Leaf>
    }
}

#[component]
pub fn HowToInstall() -> impl IntoView {
    let backups = use_backups();
    let (why, how) = if offline::needs_home_screen() {
        (
            t!(
                "Safari deletes a site’s data after seven days of use without a visit. An app on the Home Screen is spared."
            ),
            t!("Tap the browser’s Share button, then Add to Home Screen."),
        )
    } else {
        (
            t!(
                "Safari deletes a site’s data after seven days of use without a visit. An app in the Dock is spared."
            ),
            t!(
                "In Safari’s menu, choose File, then Add to Dock. If it is not there, keep backups."
            ),
        )
    };
    view! {
        <Leaf title=t!("Install the app")>
            <p>{why}</p>
            <p>{how}</p>
            <p>{t!("The installed app starts empty. To bring your characters, export a backup here and import it there.")}</p>
            <Button icon=Icon::Download on:click=move |_| backups.export()>{t!("Back up")}</Button>
        </Leaf>
    }
}
