//! Buying, selling, wearing and using up.

use super::{bin, conditions};
use crate::campaign::bin::Thing;
use crate::campaign::character::Character;
use crate::campaign::condition::Condition;
use crate::campaign::gear::{Gear, Wielding};
use crate::campaign::hoard::Loot;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::stat::Typed;
use crate::campaign::state::Campaign;
use crate::content::item::{Item, ItemKind};
use crate::engine::context::{Context, Outcome};
use crate::rules::coins::Coin;
use crate::rules::conditions::ConditionKind;
use crate::rules::equipment::Supply;
use crate::rules::specialisation::Specialisation;
use crate::units::{AMOUNT, Copper, Gold, Id};
use std::sync::Arc;

/// Says how much changed hands: overruled, a light purse pays what it holds.
pub fn pay(character: &mut Character, cost: Copper, cx: &mut Context) -> Outcome<Copper> {
    let held = character.purse.worth();
    cx.object((held < cost).then_some(Refusal::NotEnoughGold { cost, held }))?;
    character.purse.pay(cost);
    Ok(cost.min(held))
}

/// Makes a change to the gear, and tells what it does to AC.
fn telling_armour(
    character: &mut Character,
    cx: &mut Context,
    change: impl FnOnce(&mut Character, &mut Context) -> Outcome,
) -> Outcome {
    let (from, had_one_aside) = (
        character.armour_class(&cx.rules),
        character.ac_set_aside.is_some(),
    );
    change(character, cx)?;
    let to = character.armour_class(&cx.rules);
    if to != from {
        cx.tell(Event::ArmourClassChanged { from, to });
    }
    if let Some(ac) = character.ac_set_aside.filter(|_| !had_one_aside) {
        cx.tell(Event::AcSetAside { ac });
    }
    Ok(())
}

pub fn take_in_hand(character: &mut Character, gear: Id, cx: &mut Context) -> Outcome {
    telling_armour(character, cx, |character, _| {
        character.gear(gear)?;
        character.take_in_hand(gear);
        Ok(())
    })
}

pub fn specialise(
    character: &mut Character,
    gear: Id,
    specialisation: Specialisation,
    cx: &mut Context,
) -> Outcome {
    character.gear_mut(gear)?.specialisation = specialisation;
    cx.tell(Event::Edited);
    if character.doubt_weapons(|each| each.id == gear) {
        cx.tell(Event::TypedMayBeStale);
    }
    Ok(())
}

/// Adds one lot of a starting kit, ready for use, and tells nothing.
pub fn stow(character: &mut Character, item: Arc<Item>, cx: &mut Context) -> Outcome {
    let is_worn = character.has_room_for(&item);
    stow_and_wear(character, item, is_worn, cx)
}

fn stow_and_wear(
    character: &mut Character,
    item: Arc<Item>,
    is_worn: bool,
    cx: &mut Context,
) -> Outcome {
    stow_loot(character, Loot::new(Id::default(), item.clone()), cx)?;
    let line = character
        .gear
        .iter()
        .rfind(|gear| is_worn && gear.item.id == item.id);
    Ok(line
        .map(|gear| gear.id)
        .map_or(Ok(()), |id| character.equip(id, true))?)
}

fn new_line_id(character: &Character, cx: &mut Context) -> Id {
    loop {
        let id = cx.dice.short_id();
        if character.gear(id).is_err() {
            return id;
        }
    }
}

fn stow_loot(character: &mut Character, loot: Loot, cx: &mut Context) -> Outcome {
    let (id, count) = (new_line_id(character, cx), loot.pieces());
    let Loot {
        mut item, charges, ..
    } = loot;
    // Two of a sort go on one line only if both have lost their descriptions.
    character.abridge(&cx.library);
    cx.library.abridge_item(&mut item);
    if charges.is_some() {
        character.gear.push(Gear {
            id,
            item,
            count,
            charges,
            ..Gear::default()
        });
        return Ok(());
    }
    Ok(character.stow(item, count, id)?)
}

pub fn buy(character: &mut Character, item: Arc<Item>, cx: &mut Context) -> Outcome {
    let paid = pay(character, item.cost, cx)?;
    cx.tell(Event::Bought {
        item: item.name.clone(),
        count: item.lot,
        paid,
    });
    telling_armour(character, cx, |character, cx| {
        // Unlike loot, armour is bought to be worn.
        let is_worn = item.is_worn_alone() && character.may_use(&item);
        stow_and_wear(character, item, is_worn, cx)
    })
}

pub fn take(character: &mut Character, loot: Loot, cx: &mut Context) -> Outcome {
    cx.tell(Event::Took {
        item: loot.item.name.clone(),
        count: loot.pieces(),
    });
    telling_armour(character, cx, |character, cx| {
        stow_loot(character, loot, cx)
    })
}

pub fn write_in(
    character: &mut Character,
    item: Arc<Item>,
    count: i64,
    cx: &mut Context,
) -> Outcome {
    let id = new_line_id(character, cx);
    character.gear.push(Gear {
        id,
        count,
        equipped: item.kind == ItemKind::Weapon,
        item,
        ..Gear::default()
    });
    cx.tell(Event::Edited);
    Ok(())
}

pub fn edit(character: &mut Character, gear: Id, item: Arc<Item>, cx: &mut Context) -> Outcome {
    cx.tell(Event::Edited);
    character.confirm(Typed::Weapon(gear));
    let place = character
        .gear
        .iter()
        .position(|each| each.id == gear)
        .ok_or(Refusal::Gone)?;
    telling_armour(character, cx, |character, _| {
        character.change_gear(|character| character.gear[place].item = item);
        // It may have become a second suit of armour.
        Ok(character.equip(gear, character.gear[place].equipped)?)
    })
}

pub fn set_count(character: &mut Character, gear: Id, count: i64, cx: &mut Context) -> Outcome {
    let gear = character.gear_mut(gear)?;
    // Whoever counts them again has picked up what they could.
    (gear.count, gear.thrown) = (count, 0);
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
    if gear.count == 0 && gear.thrown == 0 {
        discard(character, id, cx)?;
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
    discard(character, id, cx)?;
    bin::put_quietly(save, Thing::Gear { owner, gear }, cx);
    Ok(())
}

/// A spare suit of armour takes the place of the one that was worn.
pub fn discard(character: &mut Character, gear: Id, cx: &mut Context) -> Outcome {
    telling_armour(character, cx, |character, cx| {
        let line = character.gear(gear)?;
        let was_the_suit = line.equipped && line.item.kind == ItemKind::Armour;
        character.equip(gear, false)?;
        character.gear.retain(|each| each.id != gear);
        character.confirm(Typed::Weapon(gear));
        if let Some(spare) = character.spare_suit().filter(|_| was_the_suit).cloned() {
            cx.tell(Event::Equipped {
                item: spare.item.name.clone(),
            });
            character.equip(spare.id, true)?;
        }
        Ok(())
    })
}

pub fn equip(character: &mut Character, gear: Id, equipped: bool, cx: &mut Context) -> Outcome {
    let item = character.gear(gear)?.item.clone();
    let name = item.name.clone();
    cx.tell(if equipped {
        Event::Equipped { item: name }
    } else {
        Event::PutAway { item: name }
    });
    telling_armour(character, cx, |character, _| {
        character.equip(gear, equipped)?;
        if equipped && item.kind == ItemKind::Weapon {
            character.take_in_hand(gear);
        }
        Ok(())
    })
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
    let light = Condition {
        name,
        until: Some(cx.now + lasts),
        ..Condition::of(ConditionKind::Light)
    };
    conditions::begin(&mut character.life.conditions, light, cx);
    Ok(())
}

/// A shot spends a piece of ammunition, and a throw the weapon itself.
pub fn spend_missile(
    campaign: &mut Campaign,
    who: Id,
    wielding: Wielding,
    cx: &mut Context,
) -> Outcome {
    let is_thrown = campaign.character(who)?.throws(wielding);
    let Some(line) = wielding.shot.or(is_thrown.then_some(wielding.gear)) else {
        return Ok(());
    };
    let gear = campaign.character_mut(who)?.gear_mut(line)?;
    if gear.count == 0 {
        return Ok(());
    }
    gear.count -= 1;
    gear.thrown = (gear.thrown + i64::from(is_thrown)).min(*AMOUNT.end());
    let (item, left) = (gear.item.name.clone(), gear.count);
    cx.tell(if is_thrown {
        Event::UsedOne { item, left }
    } else {
        Event::Shot { left }
    });
    if let Some(fight) = campaign.fight.as_mut().filter(|_| is_thrown) {
        fight.thrown.push((who, line));
    }
    Ok(())
}

/// Gives back the weapons that were thrown, to those who still have a line for them.
pub fn recover(campaign: &mut Campaign, mut thrown: Vec<(Id, Id)>, cx: &mut Context) {
    thrown.sort();
    for alike in thrown.chunk_by(|one, other| one == other) {
        let ((who, line), count) = (alike[0], alike.len() as i64);
        if let Ok(character) = cx.sheet(campaign, who)
            && let Ok(gear) = character.gear_mut(line)
        {
            take_back(gear, count, cx);
        }
    }
}

pub fn pick_up(character: &mut Character, line: Id, cx: &mut Context) -> Outcome {
    let gear = character.gear_mut(line)?;
    if gear.thrown == 0 {
        return Err(Refusal::Gone.into());
    }
    take_back(gear, gear.thrown, cx);
    Ok(())
}

fn take_back(gear: &mut Gear, most: i64, cx: &mut Context) {
    let count = most.min(gear.thrown);
    if count > 0 {
        gear.thrown -= count;
        gear.count = (gear.count + count).min(*AMOUNT.end());
        cx.tell(Event::Recovered {
            item: gear.item.name.clone(),
            count,
        });
    }
}

pub fn set_charges(
    character: &mut Character,
    gear: Id,
    charges: Option<i64>,
    cx: &mut Context,
) -> Outcome {
    character.gear_mut(gear)?.charges = charges;
    cx.tell(Event::Edited);
    Ok(())
}

pub fn set_alight(character: &mut Character, gear: Id, alight: bool, cx: &mut Context) -> Outcome {
    character.gear_mut(gear)?.doused = !alight;
    cx.tell(Event::Edited);
    Ok(())
}
