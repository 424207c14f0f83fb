//! The other ways to make a character.

use crate::app::components::characters::{
    WithGame, class_ids, class_names, game_choice, use_newcomers, use_welcome,
};
use crate::app::prelude::*;
use six_twenties::content::class::Class;
use six_twenties::content::game::Game as Edition;
use six_twenties::engine::Recipe;
use six_twenties::units::Level;

#[component]
pub fn MoreWays() -> impl IntoView {
    view! {
        <Leaf title=t!(characters.new_character)>
            <WithPacks>
                <Ways />
            </WithPacks>
        </Leaf>
    }
}

#[component]
fn Ways() -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let (newcomers, welcome) = (use_newcomers(), use_welcome());
    let of_game = |game: String, level| Recipe {
        game,
        ..Recipe::anyone(level)
    };
    let own = untrack(|| game.library().game(&game.rules().game).unwrap_or_default());
    let recipe = Model::draft(of_game(own.id.clone(), Level::FIRST));
    // Each game has races and classes of its own.
    let id = recipe.part(
        |recipe| recipe.game.clone(),
        move |recipe, id| *recipe = of_game(id, recipe.level),
    );
    let edition = Memo::new(move |_| game.library().game(&id.get()).unwrap_or_default());
    let (options, value) = game_choice(id);
    let roll = move |_| {
        welcome(
            Command::RollCharacter {
                recipe: recipe.get(),
            },
            || (),
        )
    };
    let legend = move || game.library().games().into_iter().find(|each| each.legend);
    view! {
        <Select label=t!(characters.game) options value />
        <WithGame id=Signal::derive(move || id.get())>
            <div class="fields">
                <RaceMenu edition value=part!(recipe.race) />
                <Stepper label=t!(common.level_label) value=part!(recipe.level.0) range=1..=100 />
                <ClassMenu edition recipe />
            </div>
            <Show when=move || edition.read().legend>
                <p class="hint">{t!(characters.legend_numbers)}</p>
            </Show>
            <Button icon=Icon::Dice primary=true on:click=roll>{t!(characters.roll_everything)}</Button>
            <Button icon=Icon::Edit on:click=move |_| newcomers.begin(recipe.get())>
                {t!(characters.go_step_step)}
            </Button>
        </WithGame>
        <Given value=legend let:legend>
            <Button icon=Icon::Rules on:click=move |_| router.go(Route::TypeIn.link().with("game", &legend.get().id))>
                {move || text(&legend.get().name)}
            </Button>
        </Given>
    }
}

/// A menu of values and their names, after a blank one that leaves it to the dice.
fn menu<T: Clone + Default + PartialEq + Send + Sync + 'static>(
    offered: Memo<Vec<(T, String)>>,
    chosen: Model<T>,
) -> (Signal<Vec<String>>, Model<usize>) {
    let all = move || {
        let blank = (T::default(), t!(characters.whatever_suits));
        [blank].into_iter().chain(offered.get())
    };
    let place = Model::refusable(
        move || {
            all()
                .position(|(each, _)| each == chosen.get())
                .unwrap_or(0)
        },
        move |place| all().nth(place).is_some_and(|(each, _)| chosen.set(each)),
    );
    (
        Signal::derive(move || all().map(|(_, name)| name).collect()),
        place,
    )
}

#[component]
fn RaceMenu(edition: Memo<Arc<Edition>>, value: Model<String>) -> impl IntoView {
    let game = use_game();
    let offered = Memo::new(move |_| {
        let races = game.library().races_of(&edition.get());
        Vec::from_iter(races.iter().map(|race| (race.id.clone(), text(&race.name))))
    });
    let (options, value) = menu(offered, value);
    view! {
        <Show when=move || !offered.read().is_empty()>
            <Select label=t!(common.race) options value />
        </Show>
    }
}

#[component]
fn ClassMenu(edition: Memo<Arc<Edition>>, recipe: Model<Recipe>) -> impl IntoView {
    let game = use_game();
    let offered = Memo::new(move |_| {
        let (library, recipe) = (game.library(), recipe.get());
        let race = library.race(&recipe.race).ok();
        let is_allowed =
            |classes: &[Arc<Class>]| race.as_ref().is_none_or(|race| race.allows(classes));
        let mut callings = library.callings_of(&edition.get(), race.as_deref());
        callings.retain(|classes| is_allowed(classes));
        // What was chosen before the race stays chosen, and says if it does not suit.
        let chosen = Vec::from_iter(
            recipe
                .classes
                .iter()
                .filter_map(|id| library.class(id).ok()),
        );
        if !chosen.is_empty() && !callings.contains(&chosen) {
            callings.push(chosen);
        }
        let option = |classes: &Vec<Arc<Class>>| match class_names(classes) {
            name if is_allowed(classes) => (class_ids(classes), name),
            name => (class_ids(classes), t!(characters.name_not_for_race, name)),
        };
        Vec::from_iter(callings.iter().map(option))
    });
    let (options, value) = menu(offered, part!(recipe.classes));
    view! { <Select label=t!(characters.class_from_library) options value class:wide=true /> }
}
