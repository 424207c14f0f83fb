//! A character's maximum, and what would change it.

use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::campaign::life::{Change, Mark};
use crate::campaign::stat::Stat;
use crate::dice::{DiceError, Odds};
use crate::rules::bonuses::Bonus;
use crate::rules::days::Days;
use crate::rules::hit_dice::{ClassDice, HitDice, HitPointRoll};
use crate::rules::hit_points::{FATAL_DRAIN, Layer, Ledger, Loss, Reckoning};
use crate::rules::house_rules::HouseRules;
use crate::rules::recovery::Raising;
use crate::rules::training::Pupil;
use crate::units::{GameTime, Id};

const MOST_MARKS: usize = 120;

impl Character {
    pub fn class_dice(&self, career: &Career) -> ClassDice {
        let bonus = if career.class.warrior {
            Bonus::WarriorHitPoints
        } else {
            Bonus::HitPoints
        };
        career.class.dice(career.level, self.bonus(bonus))
    }

    pub fn hit_dice(&self) -> HitDice {
        HitDice(
            self.careers()
                .iter()
                .map(|career| self.class_dice(career))
                .collect(),
        )
    }

    pub fn reckon(&self, rules: &HouseRules) -> Reckoning {
        self.hit_points
            .reckon(&self.hit_dice(), rules.wounds_cap_own)
    }

    pub fn maximum(&self, rules: &HouseRules) -> i64 {
        self.reckon(rules).maximum
    }

    pub fn is_hurt(&self, rules: &HouseRules) -> bool {
        self.hit_points.current < self.maximum(rules)
    }

    pub fn can_waste(&self, rules: &HouseRules) -> bool {
        rules.losses && self.hit_points.room_to_waste(&self.hit_dice()) > 0
    }

    /// What the maximum would gain if this entry of the ledger were gone.
    pub fn gain_from_curing(&self, loss: Id, rules: &HouseRules) -> i64 {
        self.gain_from(|ledger| ledger.losses.retain(|each| each.id != loss), rules)
    }

    pub fn gain_from_restoration(&self, rules: &HouseRules) -> i64 {
        self.gain_from(|ledger| _ = ledger.restore(rules), rules)
    }

    /// The odds of what the maximum would gain or lose. Intensive training
    /// rolls as the 7th-level spell does.
    pub fn gain_from_raising(
        &self,
        raising: Raising,
        rules: &HouseRules,
    ) -> Result<Odds, DiceError> {
        let base = self.reckon(rules).base;
        let gain = |total: i64| {
            if raising.keeps(total, base) {
                self.gain_from(|ledger| ledger.renew(total), rules)
            } else {
                0
            }
        };
        Ok(self
            .raising_roll(raising, rules)
            .result()
            .odds()?
            .map(&gain))
    }

    pub fn raising_roll(&self, raising: Raising, rules: &HouseRules) -> HitPointRoll {
        raising.roll(&self.hit_dice(), rules.rerolls_spare_first_die())
    }

    fn gain_from(&self, remedy: impl FnOnce(&mut Ledger), rules: &HouseRules) -> i64 {
        let mut ledger = self.hit_points.clone();
        remedy(&mut ledger);
        ledger
            .reckon(&self.hit_dice(), rules.wounds_cap_own)
            .maximum
            - self.maximum(rules)
    }

    /// For a level in this class.
    pub fn pupil(&self, career: &Career, rules: &HouseRules) -> Pupil {
        Pupil {
            level: career.level,
            own_dice: self.class_dice(career),
            highest_level: self.highest_level(),
            dice: self.hit_dice(),
            carried: self.hit_points.carried,
            base: self.reckon(rules).base,
            next_flat: (career.level >= career.class.last_hit_die).then_some(career.class.flat_hp),
        }
    }

    pub fn days(&self) -> Days {
        let is_healing = |loss: &Loss| loss.layer == Layer::Wound && loss.until.is_some();
        let can_train =
            self.life.course.is_some() && !self.hit_points.losses.iter().any(is_healing);
        Days::of(
            self.life.activity,
            !self.life.afflictions.is_empty(),
            can_train,
        )
    }

    /// Brings current HP, points and life itself into line with what they are
    /// derived from, and notes the maximum if it has changed.
    pub fn settle(&mut self, time: GameTime, change: Change, rules: &HouseRules) {
        let maximum = self.maximum(rules);
        self.dead |= self.hit_points.drain() >= FATAL_DRAIN;
        if change == Change::Written && !self.dead {
            self.hit_points.clip(maximum);
        } else {
            self.hit_points.clipped = None;
            self.hit_points.current = self
                .hit_points
                .current
                .clamp(0, if self.dead { 0 } else { maximum });
        }
        if self.spellbook.spent.points > 0 {
            self.spellbook.spent.points = self
                .spellbook
                .spent
                .points
                .min(self.stat(Stat::SpellPoints, rules));
        }
        let history = &mut self.life.history;
        if history.last().is_none_or(|last| last.maximum != maximum) {
            // Typing at one sitting makes one mark.
            history.pop_if(|last| {
                change == Change::Written && (last.time, last.change) == (time, change)
            });
            history.push(Mark {
                time,
                maximum,
                change,
            });
            history.drain(..history.len().saturating_sub(MOST_MARKS));
        }
    }
}
