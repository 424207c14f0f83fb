//! Searching every pack. The search is kept in the address.

use super::packs::PackList;
use crate::app::components::library::{FoundCaption, Menu, SearchBox, ShowMore, game_choices};
use crate::app::prelude::*;
use crate::app::state::dialog::LibraryDialog;
use six_twenties::content::library::Found;
use six_twenties::content::pack::EntryKind;
use six_twenties::content::search::Query;
use six_twenties::units::{SpellLevel, read_choice};

const AT_FIRST: i64 = 25;
const AT_A_TIME: i64 = 50;

#[component]
pub fn LibraryScreen() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let words = router.text("q", "");
    let typed = Model::new(
        move || words.get(),
        move |typed: String| router.replace(router.link().with("q", &typed).with("shown", &"")),
    );
    let kind = Memo::new(move |_| kind_in(&router.link()));
    let (level, hit_dice) = (router.optional("level"), router.optional("found-dice"));
    let results = Memo::new(move |_| {
        let query = Query {
            text: words.get(),
            kind: kind.get(),
            spell_level: level.get().map(SpellLevel),
            hit_dice: hit_dice.get(),
        };
        let library = game.library();
        let mut results = library.search(&query);
        if let Some(Ok(game)) = router.link().get("game").map(|id| library.game(id)) {
            results.retain(|found| found.is_for(&game));
        }
        results
    });
    view! {
        <Screen title=t!(common.library)>
            <div class="stack">
                <SearchBox value=typed />
                <Filters kind level hit_dice />
                <Results results />
            </div>
            <PackStatus />
            <PackList />
        </Screen>
    }
}

pub fn kind_in(link: &Link) -> Option<EntryKind> {
    read_choice(link.get("kind")?, EntryKind::VARIANTS).ok()
}

#[component]
fn Filters(
    kind: Memo<Option<EntryKind>>,
    level: Model<Option<i64>>,
    hit_dice: Model<Option<i64>>,
) -> impl IntoView {
    let (router, dialogs) = (use_router(), use_dialogs());
    let kinds = [vec![t!(library.everything)], names::<EntryKind>()].concat();
    let choose = move |place: usize| {
        let kind = place
            .checked_sub(1)
            .and_then(|place| EntryKind::VARIANTS.get(place));
        let id = kind.map_or("", |kind| kind.id());
        router.replace(
            router
                .link()
                .with("kind", &id)
                .with("level", &"")
                .with("found-dice", &""),
        );
    };
    let chosen = Model::new(
        move || kind.get().map_or(0, |kind| kind as usize + 1),
        choose,
    );
    let game = use_game();
    let games = Signal::derive(move || {
        [
            vec![(String::new(), t!(library.any_game))],
            game_choices(&game.library()),
        ]
        .concat()
    });
    let is = move |wanted| kind.get() == Some(wanted);
    view! {
        <div class="fields">
            <Select label=t!(common.kind) options=kinds value=chosen />
            <Menu label=text(&EntryKind::Game) choices=games value=router.text("game", "") />
            <Show when=move || is(EntryKind::Spell) || level.get().is_some()>
                <OptionalStepper label=t!(library.spell_level) value=level range=0..=9 start=1 />
            </Show>
            <Show when=move || is(EntryKind::Monster) || hit_dice.get().is_some()>
                <OptionalStepper label=t!(common.hit_dice) value=hit_dice range=LEVEL start=1 />
            </Show>
            <Show when=move || !is(EntryKind::Spell) && !is(EntryKind::Monster)>
                <Button icon=Icon::Add on:click=move |_| dialogs.open(LibraryDialog::AddYourOwn)>
                    {t!(library.add_your_own)}
                </Button>
            </Show>
        </div>
    }
}

#[component]
fn Results(results: Memo<Vec<Found>>) -> impl IntoView {
    let asked = use_router().number("shown", AT_FIRST);
    let limit = move || asked.get().max(1);
    let shown = move || Vec::from_iter(results.read().iter().take(limit() as usize).cloned());
    let left = Signal::derive(move || results.read().len().saturating_sub(limit() as usize));
    let count = move || match results.read().len() {
        0 => t!(common.nothing_name),
        found => t!(library.found[found], found),
    };
    view! {
        <p class="hint" role="status">{count}</p>
        <ul class="list results">
            <Each each=shown key=|found: &Found| found.entry.id().to_string() let:found>
                <li>
                    <a class="whole" href=Route::Entry(found.get_untracked().entry.id().into()).href()>
                        <FoundCaption found />
                        <Glyph icon=Icon::Forward />
                    </a>
                </li>
            </Each>
        </ul>
        <ShowMore left on_more=move || { asked.set(limit() + AT_A_TIME); } />
    }
}
