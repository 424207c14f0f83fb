//! Timed effects and afflictions.

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::life::{Affliction, Condition};

#[component]
pub fn ConditionBadge(#[prop(into)] condition: Signal<Condition>) -> impl IntoView {
    let words = use_game().select(move |campaign| {
        let condition = condition.read();
        join!(
            "{0}, {1}",
            condition_name(&condition),
            time_left(condition.until, campaign)
        )
    });
    view! { <span class="badge plain">{words}</span> }
}

/// A fighter's timed effects, with the ways to end one and to add one.
#[component]
pub fn Conditions(
    fighter: Fighter,
    #[prop(into)] conditions: Signal<Vec<Condition>>,
) -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let row = move |condition: Signal<Condition>| {
        let left = move || game.with(|campaign| time_left(condition.read().until, campaign));
        let end = move |_| {
            game.dispatch_here(Command::EndCondition {
                fighter,
                condition: condition.get().id,
            })
        };
        view! {
            <li>
                <Caption title=move || condition_name(&condition.read()) detail=left />
                <Button on:click=end>{t!("End")}</Button>
            </li>
        }
    };
    view! {
        <div class="stack">
            <ul class="list">
                <Each each=move || conditions.get() key=|condition| condition.id children=row />
            </ul>
            <Button icon=Icon::Clock on:click=move |_| dialogs.open(TableDialog::AddCondition(fighter))>
                {t!("Add an effect")}
            </Button>
        </div>
    }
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
                <Button on:click=end>{t!("End")}</Button>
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
                <Button icon=Icon::Sick on:click=afflict>{t!("Sickness or privation")}</Button>
            </Show>
        </div>
    }
}
