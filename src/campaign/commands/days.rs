//! What passing time does to one character.

use super::hit_points::heal;
use super::training::graduate;
use super::{provisions, taming};
use crate::campaign::character::Character;
use crate::campaign::life::{Activity, Change, Days, Effect, EffectKind};
use crate::campaign::log::Happening;
use crate::campaign::play::{Done, Play, Purpose};
use crate::rules::hit_points::{Hardship, Layer, Loss};
use crate::rules::house_rules::HouseRules;
use crate::rules::time::{DAY, HOUR};
use crate::value::ToValue;

const IDLE_MONTH: i64 = 30 * DAY;
const DAWN: i64 = 6 * HOUR;

fn can_waste(character: &Character, rules: &HouseRules) -> bool {
    rules.losses && character.hit_points.room_to_waste(&character.hit_dice()) > 0
}

fn is_hurt(character: &Character, rules: &HouseRules) -> bool {
    character.hit_points.current < character.maximum(rules)
}

/// The entry of wasting that a day's rest would ease.
fn mendable(character: &Character, rules: &HouseRules) -> Option<usize> {
    let by_privation =
        |loss: &Loss| loss.layer == Layer::Wasting && !matches!(loss.hardship, Hardship::Idleness | Hardship::Other);
    character
        .hit_points
        .losses
        .iter()
        .rposition(by_privation)
        .filter(|_| rules.rest_returns_wasting && character.days() != Days::Sick)
}

fn needs_sleep(character: &Character, rules: &HouseRules) -> bool {
    let book = &character.spellbook;
    (book.spent.points > 0 && !character.recovers_hourly(rules)) || book.memorised.iter().any(|each| each.cast)
}

/// The next moment at which something happens. Counts that would change nothing are not waited for.
pub fn next_due(character: &Character, now: i64, nights: bool, rules: &HouseRules) -> i64 {
    let life = &character.life;
    let count = match character.days() {
        Days::Sick if can_waste(character, rules) => Some(DAY - life.sick % DAY),
        Days::Idle if can_waste(character, rules) => Some(IDLE_MONTH - life.idle % IDLE_MONTH),
        Days::Training => life.course.as_ref().map(|course| course.left),
        _ => None,
    };
    let resting =
        life.activity == Activity::Resting && (is_hurt(character, rules) || mendable(character, rules).is_some());
    let rest = resting.then(|| DAY - life.rested % DAY);
    let dawn = (nights && needs_sleep(character, rules)).then(|| DAY - (now + DAY - DAWN) % DAY);
    let meal = life.afield.as_ref().map(|afield| DAY - afield.fed % DAY);
    let upkeep = character.companions.iter().filter(|each| !each.dead).map(|each| each.wait()).min();
    let mut due = [count, rest, dawn, meal, upkeep].into_iter().flatten().min().map_or(i64::MAX, |wait| now + wait);
    let mut consider = |until: Option<i64>| due = until.map_or(due, |until| due.min(until.max(now)));
    life.afflictions.iter().for_each(|each| consider(each.until));
    life.effects.iter().for_each(|each| consider(each.until));
    character.hit_points.losses.iter().for_each(|each| consider(each.until));
    due
}

/// Lives the `seconds` up to now, in which nothing falls due before the last.
pub fn live(character: &mut Character, seconds: i64, nights: bool, play: &mut Play) -> Done {
    let (days, rules) = (character.days(), play.rules.clone());
    play.turn_to(character);
    if character.recovers_hourly(&rules) {
        character.spellbook.spent = character.spellbook.spent.after(seconds, character.level);
    }
    // Adds the time to a count, and says whether it has just come round.
    let comes_round = |count: &mut i64, period: i64| {
        *count = (*count + seconds) % period;
        seconds > 0 && *count == 0
    };
    let life = &mut character.life;
    let rested = life.activity == Activity::Resting && comes_round(&mut life.rested, DAY);
    let mut wasting = None;
    match days {
        Days::Sick => {
            wasting = life
                .afflictions
                .first()
                .filter(|_| comes_round(&mut life.sick, DAY))
                .map(|each| (each.hardship, each.name.clone()))
        }
        Days::Idle if seconds > 0 => {
            life.busy = 0;
            wasting = comes_round(&mut life.idle, IDLE_MONTH).then(|| (Hardship::Idleness, Default::default()));
        }
        Days::Idle => {}
        Days::Busy | Days::Training => {
            life.busy = (life.busy + seconds).min(DAY);
            life.idle = if life.busy == DAY { 0 } else { life.idle };
        }
    }
    if let Some((hardship, cause)) = wasting.filter(|_| can_waste(character, &rules)) {
        waste(character, Loss { hardship, cause, time: play.now, ..Loss::new(Layer::Wasting, 1) }, play);
    }
    if rested {
        rest(character, play)?;
    }
    if let Some(course) = character.life.course.as_mut().filter(|_| days == Days::Training) {
        course.left -= seconds;
        if course.left <= 0 {
            let way = course.way;
            tell!(play, TrainingEnds, way);
            graduate(character, way, Purpose::EndOfTraining, play)?;
        }
    }
    end_what_is_over(character, play);
    provisions::live_off_the_pack(character, seconds, play);
    taming::keep(character, seconds, play);
    if nights && seconds > 0 && play.now % DAY == DAWN {
        wake(character, play);
    }
    Ok(())
}

fn waste(character: &mut Character, loss: Loss, play: &mut Play) {
    let (hardship, dice) = (loss.hardship, character.hit_dice());
    let mut lost = character.hit_points.waste(loss, &dice);
    if hardship != Hardship::Idleness {
        lost += play.retract(Happening::Wasted, Some(hardship.value()));
    }
    let maximum = character.maximum(&play.rules);
    if can_waste(character, &play.rules) {
        tell!(play, Wasted, lost, hardship, maximum)
    } else {
        tell!(play, WastedToTheBone, lost, hardship, maximum)
    }
    play.settle(character, Change::Wasting);
}

fn rest(character: &mut Character, play: &mut Play) -> Done {
    if let Some(place) = mendable(character, &play.rules) {
        character.hit_points.losses[place].amount -= 1;
        character.hit_points.losses.retain(|loss| loss.amount > 0);
        play.settle(character, Change::Cure);
    }
    if is_hurt(character, &play.rules)
        && let Some(healing) = play.rules.rest_healing.expression()?
    {
        let healed = play.roll(Purpose::Healing, &healing)?;
        heal(character, healed, play);
    }
    Ok(())
}

fn is_over(until: Option<i64>, play: &Play) -> bool {
    until.is_some_and(|until| until <= play.now)
}

fn end_what_is_over(character: &mut Character, play: &mut Play) {
    while let Some(place) = character.life.afflictions.iter().position(|each| is_over(each.until, play)) {
        end_affliction(character, place, play);
    }
    while let Some(place) = character.hit_points.losses.iter().position(|each| is_over(each.until, play)) {
        let loss = character.hit_points.losses.remove(place);
        tell!(play, Cured, loss.layer, character.maximum(&play.rules));
        play.settle(character, Change::Cure);
    }
    end_effects(&mut character.life.effects, play);
}

pub fn end_affliction(character: &mut Character, place: usize, play: &mut Play) {
    tell!(play, AfflictionEnds, character.life.afflictions.remove(place).hardship);
    if character.life.afflictions.is_empty() {
        character.life.sick = 0;
    }
}

pub fn end_effects(effects: &mut Vec<Effect>, play: &mut Play) {
    while let Some(place) = effects.iter().position(|each| is_over(each.until, play)) {
        end_effect(&effects.remove(place), play);
    }
}

pub fn end_effect(effect: &Effect, play: &mut Play) {
    match effect.kind {
        EffectKind::Stun => tell!(play, StunEnds),
        EffectKind::Light => tell!(play, LightGoesOut, effect.name),
        EffectKind::Other => tell!(play, EffectEnds, effect.name),
    }
}

pub fn wake(character: &mut Character, play: &mut Play) {
    if character.wake(play.now, &play.rules) {
        play.turn_to(character);
        tell!(play, Refreshed);
    }
}
