//! Buying, selling, wearing and using up.

use super::{Deed, at, training::pay};
use crate::campaign::character::Character;
use crate::campaign::play::{Done, Play};
use crate::content::item::Item;
use crate::rules::coins::Coin;
use crate::stored::Stored;
use crate::term::Term;
use crate::value::Value;
use std::rc::Rc;

/// Things are named by their place in the character's gear.
pub enum Outfit {
    Buy(Rc<Item>),
    /// Found or given.
    Take(Rc<Item>),
    Sell(usize),
    Drop(usize),
    Equip(usize, bool),
    UseOne(usize),
    /// Leaves the gold at home, or takes it along.
    Bank(bool),
}

impl Deed for Outfit {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::Buy(item) | Self::Take(item) => {
                item.check()?;
                if matches!(self, Self::Buy(_)) {
                    let paid = pay(character, item.cost, play)?;
                    tell!(play, Bought, item.name, item.lot, Value::Coins(paid));
                } else {
                    tell!(play, Took, item.name, item.lot);
                }
                character.stow(item, item.lot);
            }
            Self::Sell(place) => {
                let gear = at(&mut character.gear, *place)?;
                let (item, sold) = (gear.item.clone(), gear.count.min(gear.item.lot));
                gear.count -= sold;
                if gear.count == 0 {
                    discard(character, *place);
                }
                character.purse.receive(item.resale(sold));
                tell!(play, Sold, item.name, sold, Value::Coins(item.resale(sold)));
            }
            Self::Drop(place) => {
                tell!(play, Dropped, at(&mut character.gear, *place)?.item.name);
                discard(character, *place);
            }
            Self::Equip(place, equipped) => {
                let name = at(&mut character.gear, *place)?.item.name.clone();
                character.equip(*place, *equipped);
                if *equipped { tell!(play, Equipped, name) } else { tell!(play, PutAway, name) }
            }
            Self::UseOne(place) => {
                let gear = at(&mut character.gear, *place)?;
                if gear.count == 0 {
                    return Err(refusal!(NoneLeft, gear.item.name).into());
                }
                gear.count -= 1;
                tell!(play, UsedOne, gear.item.name, gear.count);
            }
            Self::Bank(banks) => {
                let purse = &mut character.purse;
                let gold = &mut purse.coins[Coin::Gold.index()];
                let all = *gold + purse.banked;
                (*gold, purse.banked) = if *banks { (0, all) } else { (all, 0) };
                tell!(play, Banked, *gold, purse.banked);
            }
        }
        Ok(())
    }
}

fn discard(character: &mut Character, place: usize) {
    character.equip(place, false);
    character.gear.remove(place);
}

/// A shot spends a piece of what the weapon shoots.
pub fn shoot(character: &mut Character, weapon: &Item, play: &mut Play) -> Done {
    if !weapon.ammunition.is_empty() {
        match character.use_up(&|item| item.id == weapon.ammunition) {
            Some(left) => tell!(play, Shot, left),
            None => play.object(Some(refusal!(NothingToShoot, weapon.name)))?,
        }
    }
    Ok(())
}
