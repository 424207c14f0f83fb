//! Typing in weapons.

use super::{form, open_on};
use crate::app::prelude::*;
use six_twenties::campaign::gear::Gear;
use six_twenties::content::item::{Item, ItemKind};

pub fn name(item: &Item) -> Text {
    if item.name.is_empty() { text(&item.kind) } else { text(&item.name) }
}

pub fn open(id: Id) {
    open_on(id, t!("Weapons"), |character| editor(&form(character)));
}

pub fn editor(character: &Form<Character>) -> Node {
    let all = part!(character.gear);
    let weapon = |(place, gear): (usize, Form<Gear>)| {
        let item = part!(gear.item).inner();
        (item.value.kind == ItemKind::Weapon)
            .then(|| removable(words(t!("Weapon"), part!(item.name)), all.remover(place)).kid(particulars(&item)))
    };
    stack()
        .kids(all.each().into_iter().enumerate().filter_map(weapon))
        .kid(action(Icon::Add, t!("Add a weapon")).tap(all.adder(Gear::written_weapon())))
}

pub fn particulars(item: &Form<Item>) -> Node {
    let as_written = item.value.as_written;
    fields()
        .kid(amount(t!("Damage"), part!(item.damage)))
        .kid(stepper(if as_written { t!("Personal bonus") } else { t!("Magic bonus") }, part!(item.bonus), MODIFIER))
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
