//! Buying, selling, wearing and using up.

use super::{bin, conditions};
use crate::campaign::bin::Thing;
use crate::campaign::character::Character;
use crate::campaign::gear::Gear;
use crate::campaign::life::ConditionKind;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::content::item::{Item, ItemKind};
use crate::engine::context::{Context, Outcome};
use crate::rules::coins::Coin;
use crate::rules::equipment::Supply;
use crate::units::{Copper, Gold, Id};
use std::sync::Arc;

/// Says how much changed hands: overruled, a light purse pays what it holds.
pub fn pay(character: &mut Character, cost: Copper, cx: &mut Context) -> Outcome<Copper> {
    let held = character.purse.worth();
    cx.object((held < cost).then_some(Refusal::NotEnoughGold { cost, held }))?;
    character.purse.pay(cost);
    Ok(cost.min(held))
}

/// Adds one lot.
pub fn stow(character: &mut Character, mut item: Arc<Item>, cx: &mut Context) -> Outcome {
    // Two of a sort go on one line only if both have lost their descriptions.
    character.abridge(&cx.library);
    cx.library.abridge_item(&mut item);
    let lot = item.lot;
    Ok(character.stow(item, lot, cx.dice.id())?)
}

pub fn buy(character: &mut Character, item: Arc<Item>, cx: &mut Context) -> Outcome {
    let paid = pay(character, item.cost, cx)?;
    cx.tell(Event::Bought {
        item: item.name.clone(),
        count: item.lot,
        paid,
    });
    stow(character, item, cx)
}

pub fn take(character: &mut Character, item: Arc<Item>, cx: &mut Context) -> Outcome {
    cx.tell(Event::Took {
        item: item.name.clone(),
        count: item.lot,
    });
    stow(character, item, cx)
}

pub fn write_in(
    character: &mut Character,
    item: Arc<Item>,
    count: i64,
    cx: &mut Context,
) -> Outcome {
    character.gear.push(Gear {
        id: cx.dice.id(),
        count,
        equipped: item.kind == ItemKind::Weapon,
        item,
    });
    cx.tell(Event::Edited);
    Ok(())
}

pub fn edit(character: &mut Character, gear: Id, item: Arc<Item>, cx: &mut Context) -> Outcome {
    character.gear_mut(gear)?.item = item;
    cx.tell(Event::Edited);
    Ok(())
}

pub fn set_count(character: &mut Character, gear: Id, count: i64, cx: &mut Context) -> Outcome {
    character.gear_mut(gear)?.count = count;
    cx.tell(Event::Edited);
    Ok(())
}

/// Sells one lot.
pub fn sell(character: &mut Character, id: Id, cx: &mut Context) -> Outcome {
    let gear = character.gear_mut(id)?;
    let (count, price) = gear.sale();
    gear.count -= count;
    cx.tell(Event::Sold {
        item: gear.item.name.clone(),
        count,
        price,
    });
    if gear.count == 0 {
        discard(character, id)?;
    }
    character.purse.receive(price);
    Ok(())
}

pub fn drop(save: &mut Save, who: Id, id: Id, cx: &mut Context) -> Outcome {
    let character = cx.sheet(&mut save.campaign, who)?;
    let (owner, gear) = (character.uid, character.gear(id)?.clone());
    cx.tell(Event::Dropped {
        item: gear.item.name.clone(),
    });
    discard(character, id)?;
    bin::put_quietly(save, Thing::Gear { owner, gear }, cx);
    Ok(())
}

fn discard(character: &mut Character, gear: Id) -> Outcome {
    character.equip(gear, false)?;
    character.gear.retain(|each| each.id != gear);
    Ok(())
}

pub fn equip(character: &mut Character, gear: Id, equipped: bool, cx: &mut Context) -> Outcome {
    character.equip(gear, equipped)?;
    let item = character.gear(gear)?.item.name.clone();
    cx.tell(if equipped {
        Event::Equipped { item }
    } else {
        Event::PutAway { item }
    });
    Ok(())
}

pub fn use_one(character: &mut Character, gear: Id, cx: &mut Context) -> Outcome {
    let gear = character.gear_mut(gear)?;
    let name = gear.item.name.clone();
    if gear.count == 0 {
        return Err(Refusal::NoneLeft { name }.into());
    }
    gear.count -= 1;
    cx.tell(Event::UsedOne {
        item: name,
        left: gear.count,
    });
    Ok(())
}

pub fn bank(character: &mut Character, at_home: bool, cx: &mut Context) -> Outcome {
    let purse = &mut character.purse;
    purse.bank(at_home);
    cx.tell(Event::Banked {
        carried: Gold(purse.coins[Coin::Gold]),
        at_home: purse.banked,
    });
    Ok(())
}

pub fn light(character: &mut Character, fuel: Supply, cx: &mut Context) -> Outcome {
    let lasts = fuel.burns_for().ok_or(Refusal::NothingToLight)?;
    let gear = character
        .use_up(|item| item.supply == fuel)
        .ok_or(Refusal::NothingToLight)?;
    let name = gear.item.name.clone();
    cx.tell(Event::Lit {
        item: name.clone(),
        left: gear.count,
    });
    conditions::begin(
        &mut character.life.conditions,
        ConditionKind::Light,
        name,
        Some(lasts),
        cx,
    );
    Ok(())
}

/// A shot spends a piece of what the weapon shoots.
pub fn shoot(character: &mut Character, weapon: &Item, cx: &mut Context) -> Outcome {
    if !weapon.ammunition.is_empty() {
        match character.use_up(|item| item.id == weapon.ammunition) {
            Some(gear) => cx.tell(Event::Shot { left: gear.count }),
            None => cx.object(Some(Refusal::NothingToShoot {
                weapon: weapon.name.clone(),
            }))?,
        }
    }
    Ok(())
}
