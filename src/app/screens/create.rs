//! Making a character: in one tap, or a step at a time.

use super::sheet::{self, details};
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::campaign::commands::creation::{Create, Step};
use six_twenties::campaign::commands::roster::Roster;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::{class::Class, library::Library};
use six_twenties::rules::coins::Coin;

pub fn in_one_tap(label: Text, class: Option<Rc<Class>>, level: i64) -> Node {
    let create = Create { class, level, employer: None }.command();
    packs::with_basics(&|_| action(Icon::Dice, label.clone()).does_then(create.clone(), || sheet::open_newest("play")))
}

pub fn legend(label: Text, class: Rc<Class>) -> Node {
    typed(action(Icon::Rules, label), Character { class, legend: Some(Default::default()), ..Character::default() })
}

/// The sheet exists from the first keystroke, so there is no draft to lose.
pub fn typed(button: Node, blank: Character) -> Node {
    button.does_then(Roster::Add(vec![Character { gear: vec![Gear::written_weapon()], ..blank }]).command(), || {
        store::slip().set(None);
        sheet::open_newest("sheet");
    })
}

/// A menu of the library's classes, after a first choice that means none of them.
pub fn class_menu(none: Text, library: &Library, form: Form<Option<Rc<Class>>>) -> Node {
    let classes = library.classes();
    let chosen =
        classes.iter().position(|class| form.value.as_ref().as_ref().is_some_and(|chosen| chosen.id == class.id));
    let options = [none].into_iter().chain(classes.iter().map(|class| text(&class.name))).collect();
    select(
        t!("Class from the library"),
        options,
        Form::new(chosen.map_or(0, |place| place + 1), move |place: usize| {
            form.set(place.checked_sub(1).map(|place| classes[place].clone()))
        }),
    )
}

pub fn more_ways() {
    dialog::edit(t!("New character"), (None, 1), |form: Form<(Option<Rc<Class>>, i64)>| {
        let choices = packs::with_basics(&|library| {
            fields().kid(class_menu(t!("Whatever suits"), library, part!(form.0))).kid(stepper(
                t!("Level"),
                part!(form.1),
                1..=100,
            ))
        });
        let blank = Roster::Add(vec![Character { level: form.value.1, ..Character::default() }]).command();
        let begin = || {
            store::slip().set(None);
            address::go(Link::parse("create").with("id", &campaign().characters.last().map_or(0, |newest| newest.id)));
        };
        stack()
            .kid(choices)
            .kid(in_one_tap(t!("Roll everything"), form.value.0.clone(), form.value.1).primary())
            .kid(action(Icon::Edit, t!("Go step by step")).does_then(blank, begin))
            .maybe(
                packs::library().classes_of(true).first().map(|class| legend("Antiche Leggende".into(), class.clone())),
            )
    });
}

pub fn view() -> Node {
    let campaign = campaign();
    let Ok(character) = campaign.character(*input::number("id", 0).value) else { return super::nowhere() };
    screen(t!("New character"))
        .kid(
            tag("p", t!("Roll each step, or type what you choose. The hand at the top asks for your own dice."))
                .class("subtitle"),
        )
        .kid(packs::with_basics(&|library| steps(character, library)))
        .kid(link_button(text(&sheet::address(character.id)), Icon::Attack, t!("Ready to play")).primary())
}

fn steps(character: &Rc<Character>, library: &Library) -> Node {
    let (id, form) = (character.id, sheet::form(character));
    let step = |number: i64, title: Text| card(join!("{0}. {1}", number, title));
    let roll = |label: Text, step: Step| action(Icon::Dice, label).does(step.by(id));
    let class = |class: Rc<Class>| {
        let label = match class.xp_bonus(&character.scores) {
            _ if !class.admits(&character.scores) => t!("{0} (scores too low)", class.name),
            0 => text(&class.name),
            bonus => t!("{0} ({1}% XP)", class.name, signed(bonus)),
        };
        chip(label, class.id == character.class.id).does(Step::TakeClass(class).by(id))
    };
    let carried = listed(&character.gear.iter().map(|gear| text(&gear.item.name)).collect::<Vec<_>>(), ", ");
    let kit = buttons()
        .when(character.gear.is_empty() && !character.class.kit.is_empty(), || {
            action(Icon::Gear, t!("Take the class’s kit")).does(Step::TakeKit.by(id))
        })
        .kid(action(Icon::Coins, t!("Buy")).tap(move || sheet::gear::shop(id)));
    let pair = |field: Node, button: Node| row().class("bottom").kid(field).kid(button);
    columns()
        .kid(
            step(1, t!("Abilities"))
                .kid(details::scores(&form))
                .kid(roll(t!("Roll 3d6 in order"), Step::RollAbilities)),
        )
        .kid(step(2, t!("Class")).kid(row().kids(library.classes().into_iter().map(class))))
        .kid(step(3, t!("Hit points")).kid(pair(
            number(t!("Full HP"), part!(form.hit_points.full), 1..=9_999),
            roll(t!("Roll hit points"), Step::RollHitPoints),
        )))
        .kid(step(4, t!("Gold")).kid(pair(
            number(t!("Gold"), part!(form.purse.coins[Coin::Gold as usize]), FORTUNE),
            roll(t!("Roll gold"), Step::RollGold),
        )))
        .kid(step(5, t!("Gear")).kid(hint(carried)).kid(kit))
        .kid(
            step(6, t!("Spells and skills"))
                .kid(hint(t!("Choose them later on the sheet, or take a starting set now.")))
                .kid(roll(t!("Take a starting set"), Step::LearnTheTrade)),
        )
        .kid(step(7, t!("Name")).kid(pair(line(t!("Name"), part!(form.name)), roll(t!("Roll a name"), Step::RollName))))
}
