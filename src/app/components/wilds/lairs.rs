//! The ways to a lair's page.

use crate::app::prelude::*;
use six_twenties::campaign::wilds::lair::Lair;

/// What to do once a command has made a lair:
/// `game.dispatch_then(command, open_newest_lair())`.
pub fn open_newest_lair() -> impl Fn() + Copy + Send + Sync + 'static {
    let (game, router) = (use_game(), use_router());
    move || {
        if let Some(id) = game.with(|campaign| campaign.region.newest_lair().map(|lair| lair.id)) {
            router.go(Route::Lair(id));
        }
    }
}

#[component]
pub fn LairList(#[prop(into)] lairs: Signal<Vec<Arc<Lair>>>) -> impl IntoView {
    view! {
        <ul class="list">
            <Each each=move || lairs.get() key={|lair: &Arc<Lair>| lair.id} let:lair>
                <Signpost
                    href=move || Route::Lair(lair.get().id).href()
                    title=move || text(&lair.get().monster.name)
                    detail=move || join!("{0} · {1}", lair.get().state, lair.get().site)
                />
            </Each>
        </ul>
    }
}
