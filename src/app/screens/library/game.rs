//! A game's page.

use crate::app::components::library::{AbilityTables, Facts, FoundCaption, Prose, TurningTable};
use crate::app::i18n::listed;
use crate::app::prelude::*;
use six_twenties::content::game::Game;
use six_twenties::content::library::{Found, Library};
use six_twenties::content::pack::EntryKind;

#[component]
pub fn GamePage(game: Signal<Arc<Game>>) -> impl IntoView {
    let session = use_game();
    let facts = Signal::derive(move || facts(&game.get(), &session.library()));
    let turning = move || {
        let (game, library) = (game.get(), session.library());
        let is_used = library
            .classes_of(&game)
            .iter()
            .any(|class| class.turns_undead);
        library.turning(&game).ok().filter(|_| is_used)
    };
    view! {
        <div class="columns">
            <div class="stack">
                <Prose words=Signal::derive(move || game.get().text.clone()) />
                <Facts facts />
                <PackStatus />
                <Offered title=t!(library.classes_heading) kind=EntryKind::Class game />
                <Offered title=t!(library.races_heading) kind=EntryKind::Race game />
            </div>
            <div class="stack">
                <AbilityTables game />
                <Given value=turning let:chart>
                    <TurningTable chart />
                </Given>
            </div>
        </div>
    }
}

/// From a class or a race to its game.
#[component]
pub fn GameLink(game: Memo<Arc<Game>>) -> impl IntoView {
    view! {
        <ul class="list">
            <Signpost
                href=move || Route::Entry(game.read().id.clone()).href()
                title=move || text(&game.read().name)
                detail=text(&EntryKind::Game)
            />
        </ul>
    }
}

/// It is nothing if the game has no entry of that kind.
#[component]
fn Offered(title: String, kind: EntryKind, game: Signal<Arc<Game>>) -> impl IntoView {
    let session = use_game();
    let entries = Memo::new(move |_| {
        let (game, mut entries) = (game.get(), session.library().offered());
        entries.retain(|found| found.entry.kind() == kind && found.is_for(&game));
        entries
    });
    view! {
        <Show when=move || !entries.read().is_empty()>
            <Card title=title.clone()>
                <ul class="list">
                    <Each each=move || entries.get() key=|found: &Found| found.entry.id().to_string() let:found>
                        <li>
                            <a class="whole" href=Route::Entry(found.get_untracked().entry.id().into()).href()>
                                <FoundCaption found />
                                <Glyph icon=Icon::Forward />
                            </a>
                        </li>
                    </Each>
                </ul>
            </Card>
        </Show>
    }
}

fn facts(game: &Game, library: &Library) -> Vec<(String, String)> {
    let base = library
        .game(game.base())
        .ok()
        .filter(|base| base.id != game.id);
    let checks = game
        .checks
        .iter()
        .map(|check| join!("{0} ({1})", check.name, check.ability));
    let rules = [
        only_if(game.multi_classing, t!(library.game_multi_classing)),
        only_if(game.specialisation, t!(library.game_specialisation)),
        only_if(game.proficiency, t!(library.game_proficiency)),
        only_if(game.uncapped_awards, t!(library.game_uncapped_awards)),
        only_if(
            game.percentile_listening,
            t!(library.game_percentile_listening),
        ),
        only_if(game.arranges_scores, t!(library.game_arranges_scores)),
        only_if(game.free_kit, t!(library.game_free_kit)),
    ];
    vec![
        (
            t!(library.based_on),
            base.map(|base| text(&base.name)).unwrap_or_default(),
        ),
        (
            t!(library.unarmoured_ac),
            only_if(!game.legend, armour_class(game.unarmoured)),
        ),
        (t!(common.saving_throws), terms(&game.saves)),
        (t!(library.dice_for_scores), game.score_roll.0.clone()),
        (t!(library.alignments), terms(&game.alignments)),
        (t!(common.skills), listed(&Vec::from_iter(checks), ", ")),
        (t!(common.rules), listed(&rules, " · ")),
    ]
}
