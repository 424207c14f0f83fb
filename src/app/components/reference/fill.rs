//! Filling a calculator in from a character.

use crate::app::prelude::*;
use six_twenties::campaign::state::Campaign;

/// Given the present address, the one that has a character's numbers. None if the
/// calculator is no use to that character.
pub type Fill = fn(Link, &Character, &Campaign) -> Option<Link>;

#[component]
pub fn FillInFrom(fill: Fill) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    // Only these bear on who is offered, so a roll of the dice works nothing out again.
    let basis = game.select(|campaign| {
        (
            campaign.characters.clone(),
            campaign.rules.clone(),
            campaign.region.groups.clone(),
        )
    });
    let characters = Memo::new(move |_| {
        basis.track();
        let campaign = &untrack(|| game.save()).campaign;
        let has_use =
            |character: &&Arc<Character>| fill(Link::default(), character, campaign).is_some();
        Vec::from_iter(campaign.characters.iter().filter(has_use).cloned())
    });
    let chip = move |character: Signal<Arc<Character>>| {
        let fill_in = move |_| {
            if let Some(link) =
                game.with(|campaign| fill(router.link(), &character.get(), campaign))
            {
                router.replace(link);
            }
        };
        view! {
            <button type="button" class="chip" on:click=fill_in>
                {move || character_name(&character.get())}
            </button>
        }
    };
    view! {
        <Show when=move || !characters.read().is_empty()>
            <div class="field">
                <span>{t!(calculators.fill_in)}</span>
                <div class="row">
                    <Each each=move || characters.get() key={|each: &Arc<Character>| each.id} children=chip />
                </div>
            </div>
        </Show>
    }
}
