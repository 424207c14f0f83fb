//! Monsters made from other monsters: the young, a leader, an individual.

use super::charts::Charts;
use super::monster::Monster;
use crate::dice::{DiceError, Expression, Notation};
use crate::rules::abilities::{self, Scores};
use crate::rules::monsters;
use crate::units::{Ability, ArmourClass, Gold, MODIFIER, Words};

fn bounded(number: i64) -> i64 {
    number.clamp(*MODIFIER.start(), *MODIFIER.end())
}

fn alter(dice: &mut Notation, change: impl Fn(Expression) -> Expression) -> Result<(), DiceError> {
    if let Some(expression) = dice.expression()? {
        *dice = change(expression).into();
    }
    Ok(())
}

impl Monster {
    fn called(&self, english: &str, italian: &str) -> Monster {
        Monster {
            name: self.name.then(&Words::new(english, italian)),
            ..self.clone()
        }
    }

    /// Weaker and less brave, and with no treasure.
    pub fn young(&self, charts: &Charts) -> Result<Monster, DiceError> {
        let mut young = Monster {
            plus: 0,
            treasure: Vec::new(),
            extra_gold: Gold::ZERO,
            ..self.called("(young)", "(giovane)")
        };
        (young.hit_dice, young.morale) = monsters::young(self.hit_dice, self.morale);
        charts.derive(&mut young);
        if self.hit_dice == 0 {
            young.hit_points = "1".into();
        }
        young.level_bonus = young.level_bonus.min(self.level_bonus);
        for attack in &mut young.attacks {
            alter(&mut attack.damage, monsters::young_damage)?;
        }
        Ok(young)
    }

    pub fn leader(&self, charts: &Charts) -> Monster {
        let mut leader = self.called("(leader)", "(capo)");
        (leader.hit_dice, leader.morale) = monsters::leader(self.hit_dice, self.morale);
        charts.derive(&mut leader);
        // A 5e monster's own figures can be better than the classic table's.
        leader.level_bonus = leader.level_bonus.max(self.level_bonus);
        leader.xp = leader.xp.max(self.xp);
        leader
    }

    /// Scores compare it with others of its sort, so 9 to 12 changes nothing.
    pub fn with_scores(&self, scores: Scores) -> Result<Monster, DiceError> {
        let gain = |ability: Ability| {
            abilities::modifier(scores[ability])
                - self
                    .scores
                    .map_or(0, |old| abilities::modifier(old[ability]))
        };
        let ac = ArmourClass(bounded(self.ac.0 + gain(Ability::Dexterity)));
        let mut one = Monster {
            scores: Some(scores),
            ac,
            ..self.clone()
        };
        alter(&mut one.hit_points, |dice| {
            dice.plus(gain(Ability::Constitution) * self.hit_dice.max(1))
        })?;
        for attack in &mut one.attacks {
            attack.bonus = bounded(attack.bonus + gain(Ability::Strength));
            alter(&mut attack.damage, |damage| {
                damage.plus(gain(Ability::Strength))
            })?;
        }
        Ok(one)
    }
}
