//! What a character carries, and the ways to wield it.

use crate::campaign::character::Character;
use crate::campaign::condition::Conditions;
use crate::campaign::gear::{Gear, Wielding};
use crate::campaign::refusal::Refusal;
use crate::content::item::{Item, ItemKind, Reach};
use crate::rules::damage::DamageKind;
use crate::rules::equipment::{ODDS_AND_ENDS, Supply};
use crate::units::{self, Id};
use std::sync::Arc;
use strum::VariantArray;

impl Character {
    pub fn gear(&self, id: Id) -> Result<&Gear, Refusal> {
        units::find(&self.gear, id).ok_or(Refusal::Gone)
    }

    pub fn gear_mut(&mut self, id: Id) -> Result<&mut Gear, Refusal> {
        units::find_mut(&mut self.gear, id).ok_or(Refusal::Gone)
    }

    /// In coins.
    pub fn load(&self) -> i64 {
        let sundries = self
            .gear
            .iter()
            .any(|gear| gear.item.kind == ItemKind::Gear && gear.item.weight == 0);
        let gear: i64 = self
            .gear
            .iter()
            .map(|gear| gear.count * gear.item.weight)
            .sum();
        gear + self.purse.count() + if sundries { ODDS_AND_ENDS } else { 0 }
    }

    /// Puts things in the pack, with others of their sort or else under the
    /// `fresh` id, and takes up what can do no harm. Armour is left to the player.
    pub fn stow(&mut self, item: Arc<Item>, count: i64, fresh: Id) -> Result<(), Refusal> {
        let may_harm = item.knacks.sets_ac.is_some() || item.knacks.strength.is_some();
        let is_armour = matches!(item.kind, ItemKind::Armour | ItemKind::Shield);
        let equipped = !may_harm && !is_armour && self.has_room_for(&item);
        let alike = self
            .gear
            .iter()
            .find(|gear| gear.item == item && gear.charges.is_none())
            .map(|gear| gear.id);
        if alike.is_none() {
            self.gear.push(Gear {
                id: fresh,
                item,
                ..Gear::default()
            });
        }
        let id = alike.unwrap_or(fresh);
        self.gear_mut(id)?.count += count;
        if equipped {
            self.equip(id, true)
        } else {
            Ok(())
        }
    }

    /// Uses up one of the first thing that is `wanted`, and gives its line.
    pub fn use_up(&mut self, wanted: impl Fn(&Item) -> bool) -> Option<&Gear> {
        let gear = self
            .gear
            .iter_mut()
            .find(|gear| gear.count > 0 && wanted(&gear.item))?;
        gear.count -= 1;
        Some(gear)
    }

    pub fn supply(&self, supply: Supply) -> i64 {
        self.gear
            .iter()
            .filter(|gear| gear.item.supply == supply)
            .map(|gear| gear.count)
            .sum()
    }

    /// What the character would light first.
    pub fn fuel(&self) -> Option<Supply> {
        Supply::VARIANTS
            .iter()
            .copied()
            .find(|supply| supply.burns_for().is_some() && self.supply(*supply) > 0)
    }

    pub fn wieldings(&self) -> Vec<Wielding> {
        let mut wieldings = Vec::new();
        for gear in self
            .gear
            .iter()
            .filter(|gear| gear.equipped && gear.item.kind == ItemKind::Weapon)
        {
            let wielding = |at_range, shot| Wielding {
                gear: gear.id,
                at_range,
                shot,
            };
            let is_missile = gear.item.reach == Reach::Missile;
            let mut quivers =
                Vec::from_iter(self.gear.iter().filter(|each| gear.item.shoots(&each.item)));
            // The dear ones are shot only by choice.
            quivers.sort_by_key(|each| (each.item.is_enchanted(), each.item.silver));
            if quivers.is_empty() {
                wieldings.push(wielding(is_missile, None));
            }
            wieldings.extend(
                quivers
                    .iter()
                    .map(|each| wielding(is_missile, Some(each.id))),
            );
            if gear.item.reach == Reach::Thrown {
                wieldings.push(wielding(true, None));
            }
        }
        wieldings
    }

    pub fn weapon(&self, wielding: Wielding) -> Result<&Arc<Item>, Refusal> {
        Ok(&self.gear(wielding.gear)?.item)
    }

    /// The weapon that was used `last` while it serves, or else the first that
    /// does. Dear arrows are shot only by choice.
    pub fn handiest(&self, last: Option<Wielding>) -> Option<Wielding> {
        let drawbacks = |each: &Wielding| {
            let is_dear = self
                .ammunition(*each)
                .is_some_and(|quiver| quiver.item.silver || quiver.item.is_enchanted());
            let is_another_weapon = last.is_none_or(|last| last.gear != each.gear);
            (
                self.cannot_wield(*each).is_some(),
                last != Some(*each),
                is_dear,
                is_another_weapon,
            )
        };
        self.wieldings().into_iter().min_by_key(drawbacks)
    }

    pub fn ammunition(&self, wielding: Wielding) -> Option<&Gear> {
        self.gear(wielding.shot?).ok()
    }

    /// Whether the weapon itself leaves the hand.
    pub fn throws(&self, wielding: Wielding) -> bool {
        wielding.at_range
            && self
                .weapon(wielding)
                .is_ok_and(|item| item.ammunition.is_empty())
    }

    pub fn cannot_wield(&self, wielding: Wielding) -> Option<Refusal> {
        let Ok(Gear { item, count, .. }) = self.gear(wielding.gear) else {
            return Some(Refusal::Gone);
        };
        let name = item.name.clone();
        if item.ammunition.is_empty() {
            (*count == 0 && item.reach != Reach::Melee).then_some(Refusal::NoneLeft { name })
        } else {
            let is_empty = self
                .ammunition(wielding)
                .is_none_or(|quiver| quiver.count == 0);
            is_empty.then_some(Refusal::NothingToShoot { weapon: name })
        }
    }

    /// What the blow counts as, against a monster that not everything harms.
    pub fn damage_kind(&self, wielding: Wielding) -> Result<DamageKind, Refusal> {
        let weapon = self.weapon(wielding)?;
        let shot = self
            .ammunition(wielding)
            .map_or(weapon, |quiver| &quiver.item);
        let is_magic = weapon.is_enchanted()
            || shot.is_enchanted()
            || self.conditions().any(|each| each.enchants);
        Ok(DamageKind::of_weapon(is_magic, shot.silver))
    }

    pub fn conditions(&self) -> Conditions<'_> {
        Conditions(&self.life.conditions)
    }
}
