//! Settings, backup and credits.

use crate::app::components::data::BackupCard;
use crate::app::components::reference::HouseRuleFields;
use crate::app::platform::wake;
use crate::app::prelude::*;
use crate::app::state::dialog::{DataDialog, ReferenceDialog};
use six_twenties::formats::export::Export;

#[component]
pub fn SettingsScreen() -> impl IntoView {
    view! {
        <Screen title=t!(common.settings)>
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
    let usual = move || game.rules().as_usual();
    let reset = move |_| {
        game.dispatch(Command::ReplaceRules {
            rules: Arc::new(usual()),
        })
    };
    view! {
        <Card title=t!(common.house_rules)>
            <HouseRuleFields />
            <p class="hint">{t!(settings.changing_rule_never_re)}</p>
            <div class="buttons">
                <Button icon=Icon::Share on:click=share>{t!(common.share)}</Button>
                <PrintButton />
                <Show when=move || *game.rules() != usual()>
                    <Button on:click=reset>{t!(settings.back_usual_rules)}</Button>
                </Show>
            </div>
        </Card>
    }
}

#[component]
fn ThisDevice() -> impl IntoView {
    let preferences = use_preferences();
    let languages = vec!["English".to_string(), "Italiano".to_string()];
    let themes = vec![t!(settings.system), t!(settings.light), t!(settings.dark)];
    view! {
        <Card title=t!(settings.this_device)>
            <Segments label=t!(settings.language) options=languages value=by_place(preferences.language) />
            <Segments label=t!(settings.theme) options=themes value=by_place(preferences.theme) />
            <Toggle label=t!(settings.ask_my_own_dice) value=preferences.own_dice />
            <Show when=wake::is_possible>
                <Toggle label=t!(settings.keep_screen_awake) value=preferences.awake />
            </Show>
        </Card>
    }
}

/// Whose rules these are, and the licences of what the app includes.
#[component]
fn Credits() -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Card title=t!(settings.credits)>
            <p>
                {t!(settings.house_rules_come)}
            </p>
            <ul class="sources">
                <li><cite>"Castelli & Chimere"</cite></li>
                <li><Source href="https://sycarion.com/" name="Sycarion Diversions" /></li>
                <li>
                    <Source href="https://anticheleggende.wordpress.com/" name="Antiche Leggende" />
                    ". "
                    {t!(settings.in_memory)}
                </li>
            </ul>
            <p>{t!(settings.figures_come_from)}</p>
            <p class="hint">
                {t!(settings.apps_code_under_mit)}
            </p>
            <Button on:click=move |_| dialogs.open(ReferenceDialog::ContentPacks)>{t!(common.content_packs)}</Button>
            <Button on:click=move |_| dialogs.open(ReferenceDialog::Licences)>
                {t!(settings.fonts_icons_libraries)}
            </Button>
        </Card>
    }
}

#[component]
fn Source(href: &'static str, name: &'static str) -> impl IntoView {
    view! { <a href=href target="_blank" rel="noopener noreferrer"><cite>{name}</cite></a> }
}
