//! The library's classes, by game.

use crate::app::prelude::*;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use six_twenties::content::class::Class;
use six_twenties::content::library::Library;
use web_sys::HtmlSelectElement;

/// The values of the options that are not the id of a class.
const UNCHOSEN: &str = "?";
const OTHER_GAMES: &str = "…";

/// Under the name of each game, the character's own first.
fn by_game(library: &Library, character: &Character) -> Vec<(Words, Vec<Arc<Class>>)> {
    let mut games = library.games();
    games.retain(|game| game.id != character.game.id && !game.legend);
    games.insert(0, character.game.clone());
    let groups = games
        .iter()
        .map(|game| (game.name.clone(), library.classes_of(game)));
    groups.filter(|(_, classes)| !classes.is_empty()).collect()
}

/// Sets the class in a place. In the place after the last, it adds one.
#[component]
pub fn ClassMenu(character: Signal<Arc<Character>>, place: usize) -> impl IntoView {
    let (game, packs, who) = (use_game(), use_packs(), character.read_untracked().id);
    let held = Memo::new(move |_| character.get().classes().nth(place).cloned());
    let chosen = Memo::new(move |_| held.get().map_or(UNCHOSEN.into(), |class| class.id.clone()));
    let groups = Memo::new(move |_| by_game(&game.library(), &character.get()));
    let wants_all = RwSignal::new(false);
    let change = move |event| {
        let menu: HtmlSelectElement = event_target(&event);
        match menu.value().as_str() {
            UNCHOSEN => {}
            OTHER_GAMES => wants_all.set(true),
            id => {
                let class = game
                    .library()
                    .class(id)
                    .unwrap_or_else(|_| Arc::new(Class::unwritten()));
                game.write(Command::TakeClass { who, place, class });
            }
        }
        // The choice may have been refused, or have been no class.
        if let Some(chosen) = chosen.try_get_untracked() {
            menu.set_value(&chosen);
        }
    };
    let option = move |id: &str, name: String| {
        let (value, id) = (id.to_string(), id.to_string());
        view! { <option value=value prop:selected=move || chosen.get() == id>{name}</option> }
    };
    let group = move |(name, classes): (Words, Vec<Arc<Class>>)| {
        let options = classes
            .iter()
            .map(|class| option(&class.id, text(&class.name)))
            .collect_view();
        view! { <optgroup label=text(&name)>{options}</optgroup> }
    };
    // The character's class may have come from another device's library.
    let first = move || match held.get() {
        None => Some(option(UNCHOSEN, t!(details.choose))),
        Some(class) => {
            let groups = groups.get();
            let is_offered = groups
                .iter()
                .flat_map(|(_, classes)| classes)
                .any(|each| each.id == class.id);
            (!is_offered && !class.is_unwritten()).then(|| option(&class.id, text(&class.name)))
        }
    };
    let more = move || {
        (packs.progress(Wanted::All) != Progress::Ready)
            .then(|| option(OTHER_GAMES, t!(details.other_games)))
    };
    let label = move || {
        if held.read().is_some() {
            t!(details.class_from_library)
        } else {
            t!(details.add_class)
        }
    };
    view! {
        <WithPacks>
            <Field label>
                <select aria-label=label on:change=change>
                    {first}
                    {option("", t!(sheet.none_i_type_my))}
                    {move || groups.get().into_iter().map(group).collect_view()}
                    {more}
                </select>
            </Field>
            <Show when=move || wants_all.get()>
                <PackStatus />
            </Show>
        </WithPacks>
    }
}
