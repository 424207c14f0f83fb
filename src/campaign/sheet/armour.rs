//! What a character wears, and the AC that comes of it.

use crate::campaign::character::Character;
use crate::campaign::gear::Gear;
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Overruling;
use crate::campaign::stat::{Source, Stat, Working};
use crate::content::item::{Item, ItemKind, Reach};
use crate::content::knacks::Opponent;
use crate::rules::attack::Target;
use crate::rules::bonuses::Bonus;
use crate::rules::critical::Armour;
use crate::rules::house_rules::HouseRules;
use crate::rules::saving_throws::SaveKind;
use crate::units::{Ability, ArmourClass, Id, MODIFIER};
use crate::units::{BySave, SavingThrow};
use std::sync::Arc;
use strum::VariantArray;

impl Character {
    pub fn worn(&self) -> impl Iterator<Item = &Item> {
        self.gear
            .iter()
            .filter(|gear| gear.equipped)
            .map(|gear| &*gear.item)
    }

    fn worn_of(&self, kind: ItemKind) -> Option<&Item> {
        self.worn().find(|item| item.kind == kind)
    }

    pub fn armour_type(&self) -> Armour {
        self.worn_of(ItemKind::Armour)
            .map_or(self.armour, |suit| suit.armour)
    }

    /// Of the suit that is worn, if there is one.
    pub fn set_armour_type(&mut self, armour: Armour) {
        match self
            .gear
            .iter_mut()
            .find(|gear| gear.equipped && gear.item.kind == ItemKind::Armour)
        {
            Some(suit) => Arc::make_mut(&mut suit.item).armour = armour,
            None => self.armour = armour,
        }
    }

    pub fn has_helmet(&self) -> bool {
        self.helmet || self.worn_of(ItemKind::Helmet).is_some()
    }

    /// Uses the one in the gear, if there is one.
    pub fn set_helmet(&mut self, is_worn: bool) -> Result<(), Refusal> {
        let helmets = self
            .gear
            .iter()
            .filter(|gear| gear.item.kind == ItemKind::Helmet);
        let own = helmets.max_by_key(|gear| gear.equipped).map(|gear| gear.id);
        self.helmet = is_worn && own.is_none();
        own.map_or(Ok(()), |id| self.equip(id, is_worn))
    }

    /// Whether it can be put on without putting anything else, or a typed figure,
    /// aside. Armour must also suit the class.
    pub fn has_room_for(&self, item: &Item) -> bool {
        let has_typed_ac = self.overruling(Stat::ArmourClass).is_some();
        let is_taken = match item.kind {
            ItemKind::Armour => has_typed_ac || self.armour != Armour::None,
            ItemKind::Shield => has_typed_ac,
            _ => false,
        };
        item.can_be_equipped()
            && !is_taken
            && (!item.is_worn_alone() || self.may_use(item))
            && !(item.is_worn_alone() && self.worn_of(item.kind).is_some())
    }

    /// The best in the pack that the character may wear, and has room for.
    pub fn spare_suit(&self) -> Option<&Gear> {
        let is_spare = |item: &Item| {
            item.kind == ItemKind::Armour && item.bonus >= 0 && item.knacks.sets_ac.is_none()
        };
        let suits = self
            .gear
            .iter()
            .filter(|gear| gear.count > 0 && is_spare(&gear.item) && self.has_room_for(&gear.item));
        suits.max_by_key(|gear| gear.item.protection(self.game.unarmoured))
    }

    pub fn equip(&mut self, id: Id, equipped: bool) -> Result<(), Refusal> {
        let item = self.gear(id)?.item.clone();
        self.change_gear(|character| {
            for gear in &mut character.gear {
                if gear.id == id {
                    gear.equipped = equipped;
                } else if equipped && item.is_worn_alone() && gear.item.kind == item.kind {
                    gear.equipped = false;
                }
            }
        });
        Ok(())
    }

    /// Makes a change to what is worn or held, and keeps typed figures in step. Saves
    /// and AC move with a shield, a ring or a change of suit. An AC is set aside
    /// while a curse fixes it, or, if it was typed for armour that is not in the gear,
    /// while another suit is worn.
    pub fn change_gear(&mut self, change: impl FnOnce(&mut Character)) {
        let before = self.protection();
        change(self);
        let after = self.protection();
        let moved = |figure: i64, by: i64| (figure + by).clamp(*MODIFIER.start(), *MODIFIER.end());
        for Overruling { stat, number } in &mut self.overruled {
            let better = |save| after.saves[save] - before.saves[save];
            match (*stat, stat.save()) {
                (Stat::AbilitySave(ability), _) => {
                    *number = moved(*number, better(SaveKind::from(ability).category()))
                }
                (_, Some(save)) => *number = moved(*number, -better(save)),
                _ => {}
            }
        }
        let typed = self.overruling(Stat::ArmourClass);
        let is_for_other_armour = self.armour != Armour::None || typed > Some(before.whole);
        let aside = self
            .ac_set_aside
            .map(|ac| moved(ac.0, after.without_suit - before.without_suit));
        let (typed, aside) = if (after.is_cursed && !before.is_cursed)
            || (after.has_a_suit && !before.has_a_suit && is_for_other_armour)
        {
            let typed = typed.map(|ac| moved(ac, after.without_suit - before.without_suit));
            (None, typed.or(aside))
        } else if aside.is_some()
            && !after.is_cursed
            && (!after.has_a_suit || (before.is_cursed && self.armour == Armour::None))
        {
            (aside, None)
        } else {
            (typed.map(|ac| moved(ac, after.whole - before.whole)), aside)
        };
        if typed != self.overruling(Stat::ArmourClass) {
            self.overrule(Stat::ArmourClass, typed);
        }
        self.ac_set_aside = aside.map(ArmourClass);
    }

    fn protection(&self) -> Protection {
        let sum = |parts: Working| parts.iter().map(|(_, part)| part).sum();
        let suit = self.worn_of(ItemKind::Armour);
        let mut saves = BySave::default();
        for &save in SavingThrow::VARIANTS {
            saves[save] = sum(self.knack_working(|knacks| knacks.saves[save]));
        }
        Protection {
            whole: sum(self.armour_working_in(suit)),
            without_suit: sum(self.armour_working_in(None)),
            has_a_suit: suit.is_some(),
            is_cursed: self.has_knack(|knacks| knacks.sets_ac.is_some()),
            saves,
        }
    }

    /// The weapon that was last attacked with, or else the first for close combat.
    pub fn weapon_in_hand(&self) -> Option<&Gear> {
        let weapons = self
            .gear
            .iter()
            .filter(|gear| gear.equipped && gear.item.kind == ItemKind::Weapon);
        weapons.min_by_key(|gear| {
            (
                Some(gear.id) != self.in_hand,
                gear.item.reach == Reach::Missile,
            )
        })
    }

    pub fn take_in_hand(&mut self, gear: Id) {
        self.change_gear(|character| character.in_hand = Some(gear));
    }

    /// Whether taking it in hand would idle a shield, or bring one back.
    pub fn changes_ac_in_hand(&self, gear: Id) -> bool {
        let mut holding = self.clone();
        holding.in_hand = Some(gear);
        holding.protection().whole != self.protection().whole
    }

    pub(super) fn armour_working(&self) -> Working {
        match self
            .knacks()
            .find_map(|(name, knacks, _)| Some((name, knacks.sets_ac?)))
        {
            Some((name, ac)) => vec![
                (Source::Item(name.clone()), ac.0),
                (
                    Source::Ability(Ability::Dexterity),
                    self.bonus(Bonus::Defence),
                ),
            ],
            None => self.armour_working_in(self.worn_of(ItemKind::Armour)),
        }
    }

    fn armour_working_in(&self, suit: Option<&Item>) -> Working {
        let defence = match suit.and_then(|suit| suit.most_dexterity) {
            Some(0) => 0,
            most => self.bonus(Bonus::Defence).min(most.unwrap_or(i64::MAX)),
        };
        let dexterity = (Source::Ability(Ability::Dexterity), defence);
        let worn = Vec::from_iter(
            suit.into_iter()
                .chain(self.worn().filter(|item| item.kind != ItemKind::Armour)),
        );

        let has_no_free_hand = self
            .weapon_in_hand()
            .is_some_and(|gear| gear.item.two_handed);
        let mut parts = vec![(Source::Unarmoured, self.game.unarmoured.0)];
        for item in worn {
            match item.protection(self.game.unarmoured) {
                0 => {}
                _ if item.kind == ItemKind::Shield && has_no_free_hand => {
                    parts.push((Source::IdleShield(item.name.clone()), 0))
                }
                adds => parts.push((Source::Item(item.name.clone()), adds)),
            }
        }
        parts.push(dexterity);
        let unarmoured = self
            .class
            .unarmoured_ability
            .filter(|_| suit.is_none() && self.armour == Armour::None);
        parts.extend(unarmoured.map(|ability| (Source::Ability(ability), self.modifier(ability))));
        parts
    }

    /// With whatever spells are on the character.
    pub fn armour_class_against(
        &self,
        attacker: Opponent,
        at_range: bool,
        rules: &HouseRules,
    ) -> ArmourClass {
        let mut ac = self
            .conditions()
            .armour_class(ArmourClass(self.stat(Stat::ArmourClass, rules)), at_range);
        for (_, knacks, _) in self.knacks() {
            let against = knacks
                .against
                .iter()
                .filter(|against| against.holds(attacker));
            ac.0 += against.map(|against| against.ac).sum::<i64>()
                + if at_range { 0 } else { knacks.ac_in_melee };
        }
        ac
    }

    /// In melee, against nobody in particular.
    pub fn armour_class(&self, rules: &HouseRules) -> ArmourClass {
        self.armour_class_against(Opponent::default(), false, rules)
    }

    pub fn target(&self, rules: &HouseRules) -> Target {
        Target::wearing(
            Some(self.armour_class(rules)),
            self.armour_type(),
            self.has_helmet(),
            rules,
        )
    }
}

/// What the gear gives, leaving aside any curse that fixes AC.
struct Protection {
    whole: i64,
    without_suit: i64,
    has_a_suit: bool,
    is_cursed: bool,
    saves: BySave<i64>,
}
