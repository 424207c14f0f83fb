//! The round, and who goes first in it.

use crate::app::prelude::*;
use six_twenties::campaign::fight::{Fight, Turn};

/// Those who tie act together.
fn initiative_order(fight: &Fight) -> String {
    let name = |turn: &Turn| {
        let who = if turn.name.is_empty() {
            text(&turn.side)
        } else {
            text(&turn.name)
        };
        join!("{0} ({1})", who, turn.roll)
    };
    let together = fight.initiative.chunk_by(|one, next| one.roll == next.roll);
    let order = together.map(|turns| listed(&Vec::from_iter(turns.iter().map(name)), " = "));
    listed(&Vec::from_iter(order), " → ")
}

#[component]
pub fn Round(fight: Signal<Fight>) -> impl IntoView {
    let game = use_game();
    let round = Memo::new(move |_| fight.read().round);
    let heading = move || match round.get() {
        0 => t!("Before the first round"),
        round => t!("Round {round}", round),
    };
    let next = move || {
        if round.get() == 0 {
            t!("Roll initiative")
        } else {
            t!("Next round")
        }
    };
    let surprised = move || {
        let badge = |side| view! { <span class="badge">{t!("{side}: surprised", side)}</span> };
        fight
            .read()
            .surprised
            .iter()
            .copied()
            .map(badge)
            .collect_view()
    };
    view! {
        <div class="stack">
            <div class="row">
                <Caption title=heading detail=move || initiative_order(&fight.read()) />
                <Button icon=Icon::Dice primary=true on:click=move |_| game.dispatch(Command::NextRound)>
                    {next}
                </Button>
            </div>
            <span class="badges">{surprised}</span>
            <Show when=move || round.get() == 0>
                <div class="buttons">
                    <Button on:click=move |_| game.dispatch(Command::RollSurprise)>{t!("Surprise")}</Button>
                    <Button on:click=move |_| game.dispatch(Command::RollReaction)>{t!("Reaction")}</Button>
                </div>
            </Show>
        </div>
    }
}
