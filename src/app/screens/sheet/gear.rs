//! What a character carries: coins, load, and the shop.

use super::{details, field, open_on, retainers, stats, weapons};
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::item;
use crate::app::widgets::picker;
use six_twenties::campaign::gear::Gear;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::item::{Item, ItemKind};
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::engine::Edit;
use six_twenties::rules::coins::Coin;
use six_twenties::rules::equipment::Supply;
use six_twenties::units::{Copper, Gold};

pub fn view(character: &Arc<Character>) -> Node {
    let who = character.id;
    let effects =
        stats::defence(character).kid(stats::stat_tile(t!("Movement"), character, Stat::Movement));
    let write_in = move || {
        store::write(Command::WriteIn {
            who,
            item: Arc::new(Item {
                id: store::seed().to_string(),
                ..Item::default()
            }),
        });
        if let Some(gear) = campaign()
            .character(who)
            .ok()
            .and_then(|character| character.gear.last())
        {
            particulars(who, gear.id, true);
        }
    };
    let carried = card(t!("Carried"))
        .kid(hint(t!(
            "Load: {0} coins. Movement slows past 400, 600 and 800, and stops past 1,600.",
            character.load()
        )))
        .kid(list().kids(character.gear.iter().map(|gear| line(character, gear))))
        .kid(
            buttons()
                .kid(
                    action(Icon::Coins, t!("Buy or find"))
                        .primary()
                        .tap(move || shop(who)),
                )
                .kid(action(Icon::Edit, t!("Write one in")).tap(write_in)),
        );
    let at_home = character.purse.banked > Gold::ZERO;
    let bank = button(if at_home {
        t!("Take all the gold along")
    } else {
        t!("Leave the gold at home")
    })
    .does(Command::Bank {
        who,
        at_home: !at_home,
    });
    let banked = field(character, character.purse.banked.0, |gold| {
        Edit::Banked(Gold(gold))
    });
    let carried_coins = fields().class("narrow").kids(
        Coin::VARIANTS
            .iter()
            .map(|coin| details::coins(character, *coin)),
    );
    let money = card(t!("Coins"))
        .kid(carried_coins.kid(number(t!("Gold at home"), banked, FORTUNE)))
        .kid(bank);
    columns()
        .kid(stack().kid(effects).kid(carried))
        .kid(stack().kid(money).kid(retainers::view(character)))
}

fn line(character: &Character, gear: &Gear) -> Node {
    let (who, id, item, name) = (character.id, gear.id, &gear.item, weapons::name(&gear.item));
    let counted =
        item.supply != Supply::None || item.kind == ItemKind::Ammunition || gear.count != 1;
    let title = if counted {
        join!("{0} ×{1}", name, gear.count)
    } else {
        name.clone()
    };
    let detail = if character.class.allows(item) {
        text(&item.damage.0)
    } else {
        t!("Not for this class")
    };
    let equip = || {
        let label = if gear.equipped {
            t!("In use")
        } else {
            t!("Stowed")
        };
        chip(label.clone(), gear.equipped)
            .label(join!("{0}: {1}", label, name))
            .does(Command::Equip {
                who,
                gear: id,
                equipped: !gear.equipped,
            })
    };
    el("li")
        .kid(
            bare_button("whole")
                .kid(caption(title, detail))
                .tap(move || particulars(who, id, false)),
        )
        .when(counted, || {
            icon_button(Icon::Subtract, t!("Use one: {0}", name))
                .does(Command::UseOne { who, gear: id })
        })
        .when(item.can_be_equipped(), equip)
}

fn particulars(who: Id, id: Id, editing: bool) {
    open_on(who, t!("Item"), move |character| {
        let Ok(gear) = character.gear(id) else {
            return nothing();
        };
        let (item, (_, price)) = (packs::library().unabridged_item(&gear.item), gear.sale());
        let parting = buttons()
            .when(price > Copper::ZERO, || {
                action(Icon::Coins, t!("Sell for {0}", price)).does(Command::Sell { who, gear: id })
            })
            .kid(action(Icon::Bin, t!("Drop")).does(Command::Drop { who, gear: id }));
        let count = saving(gear.count, move |count| Command::SetCount {
            who,
            gear: id,
            count,
        });
        stack()
            .kid(tag("h3", weapons::name(&item)))
            .when(item.text.is_empty(), packs::status)
            .kid(if editing {
                item::editor(&weapons::item_form(who, id, item))
            } else {
                item::describe(&item)
            })
            .kid(stepper(t!("How many"), count, AMOUNT))
            .kid(parting.when(!editing, || {
                action(Icon::Edit, t!("Edit")).tap(move || particulars(who, id, true))
            }))
    });
}

pub fn shop(who: Id) {
    let typed = Signal::new(String::new());
    open_on(who, t!("Buy or find"), move |character| {
        let wares = picker::results(Form::of(&typed), &typed.get(), EntryKind::Item, &|found| {
            let Entry::Item(item) = &found.entry else {
                return None;
            };
            let deal = |label: Text, deal: Command| {
                button(label.clone())
                    .label(join!("{0}: {1}", label, item.name))
                    .does_here(deal)
            };
            let buy = || {
                deal(
                    t!("Buy"),
                    Command::Buy {
                        who,
                        item: item.clone(),
                    },
                )
            };
            Some(
                el("li")
                    .kid(picker::found_caption(found))
                    .when(item.cost > Copper::ZERO, buy)
                    .kid(deal(
                        t!("Take"),
                        Command::Take {
                            who,
                            item: item.clone(),
                        },
                    )),
            )
        });
        stack()
            .kid(hint(t!(
                "There is {0} to spend.",
                coins(character.purse.worth())
            )))
            .kid(wares)
    });
}
