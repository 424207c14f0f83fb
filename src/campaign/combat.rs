//! What a fighter attacks with, and what one attack would do.

use super::creature::Creature;
use super::fight::Fighter;
use super::gear::Wielding;
use super::refusal::Refusal;
use super::state::Campaign;
use crate::content::effect::Effect;
use crate::content::monster::MonsterAttack;
use crate::rules::attack::{Attack, Target};
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::{DamageKind, Share};
use crate::rules::skills::Skill;
use crate::rules::specialisation::attacks_in_round;
use serde::{Deserialize, Serialize};
use std::iter;

/// What an attack is made with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Arms {
    Wielded(Wielding),
    Natural(MonsterAttack),
}

/// One attack, ready to roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Bout {
    pub attack: Attack,
    pub target: Target,
    /// The target is helpless, and is hit without a roll.
    pub is_certain: bool,
    pub kinds: Vec<DamageKind>,
    /// How much of the damage the target would take.
    pub share: Share,
    /// The levels that a hit would drain.
    pub drain: i64,
    pub effects: Vec<Effect>,
    /// It is thrown at a character, who may try Catch Object.
    pub can_be_caught: bool,
}

impl Creature<'_> {
    /// Every attack that it could choose.
    pub fn arms(self) -> Vec<Arms> {
        match self {
            Self::Character(character) => character
                .wieldings()
                .into_iter()
                .map(Arms::Wielded)
                .collect(),
            Self::Foe(band, _) => band
                .monster
                .attacks
                .iter()
                .cloned()
                .map(Arms::Natural)
                .collect(),
        }
    }

    pub fn cannot_use(self, arms: &Arms) -> Option<Refusal> {
        match (self, arms) {
            (Self::Character(character), Arms::Wielded(wielding))
                if character.wieldings().contains(wielding) =>
            {
                character.cannot_wield(*wielding)
            }
            (Self::Foe(band, _), Arms::Natural(attack))
                if band.monster.attacks.contains(attack) =>
            {
                None
            }
            _ => Some(Refusal::Gone),
        }
    }

    /// Claws and teeth cannot be knocked away.
    pub fn can_be_disarmed(self) -> bool {
        self.monster()
            .is_none_or(|monster| monster.attacks.iter().any(|attack| !attack.natural))
    }
}

impl Campaign {
    /// All the attacks of one turn, with what it would use unless told otherwise.
    pub fn usual_routine(&self, creature: Creature) -> Result<Vec<Arms>, Refusal> {
        self.routine(creature, None, None)
    }

    /// As [`Self::usual_routine`], with a monster's routine or a character's
    /// weapon chosen.
    pub fn routine(
        &self,
        creature: Creature,
        number: Option<i64>,
        wielding: Option<Wielding>,
    ) -> Result<Vec<Arms>, Refusal> {
        let stance = self.stance(creature);
        let mut arms = Vec::new();
        let round = self.fight.as_ref().map_or(1, |fight| fight.round);
        match creature {
            Creature::Character(character) => {
                if let Some(wielding) = wielding.or_else(|| character.handiest(stance.wielding)) {
                    let count =
                        attacks_in_round(character.extra_attacks(wielding, &self.rules), round);
                    arms.extend(iter::repeat_n(Arms::Wielded(wielding), count as usize));
                }
            }
            Creature::Foe(band, place) => {
                let foe = &band.members[place];
                let number = band
                    .monster
                    .routine_or_first(number.unwrap_or(stance.routine));
                for (place, attack) in band.monster.attacks.iter().enumerate() {
                    if attack.routine == number {
                        let rolled = foe
                            .counts
                            .get(place)
                            .filter(|_| !attack.rolled_count.is_blank());
                        let more = attacks_in_round(attack.and_a_half.into(), round) - 1;
                        let count = rolled.unwrap_or(&attack.count) + more;
                        arms.extend(iter::repeat_n(
                            Arms::Natural(attack.clone()),
                            count as usize,
                        ));
                    }
                }
            }
        }
        if arms.is_empty() {
            return Err(Refusal::NoWeapon {
                name: creature.name(),
            });
        } else if creature.conditions().has(ConditionKind::Hasted) {
            arms.extend_from_within(..);
        }
        Ok(arms)
    }

    /// Whether its turn would go on picking up the weapon that it was disarmed of.
    pub fn must_pick_up(&self, creature: Creature, arms: &Arms) -> bool {
        let needs_the_weapon = match arms {
            Arms::Wielded(wielding) => self
                .stance(creature)
                .wielding
                .is_none_or(|last| last.gear == wielding.gear),
            Arms::Natural(attack) => !attack.natural,
        };
        needs_the_weapon && creature.conditions().has(ConditionKind::Disarmed)
    }

    /// Whether the defender would try Catch Object, unless told not to.
    pub fn is_a_catcher(&self, defender: Fighter) -> bool {
        let Ok(creature @ Creature::Character(character)) = self.creature(defender) else {
            return false;
        };
        self.rules.skills
            && character
                .skilled()
                .class
                .focus
                .contains(&Skill::CatchObject)
            && self.cannot_act(creature).is_none()
    }

    pub fn bout(
        &self,
        attacker: Fighter,
        arms: &Arms,
        defender: Fighter,
        situational: i64,
    ) -> Result<Bout, Refusal> {
        let (attacker, defender) = (self.creature(attacker)?, self.creature(defender)?);
        let (attack, kinds, at_range, is_thrown) = match (attacker, arms) {
            (Creature::Character(character), &Arms::Wielded(wielding)) => {
                let element = character.gear(wielding.gear)?.element();
                (
                    character.attack_on(
                        defender.as_opponent(),
                        wielding,
                        situational,
                        &self.rules,
                    )?,
                    iter::once(character.damage_kind(wielding)?)
                        .chain(element)
                        .collect(),
                    wielding.at_range,
                    character.throws(wielding),
                )
            }
            (Creature::Foe(band, _), Arms::Natural(natural)) => {
                let conditions = attacker.conditions();
                let plain = DamageKind::of_weapon(conditions.any(|each| each.enchants), false);
                (
                    conditions.modify(band.monster.attack(natural, situational)?)?,
                    vec![natural.element.unwrap_or(plain)],
                    natural.thrown || natural.shot,
                    natural.thrown,
                )
            }
            _ => return Err(Refusal::Gone),
        };
        let (drain, effects) = match arms {
            Arms::Natural(natural) => (natural.drain, natural.effects.clone()),
            Arms::Wielded(_) => (0, Vec::new()),
        };
        let is_warded = at_range
            && !kinds.contains(&DamageKind::Magic)
            && defender.conditions().any(|each| each.stops_missiles);
        // A flaming sword still cuts what fire does not burn.
        let share = defender.takes(&kinds).max(defender.takes(&kinds[..1]));
        Ok(Bout {
            attack,
            target: defender.target(attacker.as_opponent(), at_range, &self.rules),
            is_certain: defender.is_hit_without_a_roll(),
            share: if is_warded { Share::Nothing } else { share },
            kinds,
            drain,
            effects,
            can_be_caught: is_thrown && self.rules.skills && defender.monster().is_none(),
        })
    }
}
