//! The list of characters.

mod roster;
mod welcome;

use crate::app::components::characters::{Bin, RollCharacterButton, use_newcomers};
use crate::app::platform::offline;
use crate::app::prelude::*;
use crate::app::state::backup::use_backups;
use crate::app::state::device::use_device;
use crate::app::state::dialog::{CharactersDialog, DataDialog};
use roster::Roster;
use welcome::Welcome;

pub use welcome::{HouseRulesTour, Introduction};

#[component]
pub fn CharactersScreen() -> impl IntoView {
    let (dialogs, router) = (use_dialogs(), use_router());
    let has_characters = use_game().select(|campaign| !campaign.characters.is_empty());
    view! {
        <Screen title=t!(common.characters)>
            <Show when=move || has_characters.get() fallback=Welcome>
                <Roster />
            </Show>
            <div class="buttons">
                <Button icon=Icon::Edit on:click=move |_| router.go(Route::TypeIn)>
                    {t!(common.type_in_character)}
                </Button>
                <RollCharacterButton label=t!(common.roll_a_character) />
                <Button icon=Icon::Add on:click=move |_| dialogs.open(CharactersDialog::MoreWays)>
                    {t!(common.more_ways)}
                </Button>
                <Button icon=Icon::Upload on:click=move |_| dialogs.open(DataDialog::Import)>
                    {t!(common.import)}
                </Button>
            </div>
            <HalfMade />
            <WhichCampaign />
            <Show when=move || has_characters.get()>
                <BackupAge />
            </Show>
            <InstallOffer />
            <Bin />
            <Show when=move || has_characters.get() fallback=HouseRulesTour>
                <LinkButton href=Route::Rules.href() icon=Icon::Calculator>{t!(common.calculators)}</LinkButton>
            </Show>
        </Screen>
    }
}

#[component]
fn HalfMade() -> impl IntoView {
    let newcomers = use_newcomers();
    view! {
        <Given value=move || newcomers.waiting() let:id>
            <Notice message=t!(characters.half_made)>
                <LinkButton href=move || Route::Create(id.get()).href() icon=Icon::Edit>
                    {t!(characters.carry_on)}
                </LinkButton>
                <Button on:click=move |_| newcomers.forget()>{t!(characters.discard)}</Button>
            </Notice>
        </Given>
    }
}

/// Only when there is more than one.
#[component]
fn WhichCampaign() -> impl IntoView {
    let game = use_game();
    view! {
        <Show when=move || !game.save().others.is_empty()>
            <p class="hint">
                {move || t!(characters.campaign_name, name = game.with(campaign_name))}
                <a href=Route::Party.href()>{t!(characters.open_another)}</a>
            </p>
        </Show>
    }
}

#[component]
fn BackupAge() -> impl IntoView {
    let backups = use_backups();
    view! {
        <p class="hint">
            {move || backups.age() + " "}
            <button type="button" class="inline-roll" on:click=move |_| backups.export()>
                {t!(common.back_up)}
            </button>
        </p>
    }
}

#[component]
fn InstallOffer() -> impl IntoView {
    let installable = use_device().installable;
    let accept = move |_| {
        installable.set(false);
        offline::install();
    };
    view! {
        <Show when=move || installable.get()>
            <Notice message=t!(characters.install_app_keep)>
                <Button icon=Icon::Download on:click=accept>{t!(characters.install)}</Button>
            </Notice>
        </Show>
    }
}
