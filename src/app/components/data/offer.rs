//! The preview of an import, with the buttons that accept it.

use super::merging::{CharacterOffer, EveningOffer};
use crate::app::components::reference::Handout;
use crate::app::prelude::*;
use crate::app::state::backup::use_backups;
use six_twenties::campaign::save::Save;
use six_twenties::content::pack::{Entry, Pack};
use six_twenties::formats::export::Export;
use six_twenties::rules::house_rules::HouseRules;

const MOST_CHARACTERS: usize = 50;
const MOST_ENTRIES: usize = 20;

#[component]
pub fn ImportOffer(export: Export) -> impl IntoView {
    let offer = match export {
        Export::Backup(backup) => view! { <BackupOffer backup /> }.into_any(),
        Export::Salvage { save, harms } => view! {
            <Alert message=join!("{0} {1}", t!(data.comes_from_damaged_save), harms) />
            <BackupOffer backup=save />
        }
        .into_any(),
        Export::Character { character, left } => {
            view! { <CharacterOffer character left /> }.into_any()
        }
        Export::Evening(evening) => view! { <EveningOffer evening /> }.into_any(),
        Export::Pack(pack) => view! { <PackOffer pack /> }.into_any(),
        Export::Rules(rules) => view! { <RulesOffer rules /> }.into_any(),
    };
    view! {
        <div class="stack">
            {offer}
            <p class="hint">{t!(data.whatever_replaces_goes_bin)}</p>
        </div>
    }
}

/// Gives a function that runs a command, and then shows where the import went.
fn use_accept(destination: fn() -> Route) -> impl Fn(Command) + Copy + Send + Sync {
    let (game, router) = (use_game(), use_router());
    move |command| game.dispatch_then(command, move || router.go(destination()))
}

#[component]
fn BackupOffer(backup: Arc<Save>) -> impl IntoView {
    let (game, router, backups) = (use_game(), use_router(), use_backups());
    let accept = use_accept(|| Route::Characters);
    let is_blank = Memo::new(move |_| game.save().is_blank());

    let characters = Vec::from_iter(backup.campaigns().flat_map(|campaign| &campaign.characters));
    let count = t!(
        data.backup_holds_characters[count],
        count = characters.len()
    );
    let row = |character: &Arc<Character>| {
        let (title, detail) = (character_name(character), calling(character));
        view! { <li><Caption title detail /></li> }
    };
    let rows = characters
        .into_iter()
        .take(MOST_CHARACTERS)
        .map(row)
        .collect_view();
    let campaigns = backup.campaigns().map(|campaign| {
        join!(
            "{0} ({1})",
            campaign_name(campaign),
            date_in(&campaign.rules.calendar, campaign.time)
        )
    });
    let packs = backup.homebrew.packs.iter().map(|pack| text(&pack.name));
    let held = listed(&Vec::from_iter(campaigns.chain(packs)), " · ");

    let backup = StoredValue::new(backup);
    let add = move |_| {
        accept(Command::AddBackup {
            backup: backup.get_value(),
        })
    };
    let replace = move |_| {
        game.dispatch_then(
            Command::ReplaceEverything {
                backup: backup.get_value(),
            },
            move || {
                backups.mark_as_restored();
                router.go(Route::Characters);
            },
        );
    };
    view! {
        <p>{count}</p>
        <p class="hint">{held}</p>
        <ul class="list">{rows}</ul>
        <Show when=move || !is_blank.get()>
            <Button primary=true on:click=add>{t!(data.add_another_campaign)}</Button>
        </Show>
        <Button primary=is_blank on:click=replace>{t!(data.replace_everything_here)}</Button>
    }
}

#[component]
fn PackOffer(pack: Arc<Pack>) -> impl IntoView {
    let (game, accept) = (use_game(), use_accept(|| Route::Library));
    let entries = pack.entries();
    let count = t!(
        data.pack_holds_entries[count],
        name = pack.name,
        count = entries.len()
    );
    let row = |entry: &Entry| {
        let (title, detail) = (entry_name(entry), text(&entry.kind()));
        view! { <li><Caption title detail /></li> }
    };
    let rows = entries.iter().take(MOST_ENTRIES).map(row).collect_view();

    let pack = StoredValue::new(pack);
    let known = Memo::new(move |_| game.save().homebrew.pack(&pack.get_value().id).cloned());
    let version = move || {
        let known = known.get()?;
        Some(t!(
            data.version_entries[count],
            name = known.name,
            count = known.entries().len()
        ))
    };
    let import = move |replace| {
        accept(Command::ImportPack {
            pack: pack.get_value(),
            replace,
        })
    };
    view! {
        <p>{count}</p>
        <ul class="list">{rows}</ul>
        <Show when=move || known.read().is_some()>
            <p class="hint">{version}</p>
            <Button on:click=move |_| import(true)>{t!(data.replace_one)}</Button>
        </Show>
        <Button primary=true on:click=move |_| import(false)>
            {move || if known.read().is_some() { t!(data.keep_both) } else { t!(data.add_library) }}
        </Button>
    }
}

#[component]
fn RulesOffer(rules: Arc<HouseRules>) -> impl IntoView {
    let (rules, accept) = (Signal::stored(rules), use_accept(|| Route::Characters));
    view! {
        <p>{t!(data.these_house_rules_would)}</p>
        <Handout rules />
        <Button primary=true on:click=move |_| accept(Command::ReplaceRules { rules: rules.get() })>
            {t!(data.use_these_rules)}
        </Button>
    }
}
