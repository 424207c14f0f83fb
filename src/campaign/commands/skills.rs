//! Spreading skill points, and making checks.

use super::Deed;
use crate::campaign::character::Character;
use crate::campaign::play::{Done, Play, Purpose};
use crate::refusal::{MODIFIER, within};
use crate::rules::abilities::Ability;
use crate::rules::legends::Talent;
use crate::rules::skills::Skill;
use crate::term::Term;
use crate::value::ToValue;

pub enum Skills {
    /// Sets the points of one level on one skill.
    Allot {
        skill: Skill,
        level: i64,
        points: i64,
    },
    SpreadTheRest,
    Check(Skill, i64),
}

/// A d20 check of Antiche Leggende.
pub struct Venture {
    pub ability: Option<Ability>,
    pub talent: Option<Talent>,
    pub modifier: i64,
    pub difficulty: Option<i64>,
}

impl Deed for Skills {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match *self {
            Self::Allot { skill, level, points } => {
                within(&"level", level, 1..=character.level)?;
                within(&skill, points, 0..=999)?;
                play.object(character.cannot_allot(skill, level, points, &play.rules))?;
                character.allot(skill, level, points);
                tell!(play, Allotted, skill, points, level);
            }
            Self::SpreadTheRest => {
                character.spread_points(&play.rules);
                tell!(play, Spread);
            }
            Self::Check(skill, modifier) => {
                within(&Purpose::Check, modifier, MODIFIER)?;
                try_skill(character, skill, modifier, Purpose::Check, play)?;
            }
        }
        Ok(())
    }
}

pub fn try_skill(character: &Character, skill: Skill, modifier: i64, purpose: Purpose, play: &mut Play) -> Done<bool> {
    let check = character.skill_check(skill, modifier, &play.rules);
    let total = play.roll(purpose, &check.die.roll())?;
    Ok(judge(&skill, total, check.target, play))
}

fn judge(what: &dyn ToValue, total: i64, target: i64, play: &mut Play) -> bool {
    if total >= target {
        tell!(play, Passed, what.value(), total, target);
    } else {
        tell!(play, FellShort, what.value(), total, target);
    }
    total >= target
}

impl Deed for Venture {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        within(&Purpose::Check, self.modifier, MODIFIER)?;
        let talents = character.legend.clone().unwrap_or_default().talents;
        let bonus = self.ability.map_or(0, |ability| character.modifier(ability))
            + self.talent.map_or(0, |talent| talents[talent.index()]);
        let total = play.roll(Purpose::Check, &crate::dice::Expression::dice(1, 20).plus(bonus + self.modifier))?;
        let what = self
            .talent
            .map(|talent| talent.value())
            .or(self.ability.map(|ability| ability.value()))
            .unwrap_or(Purpose::Check.value());
        match self.difficulty {
            Some(difficulty) => {
                judge(&what, total, difficulty, play);
            }
            None => tell!(play, Scored, what, total),
        }
        Ok(())
    }
}
