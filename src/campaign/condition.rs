//! A condition that someone is in, and what all of theirs add up to.

use crate::dice::{DiceError, Expression, Operator};
use crate::rules::attack::Attack;
use crate::rules::conditions::{ConditionKind, Modifiers};
use crate::units::json::is_default;
use crate::units::{ArmourClass, GameTime, HasId, Id, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// A spell, a stun, a torch, or anything else that lasts a while.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Condition {
    pub id: Id,
    pub kind: ConditionKind,
    /// Of what caused it.
    pub name: Words,
    #[garde(dive)]
    pub until: Option<GameTime>,
    /// Its bearer dies when it runs its course.
    pub fatal: bool,
    /// It can be dispelled.
    pub magical: bool,
    #[garde(dive)]
    pub modifiers: Modifiers,
}

impl HasId for Condition {
    fn id(&self) -> Id {
        self.id
    }
}

impl Condition {
    pub fn of(kind: ConditionKind) -> Self {
        Condition {
            kind,
            ..Condition::default()
        }
    }
}

/// All the conditions of one creature.
#[derive(Clone, Copy)]
pub struct Conditions<'a>(pub &'a [Condition]);

impl<'a> Conditions<'a> {
    pub fn first(self, test: fn(ConditionKind) -> bool) -> Option<ConditionKind> {
        self.0.iter().map(|each| each.kind).find(|kind| test(*kind))
    }

    pub fn has(self, kind: ConditionKind) -> bool {
        self.0.iter().any(|each| each.kind == kind)
    }

    pub fn are_helpless(self) -> bool {
        self.first(ConditionKind::is_helpless).is_some()
    }

    fn modifiers(self) -> impl Iterator<Item = &'a Modifiers> {
        self.0.iter().map(|each| &each.modifiers)
    }

    pub fn total(self, part: fn(&Modifiers) -> i64) -> i64 {
        self.modifiers().map(part).sum()
    }

    pub fn any(self, test: impl Fn(&Modifiers) -> bool) -> bool {
        self.modifiers().any(test)
    }

    pub fn armour_class(self, usual: ArmourClass, at_range: bool) -> ArmourClass {
        let least = |each: &Modifiers| {
            each.least_ac_at_range
                .filter(|_| at_range)
                .or(each.least_ac)
        };
        let best = self
            .modifiers()
            .filter_map(least)
            .fold(usual, ArmourClass::max);
        ArmourClass(best.0 + self.total(|each| each.ac))
    }

    /// Their bonus to hit is situational, so it does not move the threshold.
    pub fn modify(self, mut attack: Attack) -> Result<Attack, DiceError> {
        attack.situational += self.total(|each| each.attack);
        let Some(mut damage) = attack.damage.take() else {
            return Ok(attack);
        };
        for modifiers in self.modifiers() {
            if let Some(extra) = modifiers.extra_damage.expression()? {
                damage = damage.and(extra);
            }
        }
        damage = damage.plus(self.total(|each| each.damage));
        if self.any(|each| each.doubles_damage) {
            damage = damage.with(Operator::Multiply, Expression::Number(2));
        }
        Ok(Attack {
            damage: Some(damage),
            ..attack
        })
    }
}
