//! What a caster can cast, and what stands in the way.

use crate::campaign::character::Character;
use crate::campaign::refusal::Refusal;
use crate::campaign::spellbook::{KnownSpell, Memorised, SpellForm};
use crate::campaign::stat::Stat;
use crate::content::class::Casting;
use crate::content::spell::{Component, Spell};
use crate::rules::conditions::ConditionKind;
use crate::rules::house_rules::HouseRules;
use crate::rules::magic::{self, Spent, WAIVED_COST};
use crate::units::{GameTime, SpellLevel};

/// The slots of one spell level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slots {
    pub all: i64,
    pub free: i64,
    /// Used until the caster has rested.
    pub cast: i64,
}

impl Character {
    /// From spell level 1.
    pub fn slots(&self) -> Vec<i64> {
        if self.spellbook.slots.is_empty() {
            self.class
                .row(self.level)
                .map(|row| row.slots)
                .unwrap_or_default()
        } else {
            self.spellbook.slots.clone()
        }
    }

    pub fn slots_of(&self, level: SpellLevel) -> Slots {
        let all = level
            .index()
            .and_then(|place| self.slots().get(place).copied())
            .unwrap_or(0);
        let memorised = || self.spellbook.memorised_at(level);
        Slots {
            all,
            free: (all - memorised().count() as i64).max(0),
            cast: memorised().filter(|each| each.cast).count() as i64,
        }
    }

    /// Points left, and the whole pool.
    pub fn points(&self, rules: &HouseRules) -> (i64, i64) {
        let pool = self.stat(Stat::SpellPoints, rules);
        (pool - self.spellbook.spent.points, pool)
    }

    pub fn highest_spell(&self, rules: &HouseRules) -> SpellLevel {
        SpellLevel(self.stat(Stat::HighestSpell, rules))
    }

    pub fn cost_of(&self, known: &KnownSpell) -> Option<i64> {
        known
            .cost
            .or((self.class.casting == Casting::Points).then(|| magic::cost(known.spell.level)))
    }

    pub fn could_recover_hourly(&self) -> bool {
        self.class.casting == Casting::Sorcery && !self.class.rest_only
    }

    pub fn recovers_hourly(&self, rules: &HouseRules) -> bool {
        rules.hourly_recovery && self.could_recover_hourly()
    }

    /// Sleep refills a pool of spell points once a day.
    pub fn must_wait_a_day(&self, now: GameTime) -> bool {
        self.class.casting == Casting::Points && self.spellbook.was_refilled_today(now)
    }

    pub fn can_meditate(&self, rules: &HouseRules) -> bool {
        rules.meditation && self.class.casting == Casting::Points
    }

    pub fn needs_sleep(&self, rules: &HouseRules) -> bool {
        let book = &self.spellbook;
        (book.spent.points > 0 && !self.recovers_hourly(rules))
            || book.memorised.iter().any(|each| each.cast)
    }

    pub fn is_silenced(&self) -> bool {
        self.spellbook.silenced || self.conditions().has(ConditionKind::Silenced)
    }

    pub fn cannot_memorise(&self, form: &SpellForm) -> Option<Refusal> {
        match self.spellbook.find(&form.spell) {
            Ok(known) => {
                let level = known.spell.level;
                (self.slots_of(level).free == 0).then_some(Refusal::NoFreeSlot { level })
            }
            Err(gone) => Some(gone),
        }
    }

    pub fn cannot_cast(&self, form: &SpellForm, rules: &HouseRules) -> Option<Refusal> {
        let book = &self.spellbook;
        let Ok(known) = book.find(&form.spell) else {
            return Some(Refusal::Gone);
        };
        let (spell, highest) = (&known.spell, self.highest_spell(rules));
        if let Err(dead) = self.check_alive() {
            Some(dead)
        } else if spell.is_power_spell() && !rules.power_words {
            Some(Refusal::SwitchedOff)
        } else if self.is_silenced() && spell.needs(Component::Verbal) {
            Some(Refusal::Silenced)
        } else if book.bound && spell.needs(Component::Somatic) {
            Some(Refusal::Bound)
        } else if !self.class.casting.uses_points() {
            (spell.level > SpellLevel::CANTRIP && book.ready(form) == 0)
                .then_some(Refusal::NotMemorised)
        } else if self.class.casting == Casting::Points && spell.level > highest {
            Some(Refusal::SpellTooHigh { highest })
        } else {
            let (left, _) = self.points(rules);
            let Some(cost) = self.cost_of(known) else {
                return Some(Refusal::NoCostTyped);
            };
            (cost > left).then_some(Refusal::NotEnoughPoints { cost, left })
        }
    }

    /// The carried spell's own components are waived, so silence and bonds do
    /// not matter to it.
    pub fn cannot_carry(&self, power: &Spell, form: &SpellForm) -> Option<Refusal> {
        let Ok(KnownSpell { spell, .. }) = self.spellbook.find(&form.spell) else {
            return Some(Refusal::Gone);
        };
        if spell.is_power_spell() || !magic::carries(power.carries, spell.level) {
            Some(Refusal::CannotCarry {
                highest: power.carries,
            })
        } else if spell.cost > WAIVED_COST {
            Some(Refusal::MaterialsTooDear {
                cost: spell.cost,
                waived: WAIVED_COST,
            })
        } else {
            (!self.class.casting.uses_points() && self.spellbook.ready(form) == 0)
                .then_some(Refusal::NotMemorised)
        }
    }

    /// As much of yesterday's list as is not memorised and still fits.
    pub fn missing_since_yesterday(&self) -> Vec<Memorised> {
        let mut trial = self.clone();
        let yesterday = &self.spellbook.yesterday;
        for Memorised { form, .. } in yesterday {
            let count = |list: &[Memorised]| list.iter().filter(|each| each.form == *form).count();
            if count(&trial.spellbook.memorised) < count(yesterday)
                && trial.cannot_memorise(form).is_none()
            {
                trial.spellbook.memorise(form);
            }
        }
        trial
            .spellbook
            .memorised
            .split_off(self.spellbook.memorised.len())
    }

    /// Goes round the known spells, one slot at a time.
    pub fn fill_slots(&mut self) {
        let forms: Vec<SpellForm> = self
            .spellbook
            .known
            .iter()
            .map(|known| known.forms().swap_remove(0))
            .collect();
        let rounds = self
            .slots()
            .into_iter()
            .max()
            .filter(|_| self.class.casting == Casting::Slots)
            .unwrap_or(0);
        for form in forms.iter().cycle().take(forms.len() * rounds as usize) {
            if self.cannot_memorise(form).is_none() {
                self.spellbook.memorise(form);
            }
        }
    }

    /// After a night's sleep. Says whether anything came back.
    pub fn wake(&mut self, now: GameTime, rules: &HouseRules) -> bool {
        let points_return = self.spellbook.spent.points > 0
            && !self.recovers_hourly(rules)
            && !self.must_wait_a_day(now);
        let book = &mut self.spellbook;
        let slots_return = book.memorised.iter().any(|each| each.cast);
        if slots_return {
            book.yesterday = book.memorised.clone();
            book.memorised.retain(|each| !each.cast);
        }
        if points_return {
            (book.spent, book.refilled) = (Spent::default(), Some(now));
        }
        slots_return || points_return
    }
}
