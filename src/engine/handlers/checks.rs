//! Saving throws, skills and the other rolls that pass or fail.

use crate::campaign::character::Character;
use crate::campaign::creature::{Creature, Saving};
use crate::campaign::log::event::{Event, Purpose, Trial};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::engine::context::{Context, Outcome};
use crate::rules::exploring;
use crate::rules::legends::{self, Talent};
use crate::rules::saving_throws::{self, Threat};
use crate::rules::skills::Skill;
use crate::units::{Ability, SavingThrow};

pub fn saving_throw(
    character: &Character,
    save: SavingThrow,
    modifier: i64,
    purpose: Purpose,
    cx: &mut Context,
) -> Outcome<bool> {
    roll_save(
        Creature::Character(character),
        save.into(),
        modifier,
        purpose,
        cx,
    )
}

pub fn roll_save(
    creature: Creature,
    threat: Threat,
    modifier: i64,
    purpose: Purpose,
    cx: &mut Context,
) -> Outcome<bool> {
    let face = cx.d20(purpose, creature.edge())?;
    Ok(read_save(creature, threat, face + modifier, cx))
}

/// Adds the creature's own bonuses, and says whether it saves.
pub fn read_save(creature: Creature, threat: Threat, rolled: i64, cx: &mut Context) -> bool {
    let Saving {
        save,
        bonus,
        needed,
    } = creature.saving(threat, &cx.rules);
    let total = rolled + bonus;
    let saved = saving_throws::succeeds(total, needed);
    cx.tell(if saved {
        Event::Saved {
            save,
            total,
            needed,
        }
    } else {
        Event::FailedSave {
            save,
            total,
            needed,
        }
    });
    saved
}

/// Says whether the target catches what was thrown.
pub fn catch(creature: Creature, cx: &mut Context) -> Outcome<bool> {
    let Creature::Character(character) = creature else {
        return Ok(false);
    };
    let caught = skill(character, Skill::CatchObject, 0, Purpose::Catch, cx)?;
    if caught {
        cx.tell(Event::Caught);
    }
    Ok(caught)
}

pub fn in_six(character: &Character, stat: Stat, cx: &mut Context) -> Outcome {
    let rolled = cx.roll(Purpose::Check, &exploring::in_six_roll())?;
    let succeeds = exploring::succeeds_in_six(rolled, character.stat(stat, &cx.rules));
    cx.tell(if succeeds {
        Event::Succeeded { stat }
    } else {
        Event::Failed { stat }
    });
    Ok(())
}

/// Of an ability, or one of the game's checks.
pub fn stat(character: &Character, stat: Stat, dc: Option<i64>, cx: &mut Context) -> Outcome {
    let trial = match stat {
        Stat::Check(place) => character
            .game
            .checks
            .get(place)
            .map(|check| Trial::Named(check.name.clone())),
        _ => stat.ability().map(Trial::Ability),
    };
    let trial = trial.ok_or(Refusal::Gone)?;
    let total = cx.d20(Purpose::Check, character.edge)? + character.stat(stat, &cx.rules);
    conclude(trial, total, dc, cx);
    Ok(())
}

fn conclude(trial: Trial, total: i64, difficulty: Option<i64>, cx: &mut Context) {
    match difficulty {
        Some(target) => _ = judge(trial, total, target, cx),
        None => cx.tell(Event::Scored { trial, total }),
    }
}

pub fn skill(
    character: &Character,
    skill: Skill,
    modifier: i64,
    purpose: Purpose,
    cx: &mut Context,
) -> Outcome<bool> {
    let check = character.skill_check(skill, modifier, &cx.rules);
    let total = cx.roll(purpose, &check.die.roll())?;
    Ok(judge(Trial::Skill(skill), total, check.target, cx))
}

pub fn talent(
    character: &Character,
    ability: Option<Ability>,
    talent: Option<Talent>,
    modifier: i64,
    difficulty: Option<i64>,
    cx: &mut Context,
) -> Outcome {
    let from_ability = ability.map_or(0, |ability| character.modifier(ability));
    let from_talent = talent
        .zip(character.legend.as_ref())
        .map_or(0, |(talent, legend)| legend.talents[talent]);
    let total = cx.roll(
        Purpose::Check,
        &legends::check_roll(from_ability + from_talent + modifier),
    )?;
    let trial = talent
        .map(Trial::Talent)
        .or(ability.map(Trial::Ability))
        .unwrap_or(Trial::Plain);
    conclude(trial, total, difficulty, cx);
    Ok(())
}

fn judge(trial: Trial, total: i64, target: i64, cx: &mut Context) -> bool {
    let passed = total >= target;
    cx.tell(if passed {
        Event::Passed {
            trial,
            total,
            target,
        }
    } else {
        Event::FellShort {
            trial,
            total,
            target,
        }
    });
    passed
}
