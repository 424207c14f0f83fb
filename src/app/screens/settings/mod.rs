//! Settings, backup and credits.

use crate::app::components::data::BackupCard;
use crate::app::components::reference::HouseRuleFields;
use crate::app::platform::wake;
use crate::app::prelude::*;
use crate::app::state::dialog::{DataDialog, ReferenceDialog};
use six_twenties::formats::export::Export;
use six_twenties::rules::house_rules::HouseRules;

#[component]
pub fn SettingsScreen() -> impl IntoView {
    view! {
        <Screen title=t!("Settings")>
            <div class="columns filled">
                <HouseRulesCard />
                <div class="stack">
                    <ThisDevice />
                    <BackupCard />
                    <Credits />
                </div>
            </div>
        </Screen>
    }
}

#[component]
fn HouseRulesCard() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let share = move |_| dialogs.open(DataDialog::Share(Export::Rules(game.rules())));
    let reset = move |_| {
        game.dispatch(Command::ReplaceRules {
            rules: Arc::default(),
        })
    };
    view! {
        <Card title=t!("House rules")>
            <HouseRuleFields />
            <p class="hint">{t!("Changing a rule never re-rolls or rewrites the past.")}</p>
            <div class="buttons">
                <Button icon=Icon::Share on:click=share>{t!("Share")}</Button>
                <PrintButton />
                <Show when=move || *game.rules() != HouseRules::default()>
                    <Button on:click=reset>{t!("Back to the usual rules")}</Button>
                </Show>
            </div>
        </Card>
    }
}

#[component]
fn ThisDevice() -> impl IntoView {
    let preferences = use_preferences();
    let languages = vec!["English".to_string(), "Italiano".to_string()];
    let themes = vec![t!("System"), t!("Light"), t!("Dark")];
    view! {
        <Card title=t!("This device")>
            <Segments label=t!("Language") options=languages value=by_place(preferences.language) />
            <Segments label=t!("Theme") options=themes value=by_place(preferences.theme) />
            <Toggle label=t!("Ask for my own dice on every roll") value=preferences.own_dice />
            <Show when=wake::is_possible>
                <Toggle label=t!("Keep the screen awake") value=preferences.awake />
            </Show>
        </Card>
    }
}

/// Whose rules these are, and the licences of what the app includes.
#[component]
fn Credits() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Card title=t!("Credits")>
            <p>
                {t!("The house rules come from the blogs Castelli & Chimere and Sycarion Diversions, and from the free game Antiche Leggende. Each rule page says what is theirs and what is ours.")}
            </p>
            <p class="hint">
                {t!("The app’s code is under the MIT licence. It is not affiliated with any of these authors, or with any game’s publisher.")}
            </p>
            <Button on:click=move |_| dialogs.open(ReferenceDialog::ContentPacks)>{t!("Content packs")}</Button>
            <Button on:click=move |_| dialogs.open(ReferenceDialog::Licences)>
                {t!("Fonts, icons and libraries")}
            </Button>
        </Card>
    }
}
