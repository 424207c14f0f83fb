//! The buttons that make a character, and the menus that they share.

use crate::app::prelude::*;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use six_twenties::content::class::Class;
use six_twenties::engine::Recipe;
use six_twenties::units::Level;

/// Draws its children once the classes, races and gear of a game are in.
#[component]
pub fn WithGame(#[prop(into)] id: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let packs = use_packs();
    let wanted = Memo::new(move |_| Wanted::for_game(&id.get()));
    let status = move || move || view! { <PackStatus wanted=wanted.get() /> };
    view! {
        <Show when=move || packs.progress(wanted.get()) == Progress::Ready fallback=status>
            {children()}
        </Show>
    }
}

/// Gives a way to add a character by a command, and open its Play page.
pub fn use_welcome() -> impl Fn(Command, fn()) + Copy + Send + Sync {
    let (game, router) = (use_game(), use_router());
    move |command, then| {
        game.dispatch_then(command, move || {
            then();
            let newest = game.with(|campaign| campaign.characters.last().map(|last| last.id));
            if let Some(id) = newest {
                router.go(Route::Character(id).link().with("tab", &"play"));
            }
        });
    }
}

/// Makes a whole character in one tap, and opens it.
#[component]
pub fn RollCharacterButton(
    #[prop(into)] label: TextProp,
    /// With none, whatever suits the scores in the campaign's game.
    #[prop(optional, into)]
    class: Signal<Option<Arc<Class>>>,
) -> impl IntoView {
    let (game, welcome) = (use_game(), use_welcome());
    let label = Signal::derive(move || label.get().to_string());
    let id = Memo::new(move |_| match class.get() {
        Some(class) => class.game.clone(),
        None => game.rules().game.clone(),
    });
    let roll = move |_| {
        let recipe = Recipe {
            classes: Vec::from_iter(class.get().map(|class| class.id.clone())),
            ..Recipe::anyone(Level::FIRST)
        };
        welcome(Command::RollCharacter { recipe }, || ());
    };
    view! {
        <WithGame id>
            <Button icon=Icon::Dice on:click=roll>{label}</Button>
        </WithGame>
    }
}

/// Leads to typing in a character of this class of Antiche Leggende.
#[component]
pub fn LegendButton(
    #[prop(into)] label: TextProp,
    #[prop(into)] class: Signal<Arc<Class>>,
) -> impl IntoView {
    let href = move || {
        let (class, link) = (class.get(), Route::TypeIn.link());
        link.with("game", &class.game)
            .with("class", &text(&class.name))
            .to_string()
    };
    view! { <LinkButton href icon=Icon::Rules>{move || label.get()}</LinkButton> }
}

/// The names of the games, and the place of the one with this id.
pub fn game_choice(id: Model<String>) -> (Signal<Vec<String>>, Model<usize>) {
    let game = use_game();
    let games = Memo::new(move |_| game.library().games());
    let names = move || Vec::from_iter(games.read().iter().map(|each| text(&each.name)));
    let place = Model::refusable(
        move || {
            games
                .read()
                .iter()
                .position(|each| each.is(&id.get()))
                .unwrap_or(0)
        },
        move |place: usize| {
            games
                .get()
                .get(place)
                .is_some_and(|each| id.set(each.id.clone()))
        },
    );
    (Signal::derive(names), place)
}

/// As "Fighter/Magic-User".
pub fn class_names(classes: &[Arc<Class>]) -> String {
    listed(
        &Vec::from_iter(classes.iter().map(|class| text(&class.name))),
        "/",
    )
}

pub fn class_ids(classes: &[Arc<Class>]) -> Vec<String> {
    classes.iter().map(|class| class.id.clone()).collect()
}
