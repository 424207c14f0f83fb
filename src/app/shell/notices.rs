//! Standing notices, on every screen.

use crate::app::components::data::BackupQuestion;
use crate::app::platform::{files, offline};
use crate::app::prelude::*;
use crate::app::state::backup::use_backups;
use crate::app::state::device::use_device;
use crate::app::state::dialog::DataDialog;
use six_twenties::formats::storage::{Status, WARNING_PERCENT};

/// Those above the screen.
#[component]
pub fn Notices() -> impl IntoView {
    let (standing, device, backups) = (use_game().standing, use_device(), use_backups());
    let is_saving = move || standing.read().status == Status::Saved;
    let percent_used = use_game().percent_used;
    let is_nearly_full = move || is_saving() && percent_used.get() >= WARNING_PERCENT;
    view! {
        <div class="notices">
            <Show when=move || !standing.read().damage.is_none()>
                <Damaged />
            </Show>
            <Show when=move || !is_saving()>
                <NotSaving />
            </Show>
            <Show when=is_nearly_full>
                <NearlyFull />
            </Show>
            <Show when=move || device.update_is_ready.get()>
                <UpdateReady />
            </Show>
            <Show when=move || backups.is_due()>
                <BackupDue />
            </Show>
        </div>
    }
}

/// Those that stay in view, above the navigation.
#[component]
pub fn Reminders() -> impl IntoView {
    view! {
        <div>
            <BackupQuestion />
            <Show when=offline::may_be_evicted>
                <EvictionWarning />
            </Show>
        </div>
    }
}

#[component]
fn Damaged() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let is_kept = move || !game.standing.read().damage.kept.is_empty();
    let message = move || {
        let harms = text(&game.standing.read().damage.harms);
        let kept = t!(shell.some_stored_data_could);
        if is_kept() {
            listed(&[kept, harms], " ")
        } else {
            harms
        }
    };
    let download = move |_| files::download("six-twenties-unreadable.json", &game.dump());
    let understood = move || view! { <Button on:click=move |_| game.discard_damaged()>{t!(shell.understood)}</Button> };
    view! {
        <Alert message>
            <Show when=is_kept fallback=understood>
                <Button icon=Icon::Download on:click=download>{t!(shell.download_it)}</Button>
                <Button on:click=move |_| dialogs.open(DataDialog::DiscardDamaged)>{t!(shell.discard)}</Button>
            </Show>
        </Alert>
    }
}

#[component]
fn NotSaving() -> impl IntoView {
    let (standing, backups) = (use_game().standing, use_backups());
    let message = move || match standing.read().status {
        Status::Blocked => {
            t!(shell.not_saving)
        }
        Status::Newer => t!(shell.not_saving_what_stored_comes),
        _ => t!(shell.not_saving_storage_full_export),
    };
    view! {
        <Alert message>
            <Button icon=Icon::Download on:click=move |_| backups.export()>{t!(common.export)}</Button>
            <Show when=move || standing.read().status == Status::Full>
                <MakeRoomButton />
            </Show>
        </Alert>
    }
}

#[component]
fn NearlyFull() -> impl IntoView {
    let percent_used = use_game().percent_used;
    let message = move || t!(shell.storage_filling_up, percent = percent_used.get());
    view! {
        <Notice message class:brief=true>
            <MakeRoomButton />
        </Notice>
    }
}

#[component]
fn MakeRoomButton() -> impl IntoView {
    let dialogs = use_dialogs();
    view! { <Button on:click=move |_| dialogs.open(DataDialog::MakeRoom)>{t!(common.make_room)}</Button> }
}

#[component]
fn UpdateReady() -> impl IntoView {
    let (standing, dialogs) = (use_game().standing, use_dialogs());
    // Updating reloads the page, which loses whatever is not stored.
    let update = move |_| match standing.get().status {
        Status::Saved => offline::update(),
        _ => dialogs.open(DataDialog::UpdateUnsaved),
    };
    view! {
        <Notice message=t!(shell.new_version_ready)>
            <Button primary=true on:click=update>{t!(common.update)}</Button>
        </Notice>
    }
}

#[component]
fn BackupDue() -> impl IntoView {
    let backups = use_backups();
    view! {
        <Notice message=move || t!(shell.changes_not_in_any, changes = backups.changes()) class:brief=true>
            <Button primary=true on:click=move |_| backups.export()>{t!(common.back_up)}</Button>
            <Button on:click=move |_| backups.remind_later()>{t!(shell.later)}</Button>
        </Notice>
    }
}

/// It cannot be dismissed, since Safari deletes what a site has stored after a
/// week without a visit.
#[component]
fn EvictionWarning() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Notice message=t!(shell.install_app_safari_may) class:brief=true>
            <Button on:click=move |_| dialogs.open(DataDialog::HowToInstall)>{t!(shell.how)}</Button>
        </Notice>
    }
}
