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
        <Leaf title=t!(data.discard_unreadable_data)>
            <p>{t!(data.cannot_undone)}</p>
            <Button primary=true on:click=discard>{t!(data.discard_good)}</Button>
        </Leaf>
    }
}

#[component]
pub fn UpdateUnsaved() -> impl IntoView {
    let backups = use_backups();
    view! {
        <Leaf title=t!(common.update)>
            <p>{t!(data.app_not_saving)}</p>
            <div class="buttons">
                <Button icon=Icon::Download primary=true on:click=move |_| backups.export()>{t!(common.export)}</Button>
                <Button on:click=|_| offline::update()>{t!(data.update_anyway)}</Button>
            </div>
        </Leaf>
    }
}

#[component]
pub fn HowToInstall() -> impl IntoView {
    let backups = use_backups();
    let (why, how) = if offline::needs_home_screen() {
        (
            t!(data.safari_deletes_sites_data_after),
            t!(data.tap_browsers_share_button),
        )
    } else {
        (
            t!(data.safari_deletes_sites_data),
            t!(data.in_safaris_menu_choose),
        )
    };
    view! {
        <Leaf title=t!(data.install_the_app)>
            <p>{why}</p>
            <p>{how}</p>
            <p>{t!(data.installed_app_starts_empty)}</p>
            <Button icon=Icon::Download on:click=move |_| backups.export()>{t!(common.back_up)}</Button>
        </Leaf>
    }
}
