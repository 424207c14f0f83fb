//! Monsters made from other monsters: the young, a leader, an individual. The formulas are ours.

use super::charts::Charts;
use super::monster::Monster;
use crate::dice::{Expression, Notation, Operator};
use crate::refusal::{MODIFIER, Refusal};
use crate::rules::abilities::{Ability, Scores, modifier};
use crate::words::Words;

fn bounded(number: i64) -> i64 {
    number.clamp(*MODIFIER.start(), *MODIFIER.end())
}

fn alter(dice: &mut Notation, change: &dyn Fn(Expression) -> Expression) -> Result<(), Refusal> {
    if let Some(expression) = dice.expression()? {
        dice.0 = change(expression).to_string();
    }
    Ok(())
}

impl Monster {
    fn called(&self, english: &str, italian: &str) -> Monster {
        let name = self.name.then(&Words { english: english.into(), italian: italian.into() });
        Monster { name, ..self.clone() }
    }

    /// Half the hit dice and half the damage, with less courage and no treasure.
    pub fn young(&self, charts: &Charts) -> Result<Monster, Refusal> {
        let mut young = self.called("(young)", "(giovane)");
        (young.hit_dice, young.plus, young.morale) = (self.hit_dice / 2, 0, (self.morale - 2).max(2));
        (young.treasure, young.extra_gold) = (Vec::new(), 0);
        charts.derive(&mut young);
        if self.hit_dice == 0 {
            young.hit_points = "1".into();
        }
        young.level_bonus = young.level_bonus.min(self.level_bonus);
        for attack in &mut young.attacks {
            alter(&mut attack.damage, &|damage| damage.with(Operator::Divide, Expression::Number(2)))?;
        }
        Ok(young)
    }

    /// One more hit die, and another for every four.
    pub fn leader(&self, charts: &Charts) -> Monster {
        let mut leader = self.called("(leader)", "(capo)");
        (leader.hit_dice, leader.morale) = ((self.hit_dice * 5 / 4 + 1).min(100), (self.morale + 1).min(12));
        charts.derive(&mut leader);
        // A 5e monster's own figures can be better than the classic table's.
        (leader.level_bonus, leader.xp) = (leader.level_bonus.max(self.level_bonus), leader.xp.max(self.xp));
        leader
    }

    /// Scores compare it with others of its sort, so 9 to 12 changes nothing.
    pub fn with_scores(&self, scores: Scores) -> Result<Monster, Refusal> {
        let gain = |ability: Ability| {
            modifier(scores[ability as usize]) - self.scores.map_or(0, |old| modifier(old[ability as usize]))
        };
        let mut one = Monster { scores: Some(scores), ac: bounded(self.ac + gain(Ability::Dexterity)), ..self.clone() };
        alter(&mut one.hit_points, &|dice| dice.plus(gain(Ability::Constitution) * self.hit_dice.max(1)))?;
        for attack in &mut one.attacks {
            attack.bonus = bounded(attack.bonus + gain(Ability::Strength));
            alter(&mut attack.damage, &|damage| damage.plus(gain(Ability::Strength)))?;
        }
        Ok(one)
    }

    pub fn proficiency_count(&self) -> usize {
        (1 + self.hit_dice as usize / 4).min(5)
    }
}
