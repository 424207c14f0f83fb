//! Whom an attack or an effect can be aimed at, and whom it is unless the
//! referee says otherwise.

use super::creature::Creature;
use super::fight::Fighter;
use super::origin::Offer;
use super::state::Campaign;
use crate::content::effect::{Aim, Effect};
use crate::rules::conditions::ConditionKind;
use crate::rules::encounter::Side;

impl Campaign {
    /// Everyone on this side who can be aimed at.
    pub fn targets(&self, side: Side) -> impl Iterator<Item = Creature<'_>> {
        self.creatures(side).filter(|each| {
            each.stands()
                || (each.monster().is_none() && !each.is_dead())
                || each.conditions().has(ConditionKind::Rising)
        })
    }

    /// The enemy that it attacked last, while that one fights on. Otherwise the
    /// attackers of a side spread evenly over the other.
    pub fn next_target(&self, attacker: Creature) -> Option<Creature<'_>> {
        self.next_target_on(attacker.side().other(), attacker)
    }

    pub fn next_target_on(&self, side: Side, attacker: Creature) -> Option<Creature<'_>> {
        let is_open = |each: &Creature| {
            let conditions = each.conditions();
            let is_ignored = |kind| {
                matches!(
                    kind,
                    ConditionKind::Invisible | ConditionKind::Petrified | ConditionKind::Charmed
                )
            };
            each.stands()
                && each.fighter() != attacker.fighter()
                && conditions.first(is_ignored).is_none()
        };
        let (helpless, active): (Vec<_>, Vec<_>) = self
            .creatures(side)
            .filter(is_open)
            .partition(|each| each.conditions().are_helpless());
        let choices = if active.is_empty() { helpless } else { active };
        let last = self.stance(attacker).target;
        let rank = match attacker {
            Creature::Foe(_, place) => place,
            Creature::Character(character) => self
                .present()
                .take_while(|each| each.id != character.id)
                .count(),
        };
        let remembered = choices.iter().find(|each| Some(each.fighter()) == last);
        remembered
            .or_else(|| choices.get(rank.checked_rem(choices.len())?))
            .copied()
    }

    /// Everyone whom the effect could be aimed at: the dead, for one that raises
    /// them.
    pub fn candidates(&self, effect: &Effect, side: Side) -> Vec<Creature<'_>> {
        if effect.raises {
            let characters = self
                .characters
                .iter()
                .filter(|each| each.dead && side == Side::Party);
            characters.map(|each| Creature::Character(each)).collect()
        } else {
            self.targets(side).collect()
        }
    }

    /// Harm goes to the user's enemies, and help to their friends.
    pub fn intended_side(&self, offer: &Offer, effect: &Effect) -> Side {
        let user = offer.user.and_then(|user| self.creature(user).ok());
        let own = user.map_or(Side::Party, Creature::side);
        if effect.is_harmful() {
            own.other()
        } else {
            own
        }
    }

    /// Harm goes to the enemy, and help to whoever needs it most.
    pub fn likely_targets(&self, offer: &Offer, effect: &Effect) -> Vec<Fighter> {
        let Some(user) = offer.user.and_then(|user| self.creature(user).ok()) else {
            return Vec::new();
        };
        let mut open = self.candidates(effect, self.intended_side(offer, effect));
        open.retain(|each| {
            each.is_open_to(effect, offer.is_magical) && !each.is_already_under(effect)
        });
        let missing = |each: &&Creature| each.maximum(&self.rules) - each.hit_points();
        let one = match effect.aim {
            _ if offer.is_swallowed => Some(user),
            Aim::User => Some(user),
            Aim::Several | Aim::HitDice if effect.missiles == 0 => {
                return open.iter().map(|each| each.fighter()).collect();
            }
            _ if effect.is_harmful() => {
                let next = self
                    .next_target(user)
                    .filter(|each| each.is_open_to(effect, offer.is_magical));
                next.or(open.first().copied())
            }
            _ if effect.raises => open.first().copied(),
            _ if !effect.healing.is_blank() => open
                .iter()
                .filter(|each| missing(each) > 0)
                .max_by_key(missing)
                .copied()
                .or(Some(user)),
            _ => open
                .iter()
                .find(|each| each.needs(effect))
                .copied()
                .or(Some(user)),
        };
        Vec::from_iter(one.map(Creature::fighter))
    }
}
