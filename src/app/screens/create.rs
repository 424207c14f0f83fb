//! Making a character: in one tap, or a step at a time.

use super::sheet::{self, details};
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::class::Class;
use six_twenties::content::item::Item;
use six_twenties::content::library::Library;
use six_twenties::rules::coins::Coin;
use six_twenties::units::Level;

pub fn in_one_tap(label: Text, class: Option<Arc<Class>>, level: Level) -> Node {
    let create = Command::RollCharacter { class, level };
    packs::with_basics(&|_| {
        action(Icon::Dice, label.clone()).does_then(create.clone(), || sheet::open_newest("play"))
    })
}

pub fn legend(label: Text, class: Arc<Class>) -> Node {
    typed(
        action(Icon::Rules, label),
        Character {
            class,
            legend: Some(Default::default()),
            ..Character::default()
        },
    )
}

/// The sheet exists from the first keystroke, so there is no draft to lose.
pub fn typed(button: Node, blank: Character) -> Node {
    let weapon = Gear {
        item: Arc::new(Item::written_weapon()),
        count: 1,
        equipped: true,
        ..Gear::default()
    };
    let character = Box::new(Character {
        gear: vec![weapon],
        ..blank
    });
    button.does_then(Command::AddCharacter { character }, || {
        store::toast().set(None);
        sheet::open_newest("sheet");
    })
}

/// A menu of the library's classes, after a first choice that means none of them.
pub fn class_menu(none: Text, library: &Library, form: Form<Option<Arc<Class>>>) -> Node {
    let classes = library.classes();
    let chosen = classes.iter().position(|class| {
        form.value
            .as_ref()
            .as_ref()
            .is_some_and(|chosen| chosen.id == class.id)
    });
    let options = [none]
        .into_iter()
        .chain(classes.iter().map(|class| text(&class.name)))
        .collect();
    select(
        t!("Class from the library"),
        options,
        Form::new(chosen.map_or(0, |place| place + 1), move |place: usize| {
            form.set(place.checked_sub(1).map(|place| classes[place].clone()))
        }),
    )
}

pub fn more_ways() {
    dialog::edit(
        t!("New character"),
        (None, 1),
        |form: Form<(Option<Arc<Class>>, i64)>| {
            let choices = packs::with_basics(&|library| {
                fields()
                    .kid(class_menu(t!("Whatever suits"), library, part!(form.0)))
                    .kid(stepper(t!("Level"), part!(form.1), 1..=100))
            });
            let blank = Command::AddCharacter {
                character: Box::new(Character {
                    level: Level(form.value.1),
                    ..Character::default()
                }),
            };
            let begin = || {
                store::toast().set(None);
                address::go(
                    Link::parse("create").with(
                        "id",
                        &campaign()
                            .characters
                            .last()
                            .map(|newest| newest.id)
                            .unwrap_or_default(),
                    ),
                );
            };
            stack()
                .kid(choices)
                .kid(
                    in_one_tap(
                        t!("Roll everything"),
                        form.value.0.clone(),
                        Level(form.value.1),
                    )
                    .primary(),
                )
                .kid(action(Icon::Edit, t!("Go step by step")).does_then(blank, begin))
                .maybe(
                    packs::library()
                        .classes_of(true)
                        .first()
                        .map(|class| legend("Antiche Leggende".into(), class.clone())),
                )
        },
    );
}

pub fn view() -> Node {
    let campaign = campaign();
    let Ok(character) = campaign.character(link().id("id").unwrap_or_default()) else {
        return super::nowhere();
    };
    screen(t!("New character"))
        .kid(
            tag("p", t!("Roll each step, or type what you choose. The hand at the top asks for your own dice."))
                .class("subtitle"),
        )
        .kid(packs::with_basics(&|library| steps(character, library)))
        .kid(link_button(text(&sheet::address(character.id)), Icon::Attack, t!("Ready to play")).primary())
}

fn steps(character: &Arc<Character>, library: &Library) -> Node {
    let who = character.id;
    let step = |number: i64, title: Text| card(join!("{0}. {1}", number, title));
    let roll = |label: Text, step: Command| action(Icon::Dice, label).does(step);
    let class = |class: Arc<Class>| {
        let label = match class.xp_bonus(&character.scores) {
            _ if !class.admits(&character.scores) => t!("{0} (scores too low)", class.name),
            0 => text(&class.name),
            bonus => t!("{0} ({1}% XP)", class.name, signed(bonus)),
        };
        chip(label, class.id == character.class.id).does(Command::TakeClass { who, class })
    };
    let carried = listed(
        &character
            .gear
            .iter()
            .map(|gear| text(&gear.item.name))
            .collect::<Vec<_>>(),
        ", ",
    );
    let kit = buttons()
        .when(
            character.gear.is_empty() && !character.class.kit.is_empty(),
            || action(Icon::Gear, t!("Take the class’s kit")).does(Command::TakeKit { who }),
        )
        .kid(action(Icon::Coins, t!("Buy")).tap(move || sheet::gear::shop(who)));
    let pair = |field: Node, button: Node| row().class("bottom").kid(field).kid(button);
    columns()
        .kid(
            step(1, t!("Abilities"))
                .kid(details::scores(character))
                .kid(roll(
                    t!("Roll 3d6 in order"),
                    Command::RollAbilities { who },
                )),
        )
        .kid(step(2, t!("Class")).kid(row().kids(library.classes().into_iter().map(class))))
        .kid(step(3, t!("Hit points")).kid(pair(
            details::full_hit_points(character),
            roll(t!("Roll hit points"), Command::RollHitPoints { who }),
        )))
        .kid(step(4, t!("Gold")).kid(pair(
            details::coins(character, Coin::Gold),
            roll(t!("Roll gold"), Command::RollGold { who }),
        )))
        .kid(step(5, t!("Gear")).kid(hint(carried)).kid(kit))
        .kid(
            step(6, t!("Spells and skills"))
                .kid(hint(t!(
                    "Choose them later on the sheet, or take a starting set now."
                )))
                .kid(roll(
                    t!("Take a starting set"),
                    Command::LearnTheTrade { who },
                )),
        )
        .kid(step(7, t!("Name")).kid(pair(
            details::name(character),
            roll(t!("Roll a name"), Command::RollName { who }),
        )))
}
