//! The round, who goes first in it, and what comes next.

use crate::app::components::table::PlayersEye;
use crate::app::prelude::*;
use crate::app::state::dialog::FightDialog;
use crate::app::state::model::Value;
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

/// Who is surprised, and the order of the round.
fn state_of(fight: &Fight) -> String {
    let surprised = fight.surprised.iter();
    let mut parts = Vec::from_iter(surprised.map(|side| t!(fight.side_surprised, side)));
    parts.extend((!fight.initiative.is_empty()).then(|| initiative_order(fight)));
    listed(&parts, " · ")
}

fn from_fight<T: Value + Default>(read: fn(&Fight) -> T) -> Memo<T> {
    use_game().select(move |campaign| campaign.fight.as_ref().map(read).unwrap_or_default())
}

/// It stays in view while the rest scrolls.
#[component]
pub fn RoundBar() -> impl IntoView {
    let game = use_game();
    let (round, state) = (from_fight(|fight| fight.round), from_fight(state_of));
    let is_settled = from_fight(Fight::is_settled);
    let heading = move || match round.get() {
        _ if is_settled.get() => t!(fight.fight_won),
        0 => t!(fight.before_first_round),
        round => t!(fight.round, round),
    };
    view! {
        <div class="round-bar">
            <Caption title=heading detail=move || state.get() />
            <Show when=move || is_settled.get() fallback=|| view! { <NextRound primary=true /> }>
                <EndButton primary=true />
            </Show>
        </div>
        <div class="buttons">
            <Button attr:disabled={move || round.get() > 0} on:click=move |_| game.dispatch(Command::RollSurprise)>
                {t!(fight.surprise)}
            </Button>
            <Button on:click=move |_| game.dispatch(Command::RollReaction)>{t!(common.reaction)}</Button>
            <PlayersEye />
        </div>
    }
}

/// Whichever of the next round and the end is not in the bar.
#[component]
pub fn OtherStep() -> impl IntoView {
    let is_settled = from_fight(Fight::is_settled);
    view! {
        <Show when=move || is_settled.get() fallback=|| view! { <EndButton primary=false /> }>
            <NextRound primary=false />
        </Show>
    }
}

#[component]
fn NextRound(primary: bool) -> impl IntoView {
    let (game, has_begun) = (use_game(), from_fight(|fight| fight.round > 0));
    view! {
        <Button icon=Icon::Dice primary on:click=move |_| game.dispatch(Command::NextRound)>
            {move || if has_begun.get() { t!(fight.next_round) } else { t!(fight.roll_initiative) }}
        </Button>
    }
}

#[component]
fn EndButton(primary: bool) -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <Button icon=Icon::Done primary on:click=move |_| dialogs.open(FightDialog::End)>
            {t!(fight.end_the_fight)}
        </Button>
    }
}
