//! Writing on the sheet.

use crate::campaign::character::Character;
use crate::campaign::life::Change;
use crate::campaign::log::event::{Event, Figure};
use crate::campaign::practice::Practice;
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::content::class::Class;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::Edit;
use crate::rules::house_rules::HouseRules;
use crate::rules::skills::Skill;
use crate::units::{ArmourClass, Fault, Level};
use std::mem::replace;

pub fn edit(character: &mut Character, edit: Edit, cx: &mut Context) -> Outcome {
    let event = write(character, edit, cx)?;
    cx.tell(event);
    Ok(())
}

fn changed(figure: Figure, field: &mut i64, to: i64) -> Event {
    Event::Changed {
        figure,
        from: replace(field, to),
        to,
    }
}

fn set<T>(field: &mut T, value: T) -> Event {
    *field = value;
    Event::Edited
}

fn write(character: &mut Character, edit: Edit, cx: &Context) -> Result<Event, Refusal> {
    Ok(match edit {
        Edit::Name(to) => Event::Renamed {
            from: replace(&mut character.name, to.clone()),
            to,
        },
        Edit::Class(class) => {
            let old = replace(&mut character.class, class);
            class_change(&old, &character.class)
        }
        Edit::Level(level) => changed(Figure::Level, &mut character.level.0, level.0),
        Edit::Xp(xp) => changed(Figure::Xp, &mut character.xp, xp),
        Edit::Score { ability, score } => changed(
            Figure::Score(ability),
            &mut character.scores[ability],
            score,
        ),
        Edit::FullHitPoints(to) => {
            let from = character.hit_points.full;
            character.hit_points.correct(to);
            Event::Changed {
                figure: Figure::FullHitPoints,
                from,
                to,
            }
        }
        Edit::CurrentHitPoints(typed) => {
            let from = replace(&mut character.hit_points.current, typed);
            cx.settle(character, Change::Written);
            Event::Changed {
                figure: Figure::CurrentHitPoints,
                from,
                to: character.hit_points.current,
            }
        }
        Edit::Dead(dead) => set(&mut character.dead, dead),
        Edit::Armour(to) => Event::ArmourChanged {
            from: replace(&mut character.armour, to),
            to,
        },
        Edit::Helmet(worn) => set(&mut character.helmet, worn),
        Edit::Overrule { stat, number } => overrule(character, stat, number, &cx.rules),
        Edit::HouseProgression(used) => set(&mut character.house_progression, used),
        Edit::Coins { coin, count } => {
            changed(Figure::Coins(coin), &mut character.purse.coins[coin], count)
        }
        Edit::Banked(gold) => changed(Figure::Banked, &mut character.purse.banked.0, gold.0),
        Edit::Notes(notes) => set(&mut character.notes, notes),
        Edit::Silenced(silenced) => set(&mut character.spellbook.silenced, silenced),
        Edit::Bound(bound) => set(&mut character.spellbook.bound, bound),
        Edit::Slots(slots) => set(&mut character.spellbook.slots, slots),
        Edit::PointsLeft(left) => {
            let (_, pool) = character.points(&cx.rules);
            character.spellbook.spent.points = (pool - left).max(0);
            Event::PointsLeft {
                left: left.min(pool),
                pool,
            }
        }
        Edit::SkillAdjustments {
            skill,
            race,
            dexterity,
            armour,
        } => {
            let adjusted = Practice {
                race,
                dexterity,
                armour,
                ..character.practice(skill)
            };
            set(character.practice_mut(skill), adjusted)
        }
        Edit::Race(race) => set(
            &mut character.legend.as_mut().ok_or(Refusal::Gone)?.race,
            race,
        ),
        Edit::Talent { talent, bonus } => set(
            &mut character.legend.as_mut().ok_or(Refusal::Gone)?.talents[talent],
            bonus,
        ),
        Edit::Wage(wage) => set(
            &mut character.retainer.as_mut().ok_or(Refusal::Gone)?.wage,
            wage,
        ),
        Edit::Loyalty(loyalty) => set(
            &mut character.retainer.as_mut().ok_or(Refusal::Gone)?.loyalty,
            loyalty,
        ),
    })
}

fn class_change(old: &Class, new: &Class) -> Event {
    if old.name != new.name {
        Event::ClassRenamed {
            from: old.name.clone(),
            to: new.name.clone(),
        }
    } else if old.hit_die != new.hit_die {
        Event::HitDieChanged {
            from: old.hit_die,
            to: new.hit_die,
        }
    } else {
        Event::Edited
    }
}

fn overrule(
    character: &mut Character,
    stat: Stat,
    number: Option<i64>,
    rules: &HouseRules,
) -> Event {
    let from = character.stat(stat, rules);
    character.overrule(stat, number);
    let to = character.stat(stat, rules);
    match stat {
        Stat::ArmourClass => Event::ArmourClassChanged {
            from: ArmourClass(from),
            to: ArmourClass(to),
        },
        _ => Event::Changed {
            figure: Figure::Stat(stat),
            from,
            to,
        },
    }
}

pub fn allot(
    character: &mut Character,
    skill: Skill,
    level: Level,
    points: i64,
    cx: &mut Context,
) -> Outcome {
    if !(Level::FIRST..=character.level).contains(&level) {
        return Err(Fault::OutOfRange {
            number: level.0,
            least: 1,
            most: character.level.0,
        }
        .into());
    }
    cx.object(character.cannot_allot(skill, level, points, &cx.rules))?;
    character.practice_mut(skill).allot(level, points);
    cx.tell(Event::Allotted {
        skill,
        points,
        level,
    });
    Ok(())
}

pub fn spread_points(character: &mut Character, cx: &mut Context) -> Outcome {
    character.spread_points(&cx.rules);
    cx.tell(Event::Spread);
    Ok(())
}
