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
use crate::units::{GameTime, Level, SpellLevel};

impl Character {
    /// Points left, and the whole pool.
    pub fn points(&self, rules: &HouseRules) -> (i64, i64) {
        let pool = self.stat(Stat::SpellPoints, rules);
        (pool - self.spellbook.spent.points, pool)
    }

    pub fn highest_spell(&self, rules: &HouseRules) -> SpellLevel {
        SpellLevel(self.stat(Stat::HighestSpell, rules))
    }

    pub fn spell_modifier(&self) -> i64 {
        self.caster()
            .class
            .spell_ability
            .map_or(0, |ability| self.modifier(ability))
    }

    /// Whether it picks its prepared spells from those that it knows.
    pub fn prepares(&self) -> bool {
        self.casting() == Casting::Prepared && self.caster().class.levels_per_spell > 0
    }

    /// Whether it is memorised or prepared, or does not have to be.
    pub fn has_ready(&self, form: &SpellForm) -> bool {
        let is_always_ready = self.casting().uses_points()
            || (self.casting() == Casting::Prepared && !self.prepares());
        let is_a_cantrip = self
            .spellbook
            .find(&form.spell)
            .is_ok_and(|known| known.spell.level == SpellLevel::CANTRIP);
        is_always_ready || is_a_cantrip || self.spellbook.ready(form) > 0
    }

    fn unready(&self) -> Refusal {
        if self.prepares() {
            Refusal::NotPrepared
        } else {
            Refusal::NotMemorised
        }
    }

    pub fn cost_of(&self, known: &KnownSpell) -> Option<i64> {
        known
            .cost
            .or((self.casting() == Casting::Points).then(|| magic::cost(known.spell.level)))
    }

    pub fn could_recover_hourly(&self) -> bool {
        self.casting() == Casting::Sorcery && !self.caster().class.rest_only
    }

    pub fn recovers_hourly(&self, rules: &HouseRules) -> bool {
        rules.hourly_recovery && self.could_recover_hourly()
    }

    /// Sleep refills a pool of spell points once a day.
    pub fn must_wait_a_day(&self, now: GameTime) -> bool {
        self.casting() == Casting::Points && self.spellbook.was_refilled_today(now)
    }

    pub fn can_meditate(&self, rules: &HouseRules) -> bool {
        rules.meditation && self.casting() == Casting::Points
    }

    pub fn needs_sleep(&self, rules: &HouseRules) -> bool {
        let book = &self.spellbook;
        (book.spent.points > 0 && !self.recovers_hourly(rules))
            || book.memorised.iter().any(|each| each.cast)
            || !book.expended.is_empty()
    }

    /// Of the cleric that it turns undead as, if it can.
    pub fn turning_level(&self) -> Option<Level> {
        let turning = self
            .careers()
            .into_iter()
            .filter(|career| career.class.turns_undead);
        let levels = turning.map(|career| Level(career.level.0.max(1) - career.class.turning_lag));
        levels.max().filter(|level| *level >= Level::FIRST)
    }

    pub fn is_silenced(&self) -> bool {
        self.spellbook.silenced || self.conditions().has(ConditionKind::Silenced)
    }

    /// Or prepare.
    pub fn cannot_memorise(&self, form: &SpellForm, rules: &HouseRules) -> Option<Refusal> {
        match self.spellbook.find(&form.spell) {
            Ok(known) => self.has_no_room_for(&known.spell, rules),
            Err(gone) => Some(gone),
        }
    }

    /// As [`Self::cannot_memorise`], for a spell that need not be known.
    pub fn has_no_room_for(&self, spell: &Spell, rules: &HouseRules) -> Option<Refusal> {
        let (pool, level) = (self.pool_of(spell), spell.level);
        if self.casting() != Casting::Prepared {
            return (self.slots_of(pool, level).free == 0).then_some(Refusal::NoFreeSlot { level });
        }
        let (most, highest) = (
            self.stat(Stat::MostPrepared, rules),
            self.pools()[pool].highest(),
        );
        if level > highest {
            Some(Refusal::SpellTooHigh { highest })
        } else {
            (self.spellbook.memorised.len() as i64 >= most)
                .then_some(Refusal::TooManyPrepared { most })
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
        } else if !self.has_ready(form) {
            Some(self.unready())
        } else if !self.casting().uses_points() {
            let needs_a_slot =
                self.casting() == Casting::Prepared && spell.level > SpellLevel::CANTRIP;
            (needs_a_slot && self.slots_for(spell).is_empty())
                .then_some(Refusal::NoFreeSlot { level: spell.level })
        } else if self.casting() == Casting::Points && spell.level > highest {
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
            (!self.has_ready(form)).then(|| self.unready())
        }
    }

    /// As much of yesterday's list as is not memorised and still fits.
    pub fn missing_since_yesterday(&self, rules: &HouseRules) -> Vec<Memorised> {
        let mut trial = self.clone();
        let yesterday = &self.spellbook.yesterday;
        for Memorised { form, .. } in yesterday {
            let count = |list: &[Memorised]| list.iter().filter(|each| each.form == *form).count();
            if count(&trial.spellbook.memorised) < count(yesterday)
                && trial.cannot_memorise(form, rules).is_none()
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
    pub fn fill_slots(&mut self, rules: &HouseRules) {
        let levelled = self
            .spellbook
            .known
            .iter()
            .filter(|known| known.spell.level > SpellLevel::CANTRIP);
        let forms = Vec::from_iter(levelled.map(|known| known.forms().swap_remove(0)));
        let rounds = match self.casting() {
            Casting::Slots => self
                .pools()
                .into_iter()
                .flat_map(|pool| pool.slots)
                .max()
                .unwrap_or(0),
            _ => i64::from(self.prepares()),
        };
        for form in forms.iter().cycle().take(forms.len() * rounds as usize) {
            if self.cannot_memorise(form, rules).is_none()
                && !(self.prepares() && self.has_ready(form))
            {
                self.spellbook.memorise(form);
            }
        }
    }

    /// After a night's sleep. Says whether anything came back.
    pub fn wake(&mut self, now: GameTime, rules: &HouseRules) -> bool {
        let points_return = self.spellbook.spent.points > 0
            && !self.recovers_hourly(rules)
            && !self.must_wait_a_day(now);
        let has_cast = self.spellbook.memorised.iter().any(|each| each.cast);
        if has_cast {
            // A slot that was left empty keeps its place on the list.
            self.spellbook.yesterday = [
                self.spellbook.memorised.clone(),
                self.missing_since_yesterday(rules),
            ]
            .concat();
        }
        let book = &mut self.spellbook;
        book.memorised.retain(|each| !each.cast);
        let slots_return = has_cast || !book.expended.is_empty();
        book.expended.clear();
        if points_return {
            (book.spent, book.refilled) = (Spent::default(), Some(now));
        }
        slots_return || points_return
    }
}
