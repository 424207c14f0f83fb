//! The buttons that make a character, and the menu of classes.

use super::newcomer::use_newcomers;
use crate::app::prelude::*;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::class::Class;
use six_twenties::content::item::Item;
use six_twenties::units::Level;

/// Makes a whole character in one tap, and opens it.
#[component]
pub fn RollCharacterButton(
    #[prop(into)] label: TextProp,
    /// With none, whatever suits the scores.
    #[prop(optional, into)]
    class: Signal<Option<Arc<Class>>>,
    #[prop(into, default = Level::FIRST.into())] level: Signal<Level>,
    #[prop(optional)] primary: bool,
) -> impl IntoView {
    let (game, router) = (use_game(), use_router());
    let label = Signal::derive(move || label.get().to_string());
    let open = move || {
        if let Some(id) = game.with(|campaign| campaign.characters.last().map(|newest| newest.id)) {
            router.go(Route::Character(id).link().with("tab", &"play"));
        }
    };
    let roll = move |_| {
        game.dispatch_then(
            Command::RollCharacter {
                class: class.get(),
                level: level.get(),
            },
            open,
        )
    };
    view! {
        <WithPacks>
            <Button icon=Icon::Dice primary on:click=roll>{label}</Button>
        </WithPacks>
    }
}

/// A character with a weapon to write over.
fn armed(blank: Character) -> Character {
    let weapon = Gear {
        item: Arc::new(Item::written_weapon()),
        count: 1,
        equipped: true,
        ..Gear::default()
    };
    Character {
        gear: vec![weapon],
        ..blank
    }
}

fn sheet_page(id: Id) -> Link {
    Route::Character(id).link().with("tab", &"sheet")
}

#[component]
pub fn TypeInButton() -> impl IntoView {
    let newcomers = use_newcomers();
    let begin = move |_| newcomers.begin(armed(Character::default()), sheet_page);
    view! { <Button icon=Icon::Edit on:click=begin>{t!(common.type_in_character)}</Button> }
}

/// Opens a blank sheet for a character of Antiche Leggende.
#[component]
pub fn LegendButton(
    #[prop(into)] label: TextProp,
    #[prop(into)] class: Signal<Arc<Class>>,
) -> impl IntoView {
    let newcomers = use_newcomers();
    let begin = move |_| {
        let blank = Character {
            class: class.get(),
            legend: Some(Default::default()),
            ..Character::default()
        };
        newcomers.begin(armed(blank), sheet_page);
    };
    view! { <Button icon=Icon::Rules on:click=begin>{move || label.get()}</Button> }
}

/// A menu of the library's classes.
#[component]
pub fn ClassSelect(
    /// The first choice, which means none of them.
    #[prop(into)]
    none: TextProp,
    value: Model<Option<Arc<Class>>>,
) -> impl IntoView {
    let game = use_game();
    let classes = Memo::new(move |_| game.library().classes());
    let options = Signal::derive(move || {
        let names = classes.get().into_iter().map(|class| text(&class.name));
        Vec::from_iter([none.get().to_string()].into_iter().chain(names))
    });
    let place = move || {
        let chosen = value.get()?;
        classes
            .read()
            .iter()
            .position(|class| class.id == chosen.id)
    };
    let choose = move |place: usize| {
        value.set(
            place
                .checked_sub(1)
                .and_then(|place| classes.get().get(place).cloned()),
        )
    };
    let value = Model::refusable(move || place().map_or(0, |place| place + 1), choose);
    view! { <Select label=t!(characters.class_from_library) options value /> }
}
