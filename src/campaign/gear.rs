//! What a character carries, and the attacks that it gives.

use super::character::Character;
use super::stats::Stat;
use crate::content::item::{Item, ItemKind, Reach};
use crate::dice;
use crate::refusal::Refusal;
use crate::rules::abilities::Ability;
use crate::rules::attack::Attack;
use crate::rules::house_rules::HouseRules;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Gear {
    pub item: Rc<Item>,
    pub count: i64,
    pub equipped: bool,
}

impl Gear {
    pub fn written_weapon() -> Self {
        let item = Item { kind: ItemKind::Weapon, damage: "1d8".into(), as_written: true, lot: 1, ..Item::default() };
        Gear { item: Rc::new(item), count: 1, equipped: true }
    }
}

/// One way of using a weapon: a dagger has two.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wielding {
    pub place: usize,
    pub at_range: bool,
}

impl Character {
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

    pub fn attack(&self, wielding: Wielding, situational: i64, rules: &HouseRules) -> Result<Attack, Refusal> {
        let item = &self.gear.get(wielding.place).ok_or_else(|| refusal!(Gone))?.item;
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
            damage: dice::optional_amount(&item.damage)?.map(|damage| damage.plus(to_damage)),
            weapon: item.weapon,
        })
    }
}
