//! Paying for training, and rolling its result.

use super::Deed;
use crate::campaign::character::Character;
use crate::campaign::play::{Done, Play, Purpose};
use crate::rules::coins::GOLD;
use crate::rules::training::Way;
use crate::value::Value;

pub struct Train(pub Way);

impl Deed for Train {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        let offer = character.pupil(&play.rules).offer(self.0, &play.rules);
        if let Some(futile) = offer.futile.or_else(|| character.dead.then(|| refusal!(Dead, character.name))) {
            return Err(futile.into());
        }
        if offer.gold > 0 {
            let paid = pay(character, offer.gold * GOLD, play)?;
            tell!(play, Paid, paid / GOLD, offer.way, offer.days);
        }
        graduate(character, offer.way, play)
    }
}

/// Says how much copper changed hands: overruled, a light purse pays what it holds.
pub fn pay(character: &mut Character, copper: i64, play: &mut Play) -> Done<i64> {
    let held = character.purse.worth();
    play.object((held < copper).then(|| refusal!(NotEnoughGold, Value::Coins(copper), Value::Coins(held))))?;
    character.purse.pay(copper);
    Ok(copper.min(held))
}

pub fn graduate(character: &mut Character, way: Way, play: &mut Play) -> Done {
    let pupil = character.pupil(&play.rules);
    let total = play.roll(Purpose::HitPoints, &pupil.offer(way, &play.rules).roll)?;
    if way != Way::Intensive {
        character.level += 1;
        character.hit_points.full += total;
        character.hit_points.current += total;
        tell!(play, Levelled, character.level, total, character.maximum(&play.rules));
        let points = character.allowance(character.level, &play.rules).pool;
        if points > 0 && play.rules.skills {
            tell!(play, SkillPoints, points);
        }
    } else if total > pupil.base {
        character.hit_points.renew(total);
        tell!(play, Improved, total, pupil.base);
    } else {
        tell!(play, NotImproved, total, pupil.base);
    }
    Ok(())
}
