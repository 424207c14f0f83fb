//! A character, as it is saved.

use super::Id;
use super::gear::Gear;
use super::life::Life;
use super::skills::Practice;
use super::spellbook::Spellbook;
use super::stats::{Overruling, Stat};
use super::wilds::companion::Companion;
use crate::content::class::Class;
use crate::refusal::{Checked, FORTUNE, LEVEL, within};
use crate::rules::abilities::{Ability, Scores};
use crate::rules::attack::Target;
use crate::rules::coins::Purse;
use crate::rules::critical::Armour;
use crate::rules::hit_dice::HitDice;
use crate::rules::hit_points::{FATAL_DRAIN, Layer, Ledger, Reckoning};
use crate::rules::house_rules::HouseRules;
use crate::rules::legends::Legend;
use crate::rules::training::Pupil;
use std::rc::Rc;

record! {
    pub struct Character {
        pub id: Id => FORTUNE,
        /// Random, and kept for life, so that a character who comes back from another device is known.
        pub birthmark: i64 => FORTUNE,
        pub name: String,
        /// The character's own copy, so that nothing depends on a pack.
        pub class: Rc<Class> = Rc::new(Class::unwritten()),
        pub level: i64 = 1 => LEVEL,
        pub xp: i64 => FORTUNE,
        pub scores: Scores = [10; 6] => 0..=99,
        pub hit_points: Ledger = Ledger::new(8),
        pub dead: bool,
        pub armour: Armour,
        pub helmet: bool,
        /// Numbers that the player typed in place of derived ones.
        pub overruled: Vec<Overruling>,
        pub gear: Vec<Gear>,
        pub purse: Purse,
        pub life: Life,
        pub spellbook: Spellbook,
        pub skills: Vec<Practice>,
        /// For a character of Antiche Leggende.
        pub legend: Option<Legend>,
        pub retainer: Option<Retainer>,
pub companions: Vec<Companion>,
        /// The level bonus follows the house progression, even if the class has a table.
        pub house_progression: bool,
        pub notes: String,
    } where check_overrulings
}

record! {
    pub struct Retainer {
        pub employer: Id => FORTUNE,
        /// In gold a day.
        pub wage: i64,
        pub loyalty: i64 => 0..=12,
    }
}

impl Character {
    pub fn is_same_person(&self, other: &Character) -> bool {
        self.birthmark == other.birthmark || self.name == other.name
    }

    pub fn hit_dice(&self) -> HitDice {
        let class = &self.class;
        HitDice {
            die: class.die(),
            count: self.level.clamp(1, class.last_hit_die.max(1)),
            constitution: self.modifier(Ability::Constitution),
            flat: (self.level - class.last_hit_die).max(0) * class.flat_hp,
        }
    }

    pub fn reckon(&self, rules: &HouseRules) -> Reckoning {
        self.hit_points.reckon(&self.hit_dice(), rules.wounds_cap_own)
    }

    pub fn maximum(&self, rules: &HouseRules) -> i64 {
        self.reckon(rules).maximum
    }

    /// What the maximum would gain if this entry of the ledger were gone.
    pub fn gain_from_curing(&self, place: usize, rules: &HouseRules) -> i64 {
        self.gain_from(&|ledger| drop(ledger.losses.drain(place..=place)), rules)
    }

    pub fn gain_from_restoration(&self, rules: &HouseRules) -> i64 {
        let restore = |ledger: &mut Ledger| {
            ledger.relieve(Layer::Drain, rules.restoration_points());
        };
        self.gain_from(&restore, rules)
    }

    pub fn gain_from(&self, remedy: &dyn Fn(&mut Ledger), rules: &HouseRules) -> i64 {
        let mut ledger = self.hit_points.clone();
        remedy(&mut ledger);
        ledger.reckon(&self.hit_dice(), rules.wounds_cap_own).maximum - self.maximum(rules)
    }

    pub fn pupil(&self, rules: &HouseRules) -> Pupil {
        let next_flat = (self.level >= self.class.last_hit_die).then_some(self.class.flat_hp);
        Pupil { level: self.level, dice: self.hit_dice(), base: self.reckon(rules).base, next_flat }
    }

    pub fn target(&self, rules: &HouseRules) -> Target {
        Target::wearing(Some(self.stat(Stat::ArmourClass, rules)), self.armour, self.helmet, rules)
    }

    /// Brings current HP, points and life itself into line with what they are derived from.
    pub fn settle(&mut self, rules: &HouseRules) {
        self.dead |= self.hit_points.drain() >= FATAL_DRAIN;
        let most = if self.dead { 0 } else { self.maximum(rules) };
        self.hit_points.current = self.hit_points.current.min(most).max(0);
        self.spellbook.spent.points = self.spellbook.spent.points.min(self.stat(Stat::SpellPoints, rules));
    }

    fn check_overrulings(&self) -> Checked {
        self.overruled.iter().try_for_each(|each| within(&each.stat, each.number, each.stat.range()))
    }
}
