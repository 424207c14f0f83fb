//! Backing up, and asking whether the backup arrived.

use super::import::ImportWays;
use super::sending::{copy, report_unsent};
use crate::app::platform::files::{self, Shared};
use crate::app::prelude::*;
use crate::app::state::backup::{Backups, use_backups};
use crate::app::state::device::use_device;
use crate::app::state::dialog::DataDialog;
use leptos::task::spawn_local;

#[component]
pub fn BackupCard() -> impl IntoView {
    let (game, dialogs, toasts) = (use_game(), use_dialogs(), use_toasts());
    let (backups, device) = (use_backups(), use_device());
    let standing = move || {
        join!(
            "{0} {1}",
            backups.age(),
            t!(data.changes_since, changes = backups.changes())
        )
    };
    let warning = move || {
        let promise = if device.is_persistent.get() {
            t!(data.browser_agreed_not_clear)
        } else {
            t!(data.browser_may_clear_them)
        };
        join!("{0} {1}", t!(data.characters_live_only), promise)
    };
    let send = move |_| {
        let (step, everything) = (backups.latest_step(), backups.everything());
        spawn_local(async move {
            match files::share_file(&Backups::file_stem(), &everything).await {
                Some(Shared::AsFile) => backups.mark_as_safe(step),
                Some(Shared::AsText) => backups.unconfirmed.set(Some(step)),
                Some(Shared::Failed) => report_unsent(toasts),
                None => {}
            }
        });
    };
    let copy_all = move |_| {
        let news = t!(data.copied_not_backup_until);
        copy(backups.everything(), news, toasts);
    };
    view! {
        <Card title=t!(data.backup)>
            <p>{standing}</p>
            <p class="hint">{warning}</p>
            <div class="buttons">
                <Button icon=Icon::Download primary=true on:click=move |_| backups.export()>
                    {t!(data.export_a_file)}
                </Button>
                <Show when=files::can_share>
                    <Button icon=Icon::Share on:click=send>{t!(data.send)}</Button>
                </Show>
                <Button icon=Icon::Copy on:click=copy_all>{t!(data.copy_as_text)}</Button>
            </div>
            <ImportWays />
            <p class="hint">
                {move || t!(data.storage_percent_full, percent = game.percent_used.get())}
                <button type="button" class="inline-roll" on:click=move |_| dialogs.open(DataDialog::MakeRoom)>
                    {t!(common.make_room)}
                </button>
            </p>
        </Card>
    }
}

/// Asks whether the latest backup arrived, until the user has said.
#[component]
pub fn BackupQuestion() -> impl IntoView {
    let backups = use_backups();
    let confirm = move |_| {
        if let Some(step) = backups.unconfirmed.get() {
            backups.mark_as_safe(step);
        }
    };
    view! {
        <Show when=move || backups.unconfirmed.get().is_some()>
            <Notice message=t!(data.backup_file_saved) class:brief=true>
                <Button primary=true on:click=confirm>{t!(data.it_is_saved)}</Button>
                <Button on:click=move |_| backups.unconfirmed.set(None)>{t!(data.it_is)}</Button>
            </Notice>
        </Show>
    }
}
