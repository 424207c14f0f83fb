//! What a character carries: coins, load, and the shop.

use super::{form, open_on, retainers, stats, weapons};
use crate::app::prelude::*;
use crate::app::screens::library::item;
use crate::app::widgets::picker;
use six_twenties::campaign::commands::gear::Outfit;
use six_twenties::campaign::gear::Gear;
use six_twenties::campaign::stats::Stat;
use six_twenties::content::item::{Item, ItemKind, Supply};
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::rules::coins::{Coin, Purse};

pub fn view(character: &Rc<Character>) -> Node {
    let (id, form) = (character.id, form(character));
    let effects = stats::defence(character).kid(stats::stat_tile(t!("Movement"), character, Stat::Movement));
    let write_in = Outfit::Take(Rc::new(Item { id: store::seed().to_string(), ..Item::default() })).by(id);
    let write_in = move || {
        store::write(write_in.clone());
        campaign()
            .character(id)
            .into_iter()
            .for_each(|character| particulars(id, character.gear.len().saturating_sub(1), true));
    };
    let carried = card(t!("Carried"))
        .kid(hint(t!("Load: {0} coins. Movement slows past 400, 600 and 800, and stops past 1,600.", character.load())))
        .kid(list().kids(character.gear.iter().enumerate().map(|(place, gear)| line(character, place, gear))))
        .kid(
            buttons()
                .kid(action(Icon::Coins, t!("Buy or find")).primary().tap(move || shop(id)))
                .kid(action(Icon::Edit, t!("Write one in")).tap(write_in)),
        );
    let at_home = character.purse.banked > 0;
    let bank = button(if at_home { t!("Take all the gold along") } else { t!("Leave the gold at home") })
        .does(Outfit::Bank(!at_home).by(id));
    let money = card(t!("Coins"))
        .kid(coin_fields(&part!(form.purse)).kid(number(t!("Gold at home"), part!(form.purse.banked), FORTUNE)))
        .kid(bank);
    columns().kid(stack().kid(effects).kid(carried)).kid(stack().kid(money).kid(retainers::view(character)))
}

pub fn coin_fields(purse: &Form<Purse>) -> Node {
    fields().class("narrow").kids(
        Coin::ALL.iter().zip(part!(purse.coins).list().each()).map(|(coin, count)| number(text(coin), count, FORTUNE)),
    )
}

fn line(character: &Character, place: usize, gear: &Gear) -> Node {
    let (id, item, name) = (character.id, &gear.item, weapons::name(&gear.item));
    let counted = item.supply != Supply::None || item.kind == ItemKind::Ammunition || gear.count != 1;
    let title = if counted { join!("{0} ×{1}", name, gear.count) } else { name.clone() };
    let detail = if character.class.allows(item) { text(&item.damage.0) } else { t!("Not for this class") };
    let equip = || {
        let label = if gear.equipped { t!("In use") } else { t!("Stowed") };
        chip(label.clone(), gear.equipped)
            .label(join!("{0}: {1}", label, name))
            .does(Outfit::Equip(place, !gear.equipped).by(id))
    };
    el("li")
        .kid(bare_button("whole").kid(caption(title, detail)).tap(move || particulars(id, place, false)))
        .when(counted, || icon_button(Icon::Subtract, t!("Use one: {0}", name)).does(Outfit::UseOne(place).by(id)))
        .when(item.can_be_equipped(), equip)
}

fn particulars(id: Id, place: usize, editing: bool) {
    open_on(id, t!("Item"), move |character| {
        let form = form(character);
        let Some(gear) = part!(form.gear).each().into_iter().nth(place) else { return nothing() };
        let item = &gear.value.item;
        let price = item.resale(gear.value.count.min(item.lot));
        let parting = buttons()
            .when(price > 0, || action(Icon::Coins, t!("Sell for {0}", coins(price))).does(Outfit::Sell(place).by(id)))
            .kid(action(Icon::Bin, t!("Drop")).does(Outfit::Drop(place).by(id)));
        stack()
            .kid(tag("h3", weapons::name(item)))
            .kid(if editing { item::editor(&part!(gear.item).inner()) } else { item::describe(item) })
            .kid(stepper(t!("How many"), part!(gear.count), AMOUNT))
            .kid(parting.when(!editing, || action(Icon::Edit, t!("Edit")).tap(move || particulars(id, place, true))))
    });
}

pub fn shop(id: Id) {
    let typed = Signal::new(String::new());
    open_on(id, t!("Buy or find"), move |character| {
        let wares = picker::results(Form::of(&typed), &typed.get(), EntryKind::Item, &|found| {
            let Entry::Item(item) = &found.entry else { return None };
            let deal = |label: Text, deal: Outfit| {
                button(label.clone()).label(join!("{0}: {1}", label, item.name)).does_here(deal.by(id))
            };
            let buy = || deal(t!("Buy"), Outfit::Buy(item.clone()));
            Some(
                el("li")
                    .kid(picker::found_caption(found))
                    .when(item.cost > 0, buy)
                    .kid(deal(t!("Take"), Outfit::Take(item.clone()))),
            )
        });
        stack().kid(hint(t!("There is {0} to spend.", coins(character.purse.worth())))).kid(wares)
    });
}
