//! What passing time does to one character.

use super::conditions::{self, is_over};
use super::{hit_points, routine, taming, training, upkeep};
use crate::campaign::character::Character;
use crate::campaign::companion::Companion;
use crate::campaign::life::Change;
use crate::campaign::log::event::{Event, Purpose};
use crate::engine::context::{Context, Outcome};
use crate::rules::days::{Activity, DAWN, Days, MENDING, WASTING};
use crate::rules::hit_points::{Hardship, Layer, Loss};
use crate::rules::house_rules::HouseRules;
use crate::units::{GameTime, Span, TimeUnit, Words};

/// Whether a day's rest would ease some wasting.
fn can_mend(character: &Character, rules: &HouseRules) -> bool {
    rules.rest_returns_wasting
        && character.days() != Days::Sick
        && character.hit_points.losses.iter().any(Loss::yields_to_rest)
}

fn needs_rest(character: &Character, rules: &HouseRules) -> bool {
    character.is_hurt(rules) || can_mend(character, rules)
}

/// The next moment at which something happens. Counts that would change nothing
/// are not waited for.
pub fn next_due(
    character: &Character,
    now: GameTime,
    nights: bool,
    rules: &HouseRules,
) -> Option<GameTime> {
    let (life, days) = (&character.life, character.days());
    let conditions = life.conditions.iter().map(|each| each.until);
    if character.dead {
        return conditions.flatten().map(|until| until.max(now)).min();
    }
    let resting = life.activity == Activity::Resting && needs_rest(character, rules);
    let waits = [
        life.counts
            .until_wasting(days)
            .filter(|_| character.can_waste(rules)),
        life.course
            .as_ref()
            .filter(|_| days == Days::Training)
            .map(|course| course.left),
        resting.then(|| life.counts.until_rested()),
        (nights && character.needs_sleep(rules)).then(|| now.until_next(DAWN)),
        life.afield
            .as_ref()
            .filter(|_| rules.wilderness.provisions)
            .map(|afield| afield.fed.until_round(Span::DAY)),
        life.upkeep.due.map(|due| due.max(now) - now),
        character
            .companions
            .iter()
            .filter(|each| !each.dead)
            .map(Companion::wait)
            .min(),
    ];
    let afflictions = life.afflictions.iter().map(|each| each.until);
    let losses = character.hit_points.losses.iter().map(|each| each.until);
    let companions = character.companions.iter().filter(|each| !each.dead);
    let of_companions = companions
        .flat_map(|each| &each.conditions)
        .map(|each| each.until);
    let ends = afflictions
        .chain(conditions)
        .chain(losses)
        .chain(of_companions)
        .flatten()
        .map(|until| until.max(now));
    waits
        .into_iter()
        .flatten()
        .map(|wait| now + wait)
        .chain(ends)
        .min()
}

/// Lives the span up to now, in which nothing falls due before its end.
pub fn live(character: &mut Character, span: Span, nights: bool, cx: &mut Context) -> Outcome {
    let days = character.days();
    cx.turn_to(character);
    if character.dead {
        conditions::end_what_is_over(&mut character.life.conditions, cx);
        return Ok(());
    }
    if character.recovers_hourly(&cx.rules) {
        character.spellbook.spent = character
            .spellbook
            .spent
            .after(span, character.caster().level);
    }
    regenerate(character, span, cx);
    let life = &mut character.life;
    let rested = life.activity == Activity::Resting && life.counts.rest(span);
    if life.counts.pass(days, span) && character.can_waste(&cx.rules) {
        waste(character, cx);
    }
    if rested {
        rest(character, cx)?;
    }
    if days == Days::Training {
        training::study(character, span, cx)?;
    }
    end_what_is_over(character, cx)?;
    if character.dead {
        return Ok(());
    }
    if is_over(character.life.upkeep.due, cx.now) {
        upkeep::charge(character, cx);
    }
    taming::keep(character, span, cx);
    if nights && span > Span::ZERO && cx.now.time_of_day() == DAWN {
        wake(character, cx);
    }
    Ok(())
}

/// For each round that began within the span.
fn regenerate(character: &mut Character, span: Span, cx: &mut Context) {
    let per_round: i64 = character
        .knacks()
        .map(|(_, knacks, _)| knacks.regenerates)
        .sum();
    if per_round == 0 || character.hit_points.current == 0 {
        return;
    }
    let (round, elapsed) = (
        cx.rules.span_of(TimeUnit::Round),
        cx.now - GameTime::default(),
    );
    let rounds = elapsed.count(round) - (elapsed - span).count(round);
    let amount =
        (rounds * per_round).min(character.maximum(&cx.rules) - character.hit_points.current);
    if amount > 0 {
        character.hit_points.current += amount;
        cx.tell(Event::Regenerates {
            amount,
            current: character.hit_points.current,
        });
    }
}

/// One hit point, to the first affliction or else to idleness.
fn waste(character: &mut Character, cx: &mut Context) {
    let affliction = character.life.afflictions.first();
    let (hardship, name) = affliction.map_or((Hardship::Idleness, Words::default()), |each| {
        (each.hardship, each.name.clone())
    });
    let loss = Loss {
        id: cx.dice.id(),
        hardship,
        cause: name.clone(),
        time: cx.now,
        ..Loss::new(Layer::Wasting, WASTING)
    };
    let dice = character.hit_dice();
    let earlier = cx.retract(|event| match event {
        Event::Wasted {
            lost,
            hardship: same,
            name: called,
            ..
        } if (*same, called) == (hardship, &name) && hardship != Hardship::Idleness => Some(*lost),
        _ => None,
    });
    let lost = character.hit_points.waste(loss, &dice) + earlier.unwrap_or(0);
    let maximum = character.maximum(&cx.rules);
    cx.tell(if character.can_waste(&cx.rules) {
        Event::Wasted {
            lost,
            hardship,
            name,
            maximum,
        }
    } else {
        Event::WastedToTheBone {
            lost,
            hardship,
            name,
            maximum,
        }
    });
    cx.settle(character, Change::Wasting);
}

fn rest(character: &mut Character, cx: &mut Context) -> Outcome {
    let rules = cx.rules.clone();
    let was_unwell = needs_rest(character, &rules);
    if can_mend(character, &rules) {
        character.hit_points.relieve(MENDING, Loss::yields_to_rest);
        cx.settle(character, Change::Cure);
    }
    if character.is_hurt(&rules)
        && let Some(healed) = cx.roll_any(Purpose::Healing, &rules.rest_healing)?
    {
        hit_points::heal(character, healed, cx)?;
    }
    // Whoever left their training to rest takes it up again once they are well.
    let is_well = !needs_rest(character, &rules);
    if was_unwell && is_well && character.life.course.is_some() && character.life.afield.is_none() {
        routine::take_up(character, Activity::Training, cx)?;
    }
    Ok(())
}

fn end_what_is_over(character: &mut Character, cx: &mut Context) -> Outcome {
    while let Some(over) = character
        .life
        .afflictions
        .iter()
        .find(|each| is_over(each.until, cx.now))
    {
        conditions::relieve(character, over.id, cx)?;
    }
    while let Some(over) = character
        .hit_points
        .losses
        .iter()
        .find(|each| is_over(each.until, cx.now))
    {
        hit_points::cure(character, over.id, cx)?;
    }
    if conditions::end_what_is_over(&mut character.life.conditions, cx) {
        hit_points::die(character, cx);
    }
    Ok(())
}

pub fn wake(character: &mut Character, cx: &mut Context) {
    if character.wake(cx.now, &cx.rules) {
        cx.turn_to(character);
        cx.tell(Event::Refreshed);
    }
}
