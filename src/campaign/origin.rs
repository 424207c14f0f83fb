//! Where effects come from: spells, turning, monsters, items and the referee.

use super::character::Character;
use super::creature::Creature;
use super::fight::Fighter;
use super::refusal::Refusal;
use super::spellbook::SpellForm;
use super::stat::Stat;
use super::state::Campaign;
use super::uses::DailyUses;
use crate::content::effect::{Affects, Aim, Duration, Effect};
use crate::content::item::{ItemKind, Usage};
use crate::content::library::Library;
use crate::content::spell::Spell;
use crate::rules::conditions::ConditionKind;
use crate::rules::effects::scroll_level;
use crate::rules::encounter::Side;
use crate::rules::monsters::MonsterKind;
use crate::units::{Id, Level, SpellLevel, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[garde(allow_unvalidated)]
pub enum Origin {
    Spell {
        who: Id,
        form: SpellForm,
        /// The power word or sign that carries it.
        through: Option<SpellForm>,
        /// For a prepared spell. With none, it is the lowest that is free.
        #[garde(dive)]
        slot: Option<SpellLevel>,
    },
    Turning {
        who: Id,
    },
    /// A breath, a gaze or the like.
    Ability {
        foe: Id,
    },
    Item {
        who: Id,
        gear: Id,
        /// For a scroll that can hold any spell: the one that is read, from the
        /// library.
        spell: Option<SpellForm>,
    },
    /// A trap, or whatever else the referee makes up.
    Improvised {
        #[garde(dive)]
        effect: Box<Effect>,
        is_magical: bool,
    },
}

/// What an origin can do.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offer {
    pub name: Words,
    /// One of these is chosen. With none, it is all left to the referee.
    pub effects: Vec<Effect>,
    pub user: Option<Fighter>,
    pub level: i64,
    /// What is added to an attack roll, if not the user's level bonus.
    pub attack: Option<i64>,
    /// The levels of slot that a prepared spell could be cast from.
    pub slots: Vec<SpellLevel>,
    /// The one of them that the effects are worked out for.
    pub slot: Option<SpellLevel>,
    /// A higher slot would do more, or the usual one is gone.
    pub slot_matters: bool,
    pub is_magical: bool,
    /// A potion, which is for its owner unless it is given away.
    pub is_swallowed: bool,
    /// None unless it comes from an item.
    pub usage: Option<Usage>,
    /// A scroll whose reader has yet to name its spell.
    pub needs_a_spell: bool,
    pub used: DailyUses,
    /// A spell's own duration.
    pub lasts: Duration,
    /// The description, for whatever the effects leave out.
    pub text: Words,
}

impl Origin {
    pub fn user(&self) -> Option<Fighter> {
        match *self {
            Self::Spell { who, .. } | Self::Turning { who } | Self::Item { who, .. } => {
                Some(Fighter::Character(who))
            }
            Self::Ability { foe } => Some(Fighter::Foe(foe)),
            Self::Improvised { .. } => None,
        }
    }
}

impl Offer {
    fn take_from(&mut self, spell: &Spell, form: &SpellForm) {
        self.name = form.name(spell).clone();
        self.effects = spell.timed_effects(form.reversed);
        (self.lasts, self.text) = (spell.time_in_force(), spell.text.clone());
    }

    /// A monster's abilities go by their own names.
    pub fn name_of(&self, effect: &Effect) -> Words {
        if self.name.is_empty() {
            &effect.name
        } else {
            &self.name
        }
        .clone()
    }

    /// A spell that the app does nothing about, so that its text is all there is.
    pub fn must_be_read(&self) -> bool {
        self.usage.is_none()
            && !self.text.is_empty()
            && !self.effects.iter().any(Effect::is_automated)
    }

    /// Whether there is anything to ask before it is used.
    pub fn has_choices(&self) -> bool {
        self.needs_a_spell
            || self.slot_matters
            || self.effects.len() > 1
            || self
                .effects
                .iter()
                .any(|effect| effect.aim != Aim::User && effect.is_automated())
    }
}

/// The turning chart decides whom it reaches, and whether it destroys them.
fn turning(cleric: &Character, library: &Library) -> Effect {
    let chart = library.turning(&cleric.game);
    Effect {
        aim: Aim::HitDice,
        affects: Affects {
            only: vec![MonsterKind::Undead],
            or_fiends: chart.is_ok_and(|chart| !chart.fiends.is_blank()),
            ..Affects::default()
        },
        condition: Some(ConditionKind::Turned),
        ..Effect::default()
    }
}

impl Campaign {
    pub fn offer(&self, origin: &Origin, library: &Library) -> Result<Offer, Refusal> {
        let user = origin.user().map(|user| self.creature(user)).transpose()?;
        let mut offer = Offer {
            user: origin.user(),
            level: user.map_or(1, |user| user.strength().cost()),
            is_magical: true,
            ..Offer::default()
        };
        match origin {
            Origin::Spell {
                who,
                form,
                through,
                slot,
            } => {
                let caster = self.character(*who)?;
                let spell = library.unabridged_spell(&caster.spellbook.find(&form.spell)?.spell);
                offer.take_from(&spell, form);
                offer.level = caster.caster_level(&spell).0.max(1);
                offer.attack = Some(caster.stat(Stat::SpellAttack, &self.rules));
                let slots = if through.is_some() {
                    Vec::new()
                } else {
                    caster.slots_for(&spell)
                };
                let slot = slot
                    .filter(|slot| slots.contains(slot))
                    .or(slots.first().copied());
                let above = slot.map_or(0, |slot| slot.0 - spell.level.0);
                let could_grow = slots.len() > 1 && offer.effects.iter().any(Effect::grows);
                let is_dearer = slots.first().copied() > caster.usual_slot(&spell);
                (offer.slots, offer.slot) = (slots, slot);
                offer.slot_matters = could_grow || is_dearer;
                let dc = caster
                    .game
                    .proficiency
                    .then(|| caster.stat(Stat::SpellDc, &self.rules));
                let effects = offer
                    .effects
                    .into_iter()
                    .map(|effect| effect.as_cast(above, caster.spell_modifier(), dc));
                offer.effects = effects.collect::<Result<_, _>>()?;
            }
            Origin::Turning { who } => {
                offer.level = self
                    .character(*who)?
                    .turning_level()
                    .unwrap_or(Level::FIRST)
                    .0;
                offer.effects = vec![turning(self.character(*who)?, library)];
            }
            Origin::Ability { foe } => {
                let (band, foe) = self.foe(*foe)?;
                offer.effects = band.monster.effects.clone();
                (offer.is_magical, offer.used) = (false, foe.used);
            }
            Origin::Item {
                spell: Some(form), ..
            } => {
                let spell = library.spell(&form.spell)?;
                offer.take_from(&spell, form);
                offer.level = scroll_level(spell.level.0);
                offer.usage = Some(Usage::Read);
            }
            Origin::Item { who, gear, .. } => {
                let gear = self.character(*who)?.gear(*gear)?;
                let item = library.unabridged_item(&gear.item);
                offer.is_magical = item.kind == ItemKind::Magic || item.is_enchanted();
                let activation = item.activation.ok_or(Refusal::Gone)?;
                offer.is_swallowed = activation.usage == Usage::Drink;
                offer.usage = Some(activation.usage);
                offer.needs_a_spell = activation.holds_any_spell();
                (offer.name, offer.text) = (item.name, item.text);
                (offer.effects, offer.used) = (activation.effects, gear.used);
            }
            Origin::Improvised { effect, is_magical } => {
                offer.effects = vec![Effect::clone(effect)];
                offer.is_magical = *is_magical;
            }
        }
        Ok(offer)
    }

    /// Whether the fight has anything that this cleric could try to turn.
    pub fn has_undead(&self, cleric: Id, library: &Library) -> bool {
        let turning = self
            .character(cleric)
            .map(|cleric| turning(cleric, library));
        turning.is_ok_and(|turning| {
            self.creatures(Side::Monsters)
                .any(|each| each.stands() && each.is_open_to(&turning, true))
        })
    }

    /// What the creature has to hand now, besides its weapons.
    pub fn origins(&self, creature: Creature, library: &Library) -> Vec<Origin> {
        let character = match creature {
            Creature::Character(character) => character,
            Creature::Foe(band, place) => {
                let ability = Origin::Ability {
                    foe: band.members[place].id,
                };
                return Vec::from_iter((!band.monster.effects.is_empty()).then_some(ability));
            }
        };
        let who = character.id;
        let known = character
            .spellbook
            .known
            .iter()
            .filter(|known| !known.spell.is_power_spell());
        let spells = known
            .flat_map(|known| known.forms())
            .filter(|form| character.cannot_cast(form, &self.rules).is_none())
            .map(|form| Origin::Spell {
                who,
                form,
                through: None,
                slot: None,
            });
        let items = character
            .gear
            .iter()
            .filter(|gear| {
                gear.count > 0 && library.unabridged_item(&gear.item).activation.is_some()
            })
            .map(|gear| Origin::Item {
                who,
                gear: gear.id,
                spell: None,
            });
        let turning = character.turning_level().map(|_| Origin::Turning { who });
        spells.chain(turning).chain(items).collect()
    }
}
