//! What everyone is doing as the days pass.

use crate::app::components::character::Arrears;
use crate::app::components::table::{ActivitySelect, AfflictionList, ConditionBadge};
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::condition::Condition;
use six_twenties::rules::days::Activity;
use six_twenties::rules::equipment::Supply;

#[component]
pub fn Doings() -> impl IntoView {
    let game = use_game();
    let all = move |activity| game.dispatch(Command::AllTakeUp { activity });
    let living = move || {
        game.with(|campaign| {
            Vec::from_iter(
                campaign
                    .characters
                    .iter()
                    .filter(|each| !each.dead)
                    .cloned(),
            )
        })
    };
    view! {
        <Card title=t!(clock.what_everyone_doing)>
            <div class="buttons">
                <Button on:click=move |_| all(Activity::Adventuring)>{t!(clock.all_go_adventuring)}</Button>
                <Button on:click=move |_| all(Activity::Resting)>{t!(clock.all_rest)}</Button>
                <Button on:click=move |_| all(Activity::Drilling)>{t!(clock.all_drill)}</Button>
                <Button on:click=move |_| all(Activity::Idle)>{t!(common.all_back_town)}</Button>
            </div>
            <div class="stack members">
                <Each each=gradually(SCREENFUL, living) key=|character| character.id let:character>
                    <Doing character />
                </Each>
            </div>
        </Card>
    }
}

/// What is shown of a character. Any passing of time changes every character,
/// but seldom this.
#[derive(Clone, PartialEq)]
struct Shown {
    name: String,
    progress: String,
    fuel: Option<Supply>,
    conditions: Vec<Condition>,
}

#[component]
fn Doing(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let who = character.read_untracked().id;
    let shown = Memo::new(move |_| {
        let character = character.get();
        Shown {
            name: character_name(&character),
            progress: training_progress(&character),
            fuel: character.fuel(),
            conditions: character.life.conditions.clone(),
        }
    });
    let name = move || shown.read().name.clone();
    let light_label = move || {
        shown
            .get()
            .fuel
            .map(|fuel| join!("{0}: {1} ({2})", name(), t!(clock.light_verb), fuel))
            .unwrap_or_default()
    };
    let light = move |_| {
        if let Some(fuel) = shown.get().fuel {
            game.dispatch(Command::Light { who, fuel });
        }
    };
    let badges = move || {
        let conditions = shown.get().conditions.into_iter();
        conditions
            .map(|condition| view! { <ConditionBadge condition /> })
            .collect_view()
    };
    view! {
        <div class="stack ruled close">
            <div class="row bottom">
                <ActivitySelect label=name character class:named=true />
                <Show when=move || shown.read().fuel.is_some()>
                    <IconButton
                        icon=Icon::Light
                        word=t!(clock.light_verb)
                        label=light_label
                        on:click=light
                    />
                </Show>
                <Show when=move || game.rules().losses>
                    <IconButton
                        icon=Icon::Sick
                        word=t!(clock.sickness)
                        label=move || t!(clock.sickness_or_privation, name = name())
                        on:click=move |_| dialogs.open(TableDialog::Afflict(who))
                    />
                </Show>
            </div>
            <p class="hint">{move || shown.get().progress}</p>
            <span class="badges">{badges}</span>
            <AfflictionList character />
            <Arrears character />
        </div>
    }
}
