//! Raising the dead.

use super::Deed;
use crate::campaign::character::Character;
use crate::campaign::life::Change;
use crate::campaign::play::{Done, Play, Purpose};
use crate::dice::{Expression, Odds};
use crate::refusal::Refusal;
use crate::rules::hit_points::{FATAL_DRAIN, Ledger};
use crate::rules::house_rules::HouseRules;
use crate::rules::recovery::Raising;

pub struct Raise(pub Raising);

impl Deed for Raise {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        if !character.dead {
            return Err(refusal!(NotDead, character.name).into());
        } else if character.hit_points.drain() >= FATAL_DRAIN {
            return Err(refusal!(NeedsRestoration).into());
        }
        let base = character.reckon(&play.rules).base;
        if play.rules.raising_rerolls {
            let total = play.roll(Purpose::HitPoints, &roll(character, self.0, &play.rules))?;
            if self.0.keeps(total, base) {
                character.hit_points.renew(total);
            }
        }
        (character.dead, character.hit_points.current) = (false, 1);
        character.life.afflictions.clear();
        character.life.effects.clear();
        tell!(play, Raised, character.reckon(&play.rules).base, base);
        play.settle(character, Change::Raised);
        Ok(())
    }
}

fn roll(character: &Character, raising: Raising, rules: &HouseRules) -> Expression {
    raising.roll(&character.hit_dice(), rules.rerolls_spare_first_die())
}

/// The odds of what the maximum would gain or lose. Intensive training rolls as the 7th-level spell does.
pub fn prospect(character: &Character, raising: Raising, rules: &HouseRules) -> Result<Odds, Refusal> {
    let base = character.reckon(rules).base;
    let gain = |total: i64| {
        if raising.keeps(total, base) {
            character.gain_from(&|ledger: &mut Ledger| ledger.renew(total), rules)
        } else {
            0
        }
    };
    Ok(roll(character, raising, rules).odds()?.map(&gain))
}
