//! What a caster knows and has ready.

use super::refusal::Refusal;
use crate::content::spell::Spell;
use crate::rules::magic::Spent;
use crate::units::json::is_default;
use crate::units::{GameTime, SpellLevel, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Spellbook {
    #[garde(dive)]
    pub known: Vec<KnownSpell>,
    /// Or prepared.
    #[garde(dive)]
    pub memorised: Vec<Memorised>,
    /// What was memorised before the last rest.
    #[garde(dive)]
    pub yesterday: Vec<Memorised>,
    /// Typed in place of the classes' own: for each pool, from spell level 1.
    #[garde(inner(inner(range(min = 0, max = 99))))]
    pub slots: Vec<Vec<i64>>,
    /// The slots that a caster of prepared spells has used, from spell level 1.
    #[garde(inner(range(min = 0, max = 99)))]
    pub expended: Vec<i64>,
    #[garde(dive)]
    pub spent: Spent,
    /// When sleep last refilled the pool.
    #[garde(dive)]
    pub refilled: Option<GameTime>,
    pub silenced: bool,
    pub bound: bool,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct KnownSpell {
    /// The character's own copy.
    #[garde(dive)]
    pub spell: Arc<Spell>,
    /// In points, if typed.
    #[garde(range(min = 0, max = 9_999))]
    pub cost: Option<i64>,
}

/// A known spell, by its id, one way round or the other.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct SpellForm {
    pub spell: String,
    pub reversed: bool,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Memorised {
    #[garde(dive)]
    pub form: SpellForm,
    /// Its slot stays used until the caster has rested.
    pub cast: bool,
}

impl SpellForm {
    pub fn name<'a>(&self, spell: &'a Spell) -> &'a Words {
        if self.reversed {
            &spell.reversed
        } else {
            &spell.name
        }
    }
}

impl KnownSpell {
    /// The usual way round comes first.
    pub fn forms(&self) -> Vec<SpellForm> {
        let form = |reversed| SpellForm {
            spell: self.spell.id.clone(),
            reversed,
        };
        if self.spell.reversed.is_empty() {
            vec![form(false)]
        } else {
            vec![form(false), form(true)]
        }
    }
}

impl Spellbook {
    pub fn find(&self, spell: &str) -> Result<&KnownSpell, Refusal> {
        self.known
            .iter()
            .find(|known| known.spell.id == spell)
            .ok_or(Refusal::Gone)
    }

    pub fn find_mut(&mut self, spell: &str) -> Result<&mut KnownSpell, Refusal> {
        self.known
            .iter_mut()
            .find(|known| known.spell.id == spell)
            .ok_or(Refusal::Gone)
    }

    /// A spell that is known already takes the new figures.
    pub fn learn(&mut self, spell: Arc<Spell>) {
        match self.find_mut(&spell.id) {
            Ok(known) => known.spell = spell,
            Err(_) => self.known.push(KnownSpell { spell, cost: None }),
        }
    }

    pub fn memorise(&mut self, form: &SpellForm) {
        self.memorised.push(Memorised {
            form: form.clone(),
            cast: false,
        });
    }

    /// How many times it is memorised and not yet cast.
    pub fn ready(&self, form: &SpellForm) -> usize {
        self.memorised
            .iter()
            .filter(|each| each.form == *form && !each.cast)
            .count()
    }

    pub fn expended_at(&self, level: SpellLevel) -> i64 {
        level
            .index()
            .and_then(|place| self.expended.get(place))
            .copied()
            .unwrap_or(0)
    }

    pub fn set_expended(&mut self, level: SpellLevel, count: i64) {
        if let Some(place) = level.index() {
            self.expended.resize(self.expended.len().max(place + 1), 0);
            self.expended[place] = count;
            while self.expended.pop_if(|count| *count == 0).is_some() {}
        }
    }

    pub fn was_refilled_today(&self, now: GameTime) -> bool {
        self.refilled.is_some_and(|time| time.day() == now.day())
    }
}
