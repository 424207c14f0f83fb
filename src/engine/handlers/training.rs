//! Earning XP, paying for training, and rolling its result.

use super::gear;
use crate::campaign::character::Character;
use crate::campaign::life::{Change, Course};
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::engine::context::{Context, Outcome};
use crate::rules::advancement;
use crate::rules::days::Activity;
use crate::rules::training::{Offer, Way};
use crate::units::{Fault, Level, Span};

pub fn earn(character: &mut Character, award: i64, cx: &mut Context) -> Outcome {
    let earned = advancement::earned(award, character.stat(Stat::XpBonus, &cx.rules));
    let room = character
        .xp_ceiling(&cx.rules)
        .map(|ceiling| ceiling - character.xp);
    let xp = earned.min(room.unwrap_or(earned));
    character.xp += xp;
    cx.tell(Event::Earned {
        xp,
        total: character.xp,
    });
    if xp < earned {
        cx.tell(Event::XpLost { xp: earned - xp });
    }
    if character.can_level_up(&cx.rules) {
        cx.tell(Event::MayLevel {
            level: character.level.next(),
        });
    }
    Ok(())
}

pub fn begin(character: &mut Character, way: Way, cx: &mut Context) -> Outcome {
    let Offer {
        length,
        fee,
        futile,
        ..
    } = character.pupil(&cx.rules).offer(way, &cx.rules);
    if let Some(why) = futile {
        return Err(Refusal::Futile { why }.into());
    }
    character.check_alive()?;
    if character.life.course.is_some() {
        return Err(Refusal::AlreadyTraining.into());
    } else if way != Way::Intensive && character.level == Level::HIGHEST {
        return Err(Fault::TooHigh {
            most: Level::HIGHEST.0,
        }
        .into());
    } else if length == Span::ZERO {
        return graduate(character, way, Purpose::HitPoints, cx);
    }
    let paid = gear::pay(character, fee.copper(), cx)?;
    cx.tell(Event::Paid {
        fee: paid.whole_gold(),
        way,
        length,
    });
    let life = &mut character.life;
    life.course = Some(Course {
        way,
        length,
        left: length,
    });
    life.activity = Activity::Training;
    life.counts.rested = Span::ZERO;
    Ok(())
}

pub fn finish(character: &mut Character, cx: &mut Context) -> Outcome {
    character.check_alive()?;
    let way = leave_course(character).ok_or(Refusal::NoTrainingPaid)?;
    graduate(character, way, Purpose::EndOfTraining, cx)
}

pub fn abandon(character: &mut Character, cx: &mut Context) -> Outcome {
    let way = leave_course(character).ok_or(Refusal::NoTrainingPaid)?;
    cx.tell(Event::Abandoned { way });
    Ok(())
}

/// Counts the span towards the course, and rolls its result if it is over.
pub fn study(character: &mut Character, span: Span, cx: &mut Context) -> Outcome {
    let Some(course) = &mut character.life.course else {
        return Ok(());
    };
    course.left -= span;
    if course.left <= Span::ZERO
        && let Some(way) = leave_course(character)
    {
        cx.tell(Event::TrainingEnds { way });
        graduate(character, way, Purpose::EndOfTraining, cx)?;
    }
    Ok(())
}

fn leave_course(character: &mut Character) -> Option<Way> {
    let life = &mut character.life;
    if life.activity == Activity::Training {
        life.activity = Activity::Idle;
    }
    life.course.take().map(|course| course.way)
}

fn graduate(character: &mut Character, way: Way, purpose: Purpose, cx: &mut Context) -> Outcome {
    let pupil = character.pupil(&cx.rules);
    let total = cx.roll(purpose, &pupil.offer(way, &cx.rules).roll)?;
    if way != Way::Intensive {
        level_up(character, total, cx);
    } else if pupil.improves_with(total) {
        character.hit_points.renew(total);
        cx.tell(Event::Improved {
            total,
            base: pupil.base,
        });
        cx.settle(character, Change::Training);
    } else {
        cx.tell(Event::NotImproved {
            total,
            base: pupil.base,
        });
    }
    Ok(())
}

fn level_up(character: &mut Character, gain: i64, cx: &mut Context) {
    character.level = character.level.next();
    character.hit_points.full += gain;
    character.hit_points.current += gain;
    cx.tell(Event::Levelled {
        level: character.level,
        gain,
        maximum: character.maximum(&cx.rules),
    });
    let points = character.allowance(character.level, &cx.rules).pool;
    if points > 0 && cx.rules.skills {
        cx.tell(Event::SkillPoints { points });
    }
    cx.settle(character, Change::Level);
}
