//! An item's page, and its editor.

use super::for_each_character;
use crate::app::prelude::*;
use crate::app::screens::sheet::weapons;
use crate::app::widgets::prose::{facts, prose};
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::units::{Copper, Gold};

pub fn describe(item: &Item) -> Node {
    let when = |shown: bool, value: Text| if shown { value } else { "".into() };
    let particulars = facts(&[
        (t!("Kind"), text(&item.kind)),
        (
            t!("Cost"),
            when(
                item.cost > Copper::ZERO,
                if item.lot > 1 {
                    t!("{0} for {1}", coins(item.cost), item.lot)
                } else {
                    coins(item.cost)
                },
            ),
        ),
        (
            t!("Weight"),
            when(item.weight > 0, t!("{0} {0:coin|coins}", item.weight)),
        ),
        (
            t!("Damage"),
            when(
                item.kind == ItemKind::Weapon,
                listed(
                    &[text(&item.damage.0), text(&item.weapon), text(&item.reach)],
                    " · ",
                ),
            ),
        ),
        (
            t!("Armour"),
            when(
                item.kind == ItemKind::Armour,
                join!(
                    "{0} · {1}",
                    item.armour,
                    t!("AC {0}", armour_class(item.ac))
                ),
            ),
        ),
        (
            t!("Protection"),
            when(
                item.kind != ItemKind::Armour && item.ac.0 != 0,
                signed(item.ac.0),
            ),
        ),
        (t!("Bonus"), when(item.bonus != 0, signed(item.bonus))),
    ]);
    stack().kid(particulars).kid(prose(&item.text))
}

pub fn page(item: &Arc<Item>) -> Node {
    describe(item)
        .when(item.cost > Copper::ZERO, || {
            for_each_character(t!("Buy it for"), &|who| Command::Buy {
                who,
                item: item.clone(),
            })
        })
        .kid(for_each_character(t!("Give it to"), &|who| Command::Take {
            who,
            item: item.clone(),
        }))
}

pub fn editor(form: &Form<Item>) -> Node {
    let gold = form.part(form.value.cost.whole_gold().0, |item, gold| {
        item.cost = Gold(gold).copper() + item.cost.in_gold().1
    });
    let particulars = match form.value.kind {
        ItemKind::Weapon => {
            weapons::particulars(form).kid(toggle(t!("Silver"), part!(form.silver)))
        }
        ItemKind::Armour => fields()
            .kid(stepper(
                t!("Armour class"),
                in_style(part!(form.ac.0)),
                MODIFIER,
            ))
            .kid(stepper(t!("Magic bonus"), part!(form.bonus), MODIFIER))
            .kid(choice(t!("Armour"), part!(form.armour))),
        _ => fields()
            .kid(stepper(t!("Protection"), part!(form.ac.0), MODIFIER))
            .kid(menu(t!("Counts as"), part!(form.supply))),
    };
    fields()
        .kid(words(t!("Name"), part!(form.name)))
        .kid(menu(t!("Kind"), part!(form.kind)))
        .kid(particulars.wide())
        .kid(number(t!("Cost (gp)"), gold, 0..=9_999_999))
        .kid(number(
            t!("Pieces for that cost"),
            part!(form.lot),
            1..=9_999,
        ))
        .kid(number(
            t!("Weight (coins)"),
            part!(form.weight),
            0..=999_999,
        ))
        .kid(toggle(t!("Magic"), part!(form.magic)))
        .kid(description(part!(form.text)))
}
