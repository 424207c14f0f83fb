//! What a character carries. The library says what a thing is, and the file has the last word on
//! its damage, bonus and AC.

use super::names::Index;
use super::remark::{Field, Remark};
use super::sheet::Document;
use crate::campaign::character::Character;
use crate::campaign::gear::Gear;
use crate::content::item::{Item, ItemKind, Reach};
use crate::content::library::Library;
use crate::content::pack::Entry;
use crate::dice::Notation;
use crate::rules::coins::Coin;
use crate::rules::critical::Armour;
use crate::rules::house_rules::ArmourClassStyle;
use crate::units::{ArmourClass, Copper, FORTUNE, Gold, Id, fold};
use std::sync::Arc;

/// Descending, as every AC in this file is.
const UNARMOURED: i64 = 9;

/// What each coin is called, with the short names that the system's translations give gold.
const COINS: [(Coin, &str); 5] = [
    (Coin::Platinum, "pp mp platinum platino"),
    (Coin::Gold, "gp mo po gm sz gold oro"),
    (Coin::Electrum, "ep me electrum elettro electro"),
    (Coin::Silver, "sp ma silver argento"),
    (Coin::Copper, "cp mr copper rame"),
];
const COIN_WORDS: &str = "coin coins piece pieces moneta monete pezzi d di";
const BANK_WORDS: &str = "bank banked in banca";

pub fn is_carried(item: &Document) -> bool {
    matches!(item.kind(), "item" | "weapon" | "armor" | "container")
}

/// Gives the AC of the armour and shield that are worn, as Foundry reckons it.
pub fn carry(character: &mut Character, items: &[Document], library: &Library) -> i64 {
    let offered = library.offered().into_iter();
    let shop = offered
        .filter(|found| found.is_for(&character.game))
        .filter_map(|found| match found.entry {
            Entry::Item(item) => Some(item),
            _ => None,
        });
    let shop = Index::of(shop, |item| &item.name);
    let (mut suit, mut shield) = (None, None);
    for &written in items.iter().filter(|item| is_carried(item)) {
        if !written.text("/containerId").is_empty() {
            written.remark(Remark::Containers);
        }
        if pocket(character, written) {
            continue;
        }
        let item = item(written, &shop, character.game.unarmoured);
        let mut equipped = written.is("/equipped") && item.can_be_equipped();
        if equipped && item.is_worn_alone() {
            equipped = !character.worn().any(|worn| worn.kind == item.kind);
        }
        let adds = Some(item.protection(character.game.unarmoured));
        match item.kind {
            ItemKind::Armour if equipped => suit = adds,
            ItemKind::Shield if equipped => shield = adds,
            _ => {}
        }
        character.gear.push(Gear {
            id: Id(character.gear.len() as u64 + 1),
            count: count(written, &item),
            charges: charges(written, &item),
            item: Arc::new(item),
            equipped,
            ..Gear::default()
        });
    }
    UNARMOURED - suit.unwrap_or(0) - shield.unwrap_or(0)
}

/// Puts it in the purse, if it is coins.
fn pocket(character: &mut Character, written: Document) -> bool {
    let is_among = |words: &str, word: &String| words.split(' ').any(|each| each == word);
    let name = written.name();
    let words = name
        .split([' ', '(', ')', '[', ']', ',', '\'', '’'])
        .map(fold);
    let (banked, words): (Vec<_>, Vec<_>) = words
        .filter(|word| !word.is_empty() && !is_among(COIN_WORDS, word))
        .partition(|word| is_among(BANK_WORDS, word));
    let is_named =
        |names: &str| !words.is_empty() && words.iter().all(|word| is_among(names, word));
    let Some(&(coin, _)) = COINS.iter().find(|coin| is_named(coin.1)) else {
        return false;
    };
    let count = written
        .number("/quantity", Field::Quantity, FORTUNE)
        .unwrap_or(0);
    if banked.is_empty() {
        character.purse.coins[coin] += count;
    } else if coin == Coin::Gold {
        character.purse.banked += Gold(count);
    } else {
        return false;
    }
    true
}

fn count(written: Document, item: &Item) -> i64 {
    let count = written.number("/quantity", Field::Quantity, 0..=9_999);
    let is_counted = written
        .filled("/quantity/max", Field::Quantity, FORTUNE)
        .is_some();
    let in_name = || {
        let name = written.name();
        let mut numbers = name.split_once('(')?.1.split(|c: char| !c.is_ascii_digit());
        numbers
            .find_map(|number| number.parse().ok())
            .filter(|count| *count <= 9_999)
    };
    match count {
        // "Arrows (20)" as one thing.
        None | Some(0 | 1) if !is_counted && item.lot > 1 => in_name().or(count).unwrap_or(1),
        // Armour and containers are stored with none.
        Some(0) if !is_counted && !written.is("/treasure") => 1,
        count => count.unwrap_or(1),
    }
}

fn charges(written: Document, item: &Item) -> Option<i64> {
    written.filled("/counter/max", Field::Charges, 0..=9_999)?;
    if item.activation.is_none() {
        written.drop_unless("", "/counter", Field::Charges);
        return None;
    }
    written.number("/counter", Field::Charges, 0..=9_999)
}

fn item(written: Document, shop: &Index<Arc<Item>>, unarmoured: ArmourClass) -> Item {
    let mut item = in_library(written, shop).unwrap_or_else(|| {
        written.remark(Remark::WrittenItem {
            name: written.name(),
        });
        written_in(written)
    });
    let text = written.prose("/description");
    if !text.is_empty() {
        item.text = text.as_str().into();
    }
    match (written.kind(), item.kind) {
        ("weapon", ItemKind::Weapon) => arm(written, &mut item),
        ("armor", _) => protect(written, &mut item, unarmoured),
        _ => {}
    }
    item
}

fn is_shield(written: Document) -> bool {
    written.text("/type") == "shield"
}

fn in_library(written: Document, shop: &Index<Arc<Item>>) -> Option<Item> {
    let suits = |item: &&&Arc<Item>| match written.kind() {
        "weapon" => item.kind == ItemKind::Weapon || item.activation.is_some(),
        "armor" if is_shield(written) => item.kind == ItemKind::Shield,
        "armor" => item.kind == ItemKind::Armour,
        _ => true,
    };
    let find = |name: &str| {
        let found = shop.find(name);
        Some((
            Item::clone(found.entries.iter().find(suits)?),
            found.is_exact,
        ))
    };
    let name = written.name();
    // "Chainmail +1" is chainmail, with a bonus that follows its name.
    let plain = || Some((find(name.split_once('+')?.0)?.0, false));
    let (mut item, is_exact) = find(&name).or_else(plain)?;
    if !is_exact {
        item.rename(name.as_str().into());
    }
    Some(item)
}

fn written_in(written: Document) -> Item {
    let cost = written
        .scaled("/cost", 100.0, Field::Cost, FORTUNE)
        .unwrap_or(0);
    let mut item = Item {
        name: written.name().as_str().into(),
        cost: Copper(cost),
        weight: written
            .number("/weight", Field::Weight, 0..=999_999)
            .unwrap_or(0),
        armour: match &*written.text("/type") {
            "light" => Armour::Leather,
            "heavy" => Armour::Chain,
            _ => Armour::None,
        },
        reach: match (written.is("/missile"), written.is("/melee")) {
            (true, true) => Reach::Thrown,
            (true, false) => Reach::Missile,
            _ => Reach::Melee,
        },
        ..Item::default()
    };
    item.set_kind(match written.kind() {
        "weapon" => ItemKind::Weapon,
        "armor" if is_shield(written) => ItemKind::Shield,
        "armor" => ItemKind::Armour,
        _ if written.is("/treasure") && cost > 0 => ItemKind::Valuable,
        _ => ItemKind::Gear,
    });
    item
}

fn arm(written: Document, item: &mut Item) {
    item.bonus = written
        .filled("/bonus", Field::Attack, -99..=99)
        .unwrap_or(item.bonus);
    written.drop_unless("", "/save", Field::SaveOnHit);
    let Some(mut damage) = written.dice("/damage", Field::Damage) else {
        return;
    };
    // The bonus once counted only to hit, so it was written into the damage as well.
    if written.is_old()
        && let Some(bare) = damage
            .0
            .replace(' ', "")
            .strip_suffix(&format!("{:+}", item.bonus))
    {
        damage = Notation::from(bare);
    }
    if damage.expression() != item.damage.expression() {
        item.damage = damage;
    }
}

/// A world keeps up one of the two figures, and may leave the other at an unarmoured AC.
fn protect(written: Document, item: &mut Item, unarmoured: ArmourClass) {
    let figure = |pointer, at_first| {
        (written.number(pointer, Field::ArmourClass, -20..=30)).filter(|ac| *ac != at_first)
    };
    let (descending, ascending) = (figure("/ac", UNARMOURED), figure("/aac", 19 - UNARMOURED));
    let adds = if item.kind == ItemKind::Shield {
        descending
            .or(ascending)
            .map_or(item.protection(unarmoured).max(1), i64::abs)
    } else {
        item.unarmoured = Some(ArmourClass(ArmourClassStyle::Descending.read(UNARMOURED)));
        UNARMOURED
            - descending
                .or(ascending.map(|ac| 19 - ac))
                .unwrap_or(UNARMOURED)
    };
    item.ac.0 += adds - item.protection(unarmoured);
}
