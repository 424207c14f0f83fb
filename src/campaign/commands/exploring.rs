//! The rolls that a class gives outside a fight, and dealings with retainers.

use super::{Deed, Order, training::pay};
use crate::campaign::character::Character;
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::stats::Stat;
use crate::campaign::{Id, Save};
use crate::dice::Expression;
use crate::refusal::{FORTUNE, within};
use crate::rules::coins::GOLD;
use crate::value::Value;

pub enum Explore {
    /// A stat that is a chance in 6.
    Try(Stat),
    /// Against a column of the turning chart.
    TurnUndead(usize),
    TestLoyalty,
    Earn(i64),
}

pub struct PayWage(pub Id);

impl Deed for Explore {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        match self {
            Self::Try(stat) => {
                let chance = character.stat(*stat, &play.rules);
                if play.die(Purpose::Check, 6)? <= chance {
                    tell!(play, Succeeded, *stat)
                } else {
                    tell!(play, Failed, *stat)
                }
            }
            Self::TurnUndead(column) => turn_undead(character.level, *column, play)?,
            Self::TestLoyalty => {
                let loyalty = character.retainer.as_ref().ok_or_else(|| refusal!(Gone))?.loyalty;
                if play.roll(Purpose::Morale, &Expression::dice(2, 6))? <= loyalty {
                    tell!(play, StaysLoyal)
                } else {
                    tell!(play, Deserts)
                }
            }
            Self::Earn(xp) => {
                within(&"XP", *xp, FORTUNE)?;
                let earned = xp + xp * character.stat(Stat::XpBonus, &play.rules) / 100;
                character.xp += earned;
                tell!(play, Earned, earned, character.xp);
                if character.can_level_up(&play.rules) {
                    tell!(play, MayLevel, character.level + 1);
                }
            }
        }
        Ok(())
    }
}

fn turn_undead(level: i64, column: usize, play: &mut Play) -> Done {
    let charts = play.library.charts()?.clone();
    let cell = charts.turning.row(level).get(column).ok_or_else(|| refusal!(Gone))?;
    let turned = match cell.parse::<i64>() {
        Ok(needed) => play.roll(Purpose::Check, &Expression::dice(2, 6))? >= needed,
        Err(_) => cell == "T" || cell == "D",
    };
    if !turned {
        tell!(play, NotTurned);
        return Ok(());
    }
    let hit_dice = play.roll(Purpose::Number, &Expression::dice(2, 6))?;
    if cell == "D" {
        tell!(play, DestroyedUndead, hit_dice)
    } else {
        tell!(play, Turned, hit_dice)
    }
    Ok(())
}

impl Order for PayWage {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let retainer = save.campaign.character(self.0)?.clone();
        let terms = retainer.retainer.as_ref().ok_or_else(|| refusal!(Gone))?;
        let employer = save.campaign.character_mut(terms.employer)?;
        play.turn_to(employer);
        let paid = pay(employer, terms.wage * GOLD, play)?;
        tell!(play, PaidWage, retainer.name, Value::Coins(paid));
        save.campaign.character_mut(self.0)?.purse.receive(paid);
        Ok(())
    }
}
