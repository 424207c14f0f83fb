//! The figures of those who live in a lair.

use crate::app::components::library::{Prose, StatBlock};
use crate::app::prelude::*;
use six_twenties::campaign::wilds::lair::Lair;
use six_twenties::content::monster::Monster;

#[component]
pub fn Occupants(lair: Signal<Arc<Lair>>) -> impl IntoView {
    let game = use_game();
    let monster = Memo::new(move |_| {
        let library = game.library();
        library
            .monster(&lair.get().monster.id)
            .and_then(|monster| library.charts().map(|_| monster))
    });
    let missing = move || {
        let message = move || {
            monster
                .get()
                .err()
                .map(|missing| text(&missing))
                .unwrap_or_default()
        };
        view! {
            <div class="stack">
                <PackStatus />
                <Alert message />
            </div>
        }
    };
    view! {
        <Given value=move || monster.get().ok() fallback=missing let:monster>
            <Card title=move || text(&monster.get().name)>
                <StatBlock monster />
                <LeaderAndYoung lair monster />
                <Prose words=Signal::derive(move || monster.get().text.clone()) />
                <Source monster />
            </Card>
        </Given>
    }
}

#[component]
fn LeaderAndYoung(lair: Signal<Arc<Lair>>, monster: Signal<Arc<Monster>>) -> impl IntoView {
    let game = use_game();
    let row = |other: Monster| {
        let (title, detail) = (text(&other.name), in_brief(&other));
        view! { <li><Caption title detail /></li> }
    };
    let rows = move || {
        let (lair, monster, library) = (lair.get(), monster.get(), game.library());
        let charts = library.charts().ok()?;
        let leader = lair.has_leader().then(|| monster.leader(charts));
        let young = monster.young(charts).ok().filter(|_| lair.young > 0);
        Some(leader.into_iter().chain(young).map(row).collect_view())
    };
    view! { <ul class="list">{rows}</ul> }
}

/// The way to the monster's entry, unless that has gone.
#[component]
fn Source(monster: Signal<Arc<Monster>>) -> impl IntoView {
    let game = use_game();
    let retired = || view! { <p class="hint">{t!(wilds.no_longer_in_library)}</p> };
    view! {
        <Show when=move || game.library().find(&monster.get().id).is_ok() fallback=retired>
            <LinkButton href=move || Route::Entry(monster.get().id.clone()).href() icon=Icon::Library>
                {t!(wilds.in_the_library)}
            </LinkButton>
        </Show>
    }
}
