//! Earning XP, paying for training, and rolling its result.

use super::{careers, gear};
use crate::campaign::character::Character;
use crate::campaign::life::{Change, Course};
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;

use crate::engine::context::{Context, Outcome};
use crate::rules::advancement;
use crate::rules::days::Activity;
use crate::rules::training::{Offer, Way};
use crate::units::{Fault, Level, Span};

/// An award is split evenly among the classes.
pub fn earn(character: &mut Character, award: i64, cx: &mut Context) -> Outcome {
    let careers = character.careers();
    for (place, career) in careers.iter().enumerate() {
        let earned = advancement::earned(
            award / careers.len() as i64,
            character.xp_bonus(&career.class),
        );
        let room = character
            .xp_ceiling(career, &cx.rules)
            .map(|ceiling| ceiling - career.xp);
        let xp = earned.min(room.unwrap_or(earned));
        character.change_career(place, |career| career.xp += xp)?;
        careers::turn_to(character, place, cx);
        cx.tell(Event::Earned {
            xp,
            total: career.xp + xp,
        });
        if xp < earned {
            cx.tell(Event::XpLost { xp: earned - xp });
        }
        if character.levels_due(&cx.rules).contains(&place) {
            cx.tell(Event::MayLevel {
                level: career.level.next(),
            });
        }
    }
    Ok(())
}

pub fn begin(character: &mut Character, way: Way, place: usize, cx: &mut Context) -> Outcome {
    let career = character.career(place)?;
    let Offer {
        length,
        fee,
        futile,
        ..
    } = character.pupil(&career, &cx.rules).offer(way, &cx.rules);
    if let Some(why) = futile {
        return Err(Refusal::Futile { why }.into());
    }
    character.check_alive()?;
    if character.life.course.is_some() {
        return Err(Refusal::AlreadyTraining.into());
    } else if way != Way::Intensive && career.level == Level::HIGHEST {
        return Err(Fault::TooHigh {
            most: Level::HIGHEST.0,
        }
        .into());
    }
    let limit = character
        .level_limit(&career.class)
        .filter(|limit| way != Way::Intensive && career.level >= *limit);
    cx.object(limit.map(|level| Refusal::LevelLimit {
        class: career.class.name.clone(),
        level,
    }))?;
    let course = Course {
        way,
        career: place,
        length,
        left: length,
    };
    if length == Span::ZERO {
        return graduate(character, &course, Purpose::HitPoints, cx);
    }
    let paid = gear::pay(character, fee.copper(), cx)?;
    cx.tell(Event::Paid {
        fee: paid.whole_gold(),
        way,
        length,
    });
    let life = &mut character.life;
    life.course = Some(course);
    life.activity = Activity::Training;
    life.counts.rested = Span::ZERO;
    Ok(())
}

pub fn finish(character: &mut Character, cx: &mut Context) -> Outcome {
    character.check_alive()?;
    let course = leave_course(character).ok_or(Refusal::NoTrainingPaid)?;
    graduate(character, &course, Purpose::EndOfTraining, cx)
}

pub fn abandon(character: &mut Character, cx: &mut Context) -> Outcome {
    let way = leave_course(character).ok_or(Refusal::NoTrainingPaid)?.way;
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
        && let Some(course) = leave_course(character)
    {
        cx.tell(Event::TrainingEnds { way: course.way });
        graduate(character, &course, Purpose::EndOfTraining, cx)?;
    }
    Ok(())
}

fn leave_course(character: &mut Character) -> Option<Course> {
    let life = &mut character.life;
    if life.activity == Activity::Training {
        life.activity = Activity::Idle;
    }
    life.course.take()
}

fn graduate(
    character: &mut Character,
    course: &Course,
    purpose: Purpose,
    cx: &mut Context,
) -> Outcome {
    // An imported course may name a class that is not there.
    let place = course.career.min(character.other_classes.len());
    let pupil = character.pupil(&character.career(place)?, &cx.rules);
    let gain = cx.roll_hit_points(purpose, &pupil.offer(course.way, &cx.rules).roll)?;
    let (total, base) = (gain.hit_points, pupil.base);
    if course.way != Way::Intensive {
        character.hit_points.carried = gain.carried;
        level_up(character, place, total, cx)?;
    } else if pupil.improves_with(total) {
        character.hit_points.renew(total);
        character.hit_points.carried = gain.carried;
        cx.tell(Event::Improved { total, base });
        cx.settle(character, Change::Training);
    } else {
        cx.tell(Event::NotImproved { total, base });
    }
    Ok(())
}

fn level_up(character: &mut Character, place: usize, gain: i64, cx: &mut Context) -> Outcome {
    let level = character.career(place)?.level.next();
    character.change_career(place, |career| career.level = level)?;
    character.hit_points.full += gain;
    character.hit_points.current += gain;
    careers::turn_to(character, place, cx);
    cx.tell(Event::Levelled {
        level,
        gain,
        maximum: character.maximum(&cx.rules),
    });
    let points = character.allowance(level, &cx.rules).pool;
    if points > 0 && cx.rules.skills && place == character.skilled_place() {
        cx.tell(Event::SkillPoints { points });
    }
    if character.doubt_typed(place) {
        cx.tell(Event::TypedMayBeStale);
    }
    cx.settle(character, Change::Level);
    Ok(())
}
