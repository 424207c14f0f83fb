//! What a character carries, and the attacks that it gives.

use super::character::Character;
use super::stats::Stat;
use crate::content::item::{Item, ItemKind, Reach, Supply};
use crate::refusal::Refusal;
use crate::rules::abilities::Ability;
use crate::rules::attack::Attack;
use crate::rules::critical::Armour;
use crate::rules::house_rules::HouseRules;
use std::rc::Rc;

/// What all of a character's weightless odds and ends weigh together, in coins.
const ODDS_AND_ENDS: i64 = 80;

record! {
    pub struct Gear {
        /// The character's own copy.
        pub item: Rc<Item>,
        pub count: i64,
        pub equipped: bool,
    }
}

impl Gear {
    pub fn written_weapon() -> Self {
        let item = Item { kind: ItemKind::Weapon, damage: "1d8".into(), as_written: true, ..Item::default() };
        Gear { item: Rc::new(item), count: 1, equipped: true }
    }
}

/// One way of using a weapon: a dagger has two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wielding {
    pub place: usize,
    pub at_range: bool,
}

/// In feet a turn, under a load in coins.
pub fn movement(load: i64) -> i64 {
    30 * [400, 600, 800, 1_600].iter().filter(|most| load <= **most).count() as i64
}

impl Character {
    pub fn load(&self) -> i64 {
        let sundries = self.gear.iter().any(|gear| gear.item.kind == ItemKind::Gear && gear.item.weight == 0);
        let gear: i64 = self.gear.iter().map(|gear| gear.count * gear.item.weight).sum();
        gear + self.purse.count() + if sundries { ODDS_AND_ENDS } else { 0 }
    }

    /// Puts things in the pack, with others of their sort, and wears or wields what can be.
    pub fn stow(&mut self, item: &Rc<Item>, count: i64) {
        let place = self.gear.iter().position(|gear| gear.item == *item).unwrap_or_else(|| {
            self.gear.push(Gear { item: item.clone(), count: 0, equipped: false });
            self.gear.len() - 1
        });
        self.gear[place].count += count;
        if item.can_be_equipped() {
            self.equip(place, true);
        }
    }

    /// Only one armour, shield or helmet is worn at a time.
    pub fn equip(&mut self, place: usize, equipped: bool) {
        if self.gear[place].equipped == equipped {
            return;
        }
        let item = self.gear[place].item.clone();
        let before = self.worn_protection();
        let single = matches!(item.kind, ItemKind::Armour | ItemKind::Shield | ItemKind::Helmet);
        for gear in self.gear.iter_mut().filter(|gear| single && gear.item.kind == item.kind) {
            gear.equipped = false;
        }
        self.gear[place].equipped = equipped;
        match item.kind {
            ItemKind::Armour => self.armour = if equipped { item.armour } else { Armour::None },
            ItemKind::Helmet => self.helmet = equipped,
            _ => {}
        }
        // A typed AC gives way to new armour, and moves with a shield or a ring.
        let typed = self.overruling(Stat::ArmourClass).filter(|_| item.kind != ItemKind::Armour);
        self.overrule(Stat::ArmourClass, typed.map(|ac| ac + self.worn_protection() - before));
    }

    pub fn worn(&self) -> impl Iterator<Item = &Item> {
        self.gear.iter().filter(|gear| gear.equipped).map(|gear| &*gear.item)
    }

    fn worn_protection(&self) -> i64 {
        self.worn().map(Item::protection).sum()
    }

    /// Uses up one of the first thing that is `wanted`, and says how many like it are left.
    pub fn use_up(&mut self, wanted: &dyn Fn(&Item) -> bool) -> Option<i64> {
        let gear = self.gear.iter_mut().find(|gear| gear.count > 0 && wanted(&gear.item))?;
        gear.count -= 1;
        Some(gear.count)
    }

    pub fn supply(&self, supply: Supply) -> i64 {
        self.gear.iter().filter(|gear| gear.item.supply == supply).map(|gear| gear.count).sum()
    }

    pub fn wieldings(&self) -> Vec<Wielding> {
        let mut wieldings = Vec::new();
        for (place, gear) in self.gear.iter().enumerate() {
            if gear.equipped && gear.item.kind == ItemKind::Weapon {
                wieldings.push(Wielding { place, at_range: gear.item.reach == Reach::Missile });
                if gear.item.reach == Reach::Thrown {
                    wieldings.push(Wielding { place, at_range: true });
                }
            }
        }
        wieldings
    }

    pub fn weapon(&self, wielding: Wielding) -> Result<&Rc<Item>, Refusal> {
        Ok(&self.gear.get(wielding.place).ok_or_else(|| refusal!(Gone))?.item)
    }

    pub fn attack(&self, wielding: Wielding, situational: i64, rules: &HouseRules) -> Result<Attack, Refusal> {
        let item = self.weapon(wielding)?;
        let strength = self.modifier(Ability::Strength);
        let (to_hit, to_damage) = match wielding.at_range {
            _ if item.as_written => (0, 0),
            true => (self.modifier(Ability::Dexterity), item.bonus),
            false => (strength, strength + item.bonus),
        };
        Ok(Attack {
            name: item.name.clone(),
            level_bonus: self.stat(Stat::LevelBonus, rules),
            personal_bonus: item.bonus + to_hit,
            situational,
            damage: item.damage.expression()?.map(|damage| damage.plus(to_damage)),
            weapon: item.weapon,
        })
    }
}
