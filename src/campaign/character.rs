//! A character, as it is saved.

use super::Id;
use super::gear::Gear;
use super::stats::Stat;
use crate::content::class::Class;
use crate::refusal::{AMOUNT, Checked, FORTUNE, LEVEL, all_within, at_most, inside, within};
use crate::rules::abilities::{Ability, Scores};
use crate::rules::attack::Target;
use crate::rules::coins::Purse;
use crate::rules::critical::Armour;
use crate::rules::hit_dice::HitDice;
use crate::rules::hit_points::{FATAL_DRAIN, Layer, Ledger, Reckoning};
use crate::rules::house_rules::HouseRules;
use crate::rules::training::Pupil;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Character {
    pub id: Id,
    pub name: String,
    /// The character's own copy, so that nothing depends on a pack.
    pub class: Rc<Class>,
    pub level: i64,
    pub xp: i64,
    pub scores: Scores,
    pub hit_points: Ledger,
    pub dead: bool,
    pub armour: Armour,
    pub helmet: bool,
    /// Numbers that the player typed in place of derived ones.
    pub overruled: Vec<(Stat, i64)>,
    pub gear: Vec<Gear>,
    pub purse: Purse,
    pub notes: String,
}

impl Default for Character {
    fn default() -> Self {
        Character {
            id: 0,
            name: String::new(),
            class: Rc::default(),
            level: 1,
            xp: 0,
            scores: [10; 6],
            hit_points: Ledger::new(8),
            dead: false,
            armour: Armour::None,
            helmet: false,
            overruled: Vec::new(),
            gear: Vec::new(),
            purse: Purse::default(),
            notes: String::new(),
        }
    }
}

impl Character {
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

    /// Brings current HP and life itself into line with the ledger.
    pub fn settle(&mut self, rules: &HouseRules) {
        self.dead |= self.hit_points.drain() >= FATAL_DRAIN;
        let most = if self.dead { 0 } else { self.maximum(rules) };
        self.hit_points.current = self.hit_points.current.min(most).max(0);
    }

    pub fn check(&self) -> Checked {
        limit!(self, LEVEL => level);
        limit!(self, FORTUNE => xp);
        all_within(0..=99, &[("scores", &self.scores)])?;
        for (stat, number) in &self.overruled {
            within(stat, *number, stat.range())?;
        }
        self.class.check()?;
        self.hit_points.check()?;
        self.purse.check()?;
        at_most("gear", self.gear.len(), 500)?;
        for gear in &self.gear {
            inside(&gear.item.name, within(&"count", gear.count, AMOUNT).and(gear.item.check()))?;
        }
        Ok(())
    }
}
