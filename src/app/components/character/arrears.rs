//! What a character could not pay when it fell due.

use crate::app::prelude::*;
use six_twenties::campaign::companion::Companion;
use six_twenties::units::Gold;

/// A button for each debt. It is nothing while there are none.
#[component]
pub fn Arrears(character: Signal<Arc<Character>>) -> impl IntoView {
    let (game, who) = (use_game(), character.read_untracked().id);
    let owed = move || Some(character.read().life.upkeep.owed).filter(|owed| *owed > Gold::ZERO);
    let unfed = move || {
        let character = character.get();
        Vec::from_iter(
            character
                .companions
                .iter()
                .filter(|each| each.unfed && !each.dead)
                .cloned(),
        )
    };
    view! {
        <Given value=owed let:owed>
            <Button icon=Icon::Coins on:click=move |_| game.dispatch_here(Command::PayUpkeep { who })>
                {move || t!(sheet.pay_upkeep_owed, owed = owed.get())}
            </Button>
        </Given>
        <Each each=unfed key={|companion: &Companion| companion.id} let:companion>
            <FeedButton owner=who companion />
        </Each>
    }
}

#[component]
pub fn FeedButton(owner: Id, companion: Signal<Companion>) -> impl IntoView {
    let game = use_game();
    let feed = move |_| {
        game.dispatch_here(Command::Feed {
            owner,
            companion: companion.get().id,
        })
    };
    let label = move || {
        let companion = companion.get();
        t!(
            sheet.feed_companion,
            name = companion.called(),
            cost = companion.husbandry.supplies
        )
    };
    view! { <Button icon=Icon::Companion on:click=feed>{label}</Button> }
}
