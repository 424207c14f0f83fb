//! Conditions and afflictions.

use crate::app::components::effects::{condition_time, condition_title};
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::condition::Condition;
use six_twenties::campaign::life::Affliction;

#[component]
pub fn ConditionBadge(#[prop(into)] condition: Signal<Condition>) -> impl IntoView {
    let words = use_game().select(move |campaign| {
        let condition = condition.read();
        join!(
            "{0}, {1}",
            condition_title(&condition),
            condition_time(&condition, campaign)
        )
    });
    view! { <span class="badge" class:plain=move || !condition.read().fatal>{words}</span> }
}

#[component]
pub fn AfflictionList(character: Signal<Arc<Character>>) -> impl IntoView {
    let game = use_game();
    let afflictions = move || character.read().life.afflictions.clone();
    let row = move |affliction: Signal<Affliction>| {
        let left = move || game.with(|campaign| time_left(affliction.read().until, campaign));
        let end = move |_| {
            game.dispatch_here(Command::Relieve {
                target: character.get().id,
                affliction: affliction.get().id,
            });
        };
        view! {
            <li>
                <Caption title=move || affliction_name(&affliction.read()) detail=left />
                <Button on:click=end>{t!(common.end)}</Button>
            </li>
        }
    };
    view! {
        <ul class="list">
            <Each each=afflictions key=|affliction| affliction.id children=row />
        </ul>
    }
}

/// An [`AfflictionList`], with the way to add to it.
#[component]
pub fn Afflictions(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let afflict = move |_| dialogs.open(TableDialog::Afflict(character.get().id));
    view! {
        <div class="stack">
            <AfflictionList character />
            <Show when=move || game.rules().losses>
                <Button icon=Icon::Sick on:click=afflict>{t!(table.sickness_or_privation)}</Button>
            </Show>
        </div>
    }
}
