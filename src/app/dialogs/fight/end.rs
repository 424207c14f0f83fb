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
        Some(_) => t!(fight.lair_cleared),
        None => t!(fight.lair),
    };
    let wins_an_encounter =
        fight.is_some_and(|fight| fight.encounters.iter().any(|id| fight.wins(*id)));
    let treasure = if wins_an_encounter {
        t!(fight.treasure_encounter_goes_shared)
    } else if !is_won {
        t!(fight.fight_not_won_party)
    } else if !wins_the_hoard {
        t!(fight.some_got_away_party)
    } else {
        t!(fight.what_slain_carried_goes)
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
        <Leaf title=t!(fight.end_the_fight)>
            {will_rise.then(|| view! { <Notice message=t!(fight.not_all_fallen_stay) /> })}
            <p>{t!(fight.beaten_worth_xp_shared, xp)}</p>
            <p>{treasure}</p>
            {offers_hoard.then(|| view! { <Toggle label value=takes_hoard /> })}
            <Button primary=true on:click=end>{t!(fight.end_share_xp)}</Button>
        </Leaf>
    }
}
