//! A race's page.

use super::game::GameLink;
use crate::app::components::library::{
    Facts, FeatureFolds, distance, game_named, knacks_as_facts, scores_in_words,
};
use crate::app::i18n::listed;
use crate::app::prelude::*;
use six_twenties::content::game::Game;
use six_twenties::content::library::Library;
use six_twenties::content::race::{LevelLimit, Race};
use six_twenties::rules::equipment::FULL_MOVEMENT;

#[component]
pub fn RacePage(race: Signal<Arc<Race>>) -> impl IntoView {
    let session = use_game();
    let game = game_named(Signal::derive(move || race.read().game.clone()));
    let facts = Signal::derive(move || facts(&race.get(), &game.get(), &session.library()));
    let limits = Signal::derive(move || limits(&race.get(), &session.library()));
    view! {
        <div class="columns">
            <div class="stack">
                <GameLink game />
                <Facts facts />
                <FeatureFolds features=Signal::derive(move || race.get().features.clone()) />
            </div>
            <Show when=move || !limits.read().is_empty()>
                <Card title=t!(library.level_limits)>
                    <Grid head=vec![t!(common.class), t!(common.level_label), t!(library.requires)] rows=limits />
                </Card>
            </Show>
        </div>
    }
}

fn facts(race: &Race, game: &Game, library: &Library) -> Vec<(String, String)> {
    let together = |ids: &Vec<String>| {
        let names = ids
            .iter()
            .map(|id| Some(text(&library.class(id).ok()?.name)));
        Some(names.collect::<Option<Vec<_>>>()?.join("/"))
    };
    let classes = if race.classes.is_empty() {
        t!(library.any_one_class)
    } else {
        listed(
            &Vec::from_iter(race.classes.iter().filter_map(together)),
            ", ",
        )
    };
    let mut facts = vec![
        (
            t!(library.added_to_scores),
            scores_in_words(&race.adjustments, signed),
        ),
        (
            t!(library.lowest_scores),
            scores_in_words(&race.minimums, grouped),
        ),
        (
            t!(library.highest_scores),
            scores_in_words(&race.maximums, grouped),
        ),
        (
            t!(common.movement),
            distance(race.movement.unwrap_or(FULL_MOVEMENT)),
        ),
        (t!(library.classes_heading), classes),
    ];
    facts.extend(knacks_as_facts(&race.knacks, game, library));
    facts
}

fn limits(race: &Race, library: &Library) -> Vec<Vec<String>> {
    let row = |limit: &LevelLimit| {
        let class = library.class(&limit.class).ok()?;
        Some(vec![
            text(&class.name),
            text(&limit.level),
            scores_in_words(&limit.minimums, grouped),
        ])
    };
    race.limits.iter().filter_map(row).collect()
}
