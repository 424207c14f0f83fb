//! Choosing among what the library has, and switching a list off.

use crate::app::prelude::*;
use crate::app::state::model::Value;
use six_twenties::content::game::{CLASSIC, Game};
use six_twenties::content::library::Library;
use six_twenties::content::pack::EntryKind;

/// A [`Select`] of values, each with its name. A value that is none of them shows as a dash.
#[component]
pub fn Menu<T: Value>(
    #[prop(into)] label: TextProp,
    choices: Signal<Vec<(T, String)>>,
    value: Model<T>,
) -> impl IntoView {
    let choices = Memo::new(move |_| choices.get());
    let place = move || {
        let value = value.get();
        choices.read().iter().position(|(each, _)| *each == value)
    };
    let options = Signal::derive(move || {
        let names = choices.get().into_iter().map(|(_, name)| name);
        Vec::from_iter(names.chain(place().is_none().then(|| "—".into())))
    });
    let choose = move |place: usize| {
        let choice = choices.get().into_iter().nth(place);
        choice.is_some_and(|(chosen, _)| value.set(chosen))
    };
    let value = Model::refusable(move || place().unwrap_or(choices.read().len()), choose);
    view! { <Select label options value /> }
}

/// Each game's id and name.
pub fn game_choices(library: &Library) -> Vec<(String, String)> {
    let games = library.games().into_iter();
    games
        .map(|game| (game.id.clone(), text(&game.name)))
        .collect()
}

/// The game that a class or a race names, or the classic one if it is not here.
pub fn game_named(id: Signal<String>) -> Memo<Arc<Game>> {
    let game = use_game();
    Memo::new(move |_| game.library().game(&id.get()).unwrap_or_default())
}

/// For the game of a class or a race, which names none if it is classic.
#[component]
pub(super) fn GameMenu(value: Model<String>) -> impl IntoView {
    let game = use_game();
    let choices = Signal::derive(move || game_choices(&game.library()));
    let value = value.part(
        |id| {
            if id.is_empty() {
                CLASSIC.to_string()
            } else {
                id.clone()
            }
        },
        |id, chosen| {
            *id = if chosen == CLASSIC {
                String::new()
            } else {
                chosen
            }
        },
    );
    view! { <Menu label=text(&EntryKind::Game) choices value /> }
}

/// Empties a list that has no editor, and can put it back. It is nothing if
/// there was no list.
#[component]
pub(super) fn ListSwitch<T: Value>(label: String, value: Model<Vec<T>>) -> impl IntoView {
    let kept = Memo::new(move |earlier: Option<&Vec<T>>| {
        let list = value.get();
        earlier.filter(|_| list.is_empty()).cloned().unwrap_or(list)
    });
    let is_on = value.part(
        |list| !list.is_empty(),
        move |list, on| *list = if on { kept.get() } else { Vec::new() },
    );
    view! {
        <Show when=move || !kept.read().is_empty()>
            <Toggle label=label.clone() value=is_on />
        </Show>
    }
}
