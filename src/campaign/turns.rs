//! Who can act in a round, and who has.

use super::combat::Arms;
use super::creature::Creature;
use super::fight::{Band, Fighter, Foe, Stance};
use super::log::entry::LogEntry;
use super::refusal::Refusal;
use super::state::Campaign;
use crate::content::effect::Effect;
use crate::rules::conditions::ConditionKind;
use crate::rules::encounter::Side;
use crate::units::Id;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Those who attack at one tap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attackers {
    One(Fighter),
    /// As many of it as have yet to act, or at most so many.
    Band {
        band: Id,
        most: Option<usize>,
    },
    /// Everyone on the party's side who has yet to act.
    Party,
}

impl Campaign {
    pub fn stance(&self, creature: Creature) -> Stance {
        match creature {
            Creature::Foe(band, place) => band.members[place].stance,
            Creature::Character(character) => {
                let mut stances = self.fight.iter().flat_map(|fight| &fight.stances);
                let own = stances.find(|(who, _)| *who == character.id);
                own.map(|(_, stance)| *stance).unwrap_or_default()
            }
        }
    }

    /// None outside a fight.
    pub fn stance_mut(&mut self, fighter: Fighter) -> Option<&mut Stance> {
        let id = match fighter {
            Fighter::Foe(id) => return self.foe_mut(id).ok().map(|foe| &mut foe.stance),
            Fighter::Character(id) => id,
        };
        let stances = &mut self.fight.as_mut()?.stances;
        if stances.iter().all(|(who, _)| *who != id) {
            stances.push((id, Stance::default()));
        }
        stances
            .iter_mut()
            .find(|(who, _)| *who == id)
            .map(|(_, stance)| stance)
    }

    pub fn mark_acted(&mut self, fighter: Fighter) {
        if let Some(stance) = self.stance_mut(fighter) {
            (stance.acted, stance.extra_attack) = (true, false);
        }
    }

    /// A fighter has acted once its routine is over. A blow out of the routine's
    /// order ends it too, since a count could not say which are left.
    pub fn count_blow(&mut self, fighter: Fighter, arms: &Arms) -> Result<(), Refusal> {
        let creature = self.creature(fighter)?;
        let mut stance = self.stance(creature);
        if !stance.acted && !stance.extra_attack {
            let routine = match arms {
                Arms::Wielded(wielding) => self.routine(creature, None, Some(*wielding)),
                Arms::Natural(attack) => self.routine(creature, Some(attack.routine), None),
            };
            let routine = routine.unwrap_or_default();
            stance.acted = match routine.get(stance.blows..) {
                Some([next, _, ..]) => next != arms,
                _ => true,
            };
            stance.blows = stance.blows.saturating_add(1);
        }
        stance.extra_attack = false;
        if let Some(kept) = self.stance_mut(fighter) {
            *kept = stance;
        }
        Ok(())
    }

    pub fn cannot_act(&self, creature: Creature) -> Option<Refusal> {
        self.hindrance(creature, ConditionKind::stops_acting)
    }

    pub fn cannot_attack(&self, creature: Creature) -> Option<Refusal> {
        self.hindrance(creature, ConditionKind::stops_attacking)
    }

    /// Once the fight is won, nobody counts turns.
    pub fn cannot_act_again(&self, creature: Creature) -> Option<Refusal> {
        let is_spent = self.stance(creature).is_spent() && !self.fight.as_ref()?.is_settled();
        is_spent.then(|| Refusal::HasActed {
            name: creature.name(),
        })
    }

    fn hindrance(&self, creature: Creature, stops: fn(ConditionKind) -> bool) -> Option<Refusal> {
        let name = || creature.name();
        let is_surprised = self
            .fight
            .as_ref()
            .is_some_and(|fight| fight.is_surprised(creature.side()));
        if creature.is_dead() {
            Some(Refusal::Dead { name: name() })
        } else if creature.hit_points() == 0 {
            Some(Refusal::Down { name: name() })
        } else if !creature.stands() {
            Some(Refusal::OutOfTheFight { name: name() })
        } else if let Some(condition) = creature.conditions().first(stops) {
            Some(Refusal::CannotAct {
                name: name(),
                condition,
            })
        } else {
            is_surprised.then(|| Refusal::Surprised { name: name() })
        }
    }

    fn members(&self, attackers: Attackers) -> Vec<Creature<'_>> {
        match attackers {
            Attackers::One(fighter) => Vec::from_iter(self.creature(fighter)),
            Attackers::Band { band, .. } => self
                .band(band)
                .into_iter()
                .flat_map(Creature::members_of)
                .collect(),
            Attackers::Party => self.creatures(Side::Party).collect(),
        }
    }

    /// Whether any of them has acted in this round.
    pub fn has_begun(&self, attackers: Attackers) -> bool {
        self.members(attackers)
            .into_iter()
            .any(|each| self.stance(each).acted)
    }

    /// Those of them who are on their feet and have yet to act.
    pub fn waiting(&self, attackers: Attackers) -> Vec<Creature<'_>> {
        let mut all = self.members(attackers);
        all.retain(|each| each.stands() && !self.stance(*each).acted);
        all
    }

    /// The member of a band who is best placed to use one of its effects.
    pub fn next_to_use<'a>(&self, band: &'a Band, effect: &Effect) -> Option<&'a Foe> {
        let standing = band.members.iter().filter(|foe| band.stands(foe));
        standing.min_by_key(|foe| {
            (
                foe.conditions()
                    .first(ConditionKind::stops_acting)
                    .is_some(),
                foe.used.left(effect, self.time) == Some(0),
                foe.stance.acted,
            )
        })
    }

    /// What has happened in this round of the fight, latest first.
    pub fn round_results(&self) -> impl Iterator<Item = &Arc<LogEntry>> {
        let since = self.fight.as_ref().map_or(u64::MAX, |fight| fight.since);
        let recent = self
            .log
            .entries()
            .rev()
            .take_while(move |entry| entry.step > since);
        recent.filter(|entry| !entry.undone)
    }
}
