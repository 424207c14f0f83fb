//! Typing in weapons.

use super::open_on;
use crate::app::prelude::*;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::item::{Item, ItemKind};

pub fn name(item: &Item) -> Text {
    if item.name.is_empty() {
        text(&item.kind)
    } else {
        text(&item.name)
    }
}

pub fn open(id: Id) {
    open_on(id, t!("Weapons"), |character| editor(character));
}

pub fn item_form(who: Id, gear: Id, item: Item) -> Form<Item> {
    saving(item, move |item| Command::EditItem {
        who,
        gear,
        item: Arc::new(item),
    })
}

pub fn editor(character: &Character) -> Node {
    let who = character.id;
    let weapon = |gear: &Gear| {
        let (id, item) = (gear.id, item_form(who, gear.id, Item::clone(&gear.item)));
        let remove = move || store::write(Command::Drop { who, gear: id });
        removable(words(t!("Weapon"), part!(item.name)), remove).kid(particulars(&item))
    };
    let add = Command::WriteIn {
        who,
        item: Arc::new(Item::written_weapon()),
    };
    stack()
        .kids(
            character
                .gear
                .iter()
                .filter(|gear| gear.item.kind == ItemKind::Weapon)
                .map(weapon),
        )
        .kid(action(Icon::Add, t!("Add a weapon")).writes(add))
}

pub fn particulars(item: &Form<Item>) -> Node {
    let as_written = item.value.as_written;
    fields()
        .kid(amount(t!("Damage"), part!(item.damage)))
        .kid(stepper(
            if as_written {
                t!("Personal bonus")
            } else {
                t!("Magic bonus")
            },
            part!(item.bonus),
            MODIFIER,
        ))
        .kid(menu(t!("Weapon type"), part!(item.weapon)))
        .kid(menu(t!("Reach"), part!(item.reach)))
        .kid(
            toggle(
                t!("Add Strength or Dexterity for me"),
                item.part(!as_written, |item, added| item.as_written = !added),
            )
            .wide(),
        )
}
