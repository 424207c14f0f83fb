//! The end of a fight, and what it brings.

use crate::app::prelude::*;
use six_twenties::campaign::fight::{Fight, Tie};

#[component]
pub fn EndFight() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let save = untrack(|| game.save());
    let fight = save.campaign.fight.as_ref();
    let xp = fight.map_or(0, Fight::xp);
    let attacked = fight.and_then(|fight| fight.lair);
    let is_won = fight.is_some_and(Fight::is_won);
    let wins_the_hoard = fight.is_some_and(Fight::wins_the_hoard);
    let will_rise = is_won && !fight.is_some_and(Fight::is_settled);
    // A prepared encounter has its own treasure, and no hoard to roll.
    let is_all_prepared =
        fight.is_some_and(|fight| fight.enemies().all(|band| band.tie == Tie::Prepared));
    let offers_hoard = is_won && (attacked.is_some() || !is_all_prepared);
    let takes_hoard = Model::draft(attacked.is_some() && wins_the_hoard);
    let label = match attacked {
        Some(_) => t!("The lair is cleared: take its treasure"),
        None => t!("This was their lair: roll its hoard too"),
    };
    let treasure = if !is_won {
        t!("The fight is not won, so the party takes no treasure.")
    } else if !wins_the_hoard {
        t!("Some got away, so the party takes only what the slain carried.")
    } else if fight.is_some_and(|fight| !fight.encounters.is_empty()) {
        t!("The treasure of the encounter goes to the shared treasure.")
    } else {
        t!("What the slain carried goes to the shared treasure.")
    };
    // A fight in a lair leads back to the lair, where its young may be waiting.
    let go_back = move || {
        if let Some(lair) = attacked {
            router.go(Route::Lair(lair));
        }
    };
    let end = move |_| {
        let lair = takes_hoard.get();
        game.dispatch_then(Command::EndFight { lair }, go_back);
    };
    view! {
        <Leaf title=t!("End the fight")>
            {will_rise.then(|| view! { <Notice message=t!("Not all of the fallen will stay down.") /> })}
            <p>{t!("The beaten are worth {xp} XP, shared among the party.", xp)}</p>
            <p>{treasure}</p>
            {offers_hoard.then(|| view! { <Toggle label value=takes_hoard /> })}
            <Button primary=true on:click=end>{t!("End it, and share the XP")}</Button>
        </Leaf>
    }
}
