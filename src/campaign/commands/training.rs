//! Paying for training, and rolling its result.

use super::Deed;
use crate::campaign::character::Character;
use crate::campaign::life::{self, Activity, Change};
use crate::campaign::play::{Done, Play, Purpose};
use crate::refusal::{LEVEL, within};
use crate::rules::coins::GOLD;
use crate::rules::time::DAY;
use crate::rules::training::Way;
use crate::value::Value;

/// Pays, and starts the days of training. A way that takes none ends at once.
pub struct Train(pub Way);

pub enum Schooling {
    FinishAtOnce,
    Abandon,
}

impl Deed for Schooling {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        let way = character.life.course.as_ref().ok_or_else(|| refusal!(NoTrainingPaid))?.way;
        match self {
            Self::FinishAtOnce if character.dead => Err(refusal!(Dead, character.name).into()),
            Self::FinishAtOnce => graduate(character, way, Purpose::HitPoints, play),
            Self::Abandon => {
                leave_course(character);
                tell!(play, Abandoned, way);
                Ok(())
            }
        }
    }
}

fn leave_course(character: &mut Character) {
    let life = &mut character.life;
    life.course = None;
    if life.activity == Activity::Training {
        life.activity = Activity::Idle;
    }
}

impl Deed for Train {
    fn apply(&self, character: &mut Character, play: &mut Play) -> Done {
        let offer = character.pupil(&play.rules).offer(self.0, &play.rules);
        if let Some(futile) = offer.futile.or_else(|| character.dead.then(|| refusal!(Dead, character.name))) {
            return Err(futile.into());
        }
        if character.life.course.is_some() {
            return Err(refusal!(AlreadyTraining).into());
        }
        within(&super::sheet::Field::Level, character.level + i64::from(offer.way != Way::Intensive), LEVEL)?;
        if offer.days == 0 {
            return graduate(character, offer.way, Purpose::HitPoints, play);
        }
        let paid = pay(character, offer.gold * GOLD, play)?;
        tell!(play, Paid, paid / GOLD, offer.way, offer.days);
        character.life.course = Some(life::Course { way: offer.way, length: offer.days * DAY, left: offer.days * DAY });
        (character.life.activity, character.life.rested) = (Activity::Training, 0);
        Ok(())
    }
}

/// Says how much copper changed hands: overruled, a light purse pays what it holds.
pub fn pay(character: &mut Character, copper: i64, play: &mut Play) -> Done<i64> {
    let held = character.purse.worth();
    play.object((held < copper).then(|| refusal!(NotEnoughGold, Value::Coins(copper), Value::Coins(held))))?;
    character.purse.pay(copper);
    Ok(copper.min(held))
}

pub fn graduate(character: &mut Character, way: Way, purpose: Purpose, play: &mut Play) -> Done {
    leave_course(character);
    let pupil = character.pupil(&play.rules);
    let total = play.roll(purpose, &pupil.offer(way, &play.rules).roll)?;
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
    play.settle(character, if way == Way::Intensive { Change::Training } else { Change::Level });
    Ok(())
}
