//! What a caster knows and has ready, and what stands in the way of a casting.

use super::character::Character;
use super::stats::Stat;
use crate::content::class::Casting;
use crate::content::spell::{Component, Spell};
use crate::refusal::Refusal;
use crate::rules::house_rules::HouseRules;
use crate::rules::magic::{self, Spent, WAIVED_COST};
use crate::rules::time::{DAY, SPAN};
use crate::words::Words;
use std::rc::Rc;

record! {
    pub struct Spellbook {
        pub known: Vec<Known>,
        pub memorised: Vec<Memorised>,
        /// What was memorised before the last rest.
        pub yesterday: Vec<Memorised>,
        /// Typed in place of the class's own, from spell level 1.
        pub slots: Vec<i64> => 0..=99,
        pub spent: Spent,
        /// When sleep last refilled the pool.
        pub refilled: Option<i64> => SPAN,
        pub silenced: bool,
        pub bound: bool,
    }
}

record! {
    pub struct Known {
        /// The character's own copy.
        pub spell: Rc<Spell>,
        /// In points, if typed.
        pub cost: Option<i64>,
    }
}

record! {
    /// A known spell, by its id, one way round or the other.
    pub struct Form {
        pub spell: String,
        pub reversed: bool,
    }
}

record! {
    pub struct Memorised {
        pub form: Form,
        /// Its slot stays used until the caster has rested.
        pub cast: bool,
    }
}

impl Form {
    pub fn name<'a>(&self, spell: &'a Spell) -> &'a Words {
        if self.reversed { &spell.reversed } else { &spell.name }
    }
}

impl Known {
    pub fn forms(&self) -> Vec<Form> {
        let ways = 1 + usize::from(!self.spell.reversed.is_empty());
        [false, true][..ways]
            .iter()
            .map(|reversed| Form { spell: self.spell.id.clone(), reversed: *reversed })
            .collect()
    }
}

impl Spellbook {
    pub fn find(&self, form: &Form) -> Result<&Known, Refusal> {
        self.known.iter().find(|known| known.spell.id == form.spell).ok_or_else(|| refusal!(Gone))
    }

    pub fn ready(&self, form: &Form) -> usize {
        self.memorised.iter().filter(|each| each.form == *form && !each.cast).count()
    }

    /// Slots of this level that are taken, by spells cast or not.
    pub fn used(&self, level: i64) -> i64 {
        self.memorised.iter().filter(|each| self.find(&each.form).is_ok_and(|known| known.spell.level == level)).count()
            as i64
    }

    pub fn was_refilled_today(&self, now: i64) -> bool {
        self.refilled.is_some_and(|time| time / DAY == now / DAY)
    }
}

impl Character {
    /// From spell level 1.
    pub fn slots(&self) -> Vec<i64> {
        let typed = &self.spellbook.slots;
        if typed.is_empty() {
            self.class.level(self.level).map(|row| row.slots).unwrap_or_default()
        } else {
            typed.clone()
        }
    }

    pub fn slots_of(&self, level: i64) -> i64 {
        usize::try_from(level - 1).ok().and_then(|place| self.slots().get(place).copied()).unwrap_or(0)
    }

    /// Points left, and the whole pool.
    pub fn points(&self, rules: &HouseRules) -> (i64, i64) {
        let pool = self.stat(Stat::SpellPoints, rules);
        (pool - self.spellbook.spent.points, pool)
    }

    pub fn cost_of(&self, known: &Known) -> Option<i64> {
        known.cost.or((self.class.casting == Casting::Points).then(|| magic::cost(known.spell.level)))
    }

    pub fn recovers_hourly(&self, rules: &HouseRules) -> bool {
        self.class.casting == Casting::Sorcery && rules.hourly_recovery && !self.class.rest_only
    }

    pub fn cannot_memorise(&self, form: &Form) -> Option<Refusal> {
        let level = self.spellbook.find(form).ok()?.spell.level;
        (self.spellbook.used(level) >= self.slots_of(level)).then(|| refusal!(NoFreeSlot, level))
    }

    pub fn cannot_cast(&self, form: &Form, rules: &HouseRules) -> Option<Refusal> {
        let book = &self.spellbook;
        let known = book.find(form).ok()?;
        let spell = &known.spell;
        if self.dead {
            Some(refusal!(Dead, self.name))
        } else if spell.carries > 0 && !rules.power_words {
            Some(refusal!(SwitchedOff))
        } else if book.silenced && spell.needs(Component::Verbal) {
            Some(refusal!(Silenced))
        } else if book.bound && spell.needs(Component::Somatic) {
            Some(refusal!(Bound))
        } else if !self.class.casting.uses_points() {
            (spell.level > 0 && book.ready(form) == 0).then(|| refusal!(NotMemorised))
        } else if self.class.casting == Casting::Points && spell.level > self.stat(Stat::HighestSpell, rules) {
            Some(refusal!(SpellTooHigh, self.stat(Stat::HighestSpell, rules)))
        } else {
            let (left, _) = self.points(rules);
            let Some(cost) = self.cost_of(known) else { return Some(refusal!(NoCostTyped)) };
            (cost > left).then(|| refusal!(NotEnoughPoints, cost, left))
        }
    }

    /// The carried spell's own components are waived, so silence and bonds do not matter to it.
    pub fn cannot_carry(&self, power: &Spell, form: &Form) -> Option<Refusal> {
        let spell = &self.spellbook.find(form).ok()?.spell;
        if spell.carries > 0 || !(1..=power.carries).contains(&spell.level) {
            Some(refusal!(CannotCarry, power.carries))
        } else if spell.cost > WAIVED_COST {
            Some(refusal!(MaterialsTooDear, spell.cost, WAIVED_COST))
        } else {
            (!self.class.casting.uses_points() && self.spellbook.ready(form) == 0).then(|| refusal!(NotMemorised))
        }
    }

    /// After a night's sleep. Says whether anything came back.
    pub fn wake(&mut self, now: i64, rules: &HouseRules) -> bool {
        let (hourly, casting) = (self.recovers_hourly(rules), self.class.casting);
        let book = &mut self.spellbook;
        let slots_return = book.memorised.iter().any(|each| each.cast);
        if slots_return {
            book.yesterday = book.memorised.clone();
            book.memorised.retain(|each| !each.cast);
        }
        let points_return =
            book.spent.points > 0 && !hourly && !(casting == Casting::Points && book.was_refilled_today(now));
        if points_return {
            (book.spent, book.refilled) = (Spent::default(), Some(now));
        }
        slots_return || points_return
    }
}
