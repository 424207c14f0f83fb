//! A caster's slots: a pool for each spell list of each class.

use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::campaign::spellbook::{KnownSpell, Memorised};
use crate::content::class::Casting;
use crate::content::library::Library;
use crate::content::spell::{Spell, SpellList};
use crate::rules::bonuses::Step;
use crate::units::{Ability, Level, SpellLevel};

#[derive(Clone, Debug, PartialEq)]
pub struct SlotPool {
    pub list: SpellList,
    /// That its spells are cast at.
    pub level: Level,
    /// From spell level 1.
    pub slots: Vec<i64>,
}

/// The slots of one spell level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slots {
    pub all: i64,
    pub free: i64,
    /// Used until the caster has rested.
    pub cast: i64,
}

impl SlotPool {
    pub fn at(&self, level: SpellLevel) -> i64 {
        level
            .index()
            .and_then(|place| self.slots.get(place))
            .copied()
            .unwrap_or(0)
    }

    /// The highest level that it has a slot of.
    pub fn highest(&self) -> SpellLevel {
        SpellLevel(
            self.slots
                .iter()
                .rposition(|slots| *slots > 0)
                .map_or(0, |place| place as i64 + 1),
        )
    }
}

/// A spell of none of the lists uses the first pool.
fn place_among(pools: &[SlotPool], spell: &Spell) -> usize {
    pools
        .iter()
        .position(|pool| spell.lists.contains(&pool.list))
        .unwrap_or(0)
}

impl Character {
    /// The place of the first class that casts, which decides the way for all.
    pub fn caster_place(&self) -> usize {
        self.classes()
            .position(|class| class.casting != Casting::None)
            .unwrap_or(0)
    }

    pub fn caster(&self) -> Career {
        self.careers().swap_remove(self.caster_place())
    }

    pub fn casting(&self) -> Casting {
        self.classes()
            .nth(self.caster_place())
            .map_or(Casting::None, |class| class.casting)
    }

    /// There is always one, even if it has no slots.
    pub fn pools(&self) -> Vec<SlotPool> {
        let mut pools = Vec::new();
        for (place, career) in self.careers().into_iter().enumerate() {
            if career.class.casting == Casting::None && place != self.caster_place() {
                continue;
            }
            let (class, mut row) = (&career.class, career.row().unwrap_or_default());
            for &Step(wisdom, spell_level) in &class.wisdom_slots {
                let slots = SpellLevel(spell_level)
                    .index()
                    .and_then(|place| row.slots.get_mut(place));
                if let Some(slots) =
                    slots.filter(|slots| **slots > 0 && self.scores[Ability::Wisdom] >= wisdom)
                {
                    *slots += 1;
                }
            }
            let level = row.caster_level.unwrap_or(career.level);
            pools.push(SlotPool {
                list: class.spell_list,
                level,
                slots: row.slots,
            });
            pools.extend(class.second_list.map(|list| SlotPool {
                list,
                level,
                slots: row.second_slots,
            }));
        }
        for (pool, typed) in pools
            .iter_mut()
            .zip(&self.spellbook.slots)
            .filter(|(_, typed)| !typed.is_empty())
        {
            pool.slots.clone_from(typed);
        }
        pools
    }

    /// The place of the pool that this spell uses.
    pub fn pool_of(&self, spell: &Spell) -> usize {
        place_among(&self.pools(), spell)
    }

    pub fn caster_level(&self, spell: &Spell) -> Level {
        let pools = self.pools();
        pools[place_among(&pools, spell)].level
    }

    pub fn slots_of(&self, pool: usize, level: SpellLevel) -> Slots {
        let (pools, book) = (self.pools(), &self.spellbook);
        if self.casting() == Casting::Prepared {
            // Any slot casts any spell, whichever pool it came from.
            let all: i64 = pools.iter().map(|pool| pool.at(level)).sum();
            let cast = book.expended_at(level).min(all);
            return Slots {
                all,
                free: all - cast,
                cast,
            };
        }
        let all = pools.get(pool).map_or(0, |pool| pool.at(level));
        let uses_one = |each: &&Memorised| {
            book.find(&each.form.spell).is_ok_and(|known| {
                known.spell.level == level && place_among(&pools, &known.spell) == pool
            })
        };
        let memorised = Vec::from_iter(book.memorised.iter().filter(uses_one));
        Slots {
            all,
            free: (all - memorised.len() as i64).max(0),
            cast: memorised.iter().filter(|each| each.cast).count() as i64,
        }
    }

    /// The levels of slot that a prepared spell could be cast from, lowest first.
    pub fn slots_for(&self, spell: &Spell) -> Vec<SpellLevel> {
        if self.casting() != Casting::Prepared || spell.level == SpellLevel::CANTRIP {
            return Vec::new();
        }
        let pool = self.pool_of(spell);
        SpellLevel::all()
            .filter(|level| *level >= spell.level && self.slots_of(pool, *level).free > 0)
            .collect()
    }

    /// The lowest level of slot that could hold the spell, free or not.
    pub fn usual_slot(&self, spell: &Spell) -> Option<SpellLevel> {
        let pool = self.pool_of(spell);
        SpellLevel::all().find(|level| *level >= spell.level && self.slots_of(pool, *level).all > 0)
    }

    /// The spells that are known, and then those that a priest has without
    /// learning them, as far as there are slots for them.
    pub fn repertoire(&self, library: &Library) -> Vec<KnownSpell> {
        let mut spells = self.spellbook.known.clone();
        if self.casting() == Casting::Slots || self.prepares() {
            for pool in self.pools().iter().filter(|pool| pool.list.is_granted()) {
                let is_granted = |spell: &Spell| {
                    (SpellLevel(1)..=pool.highest()).contains(&spell.level)
                        && self.spellbook.find(&spell.id).is_err()
                };
                let granted = library
                    .spells_of(&self.game, pool.list)
                    .into_iter()
                    .filter(|spell| is_granted(spell));
                spells.extend(granted.map(|spell| KnownSpell { spell, cost: None }));
            }
        }
        spells
    }
}
