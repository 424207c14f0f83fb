//! Afflictions and conditions, from their beginning to their end.

use crate::campaign::character::Character;
use crate::campaign::condition::Condition;
use crate::campaign::fight::Fighter;
use crate::campaign::life::Affliction;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::conditions::ConditionKind;
use crate::rules::hit_points::Hardship;
use crate::units::{self, GameTime, Id, Span, TimeUnit, Words};

pub fn afflict(
    character: &mut Character,
    hardship: Hardship,
    name: Words,
    lasts: Option<Span>,
    cx: &mut Context,
) {
    cx.tell(if cx.rules.rest_returns_wasting {
        Event::AfflictedUntilRest {
            hardship,
            name: name.clone(),
        }
    } else {
        Event::Afflicted {
            hardship,
            name: name.clone(),
        }
    });
    character.life.afflictions.push(Affliction {
        id: cx.dice.id(),
        hardship,
        name,
        until: cx.after(lasts),
    });
}

pub fn relieve(character: &mut Character, affliction: Id, cx: &mut Context) -> Outcome {
    let life = &mut character.life;
    let affliction = units::remove(&mut life.afflictions, affliction).ok_or(Refusal::Gone)?;
    cx.tell(Event::AfflictionEnds {
        hardship: affliction.hardship,
        name: affliction.name,
    });
    if life.afflictions.is_empty() {
        life.counts.sick = Span::ZERO;
    }
    Ok(())
}

/// Says whether there were any.
pub fn cure_diseases(character: &mut Character, cx: &mut Context) -> Outcome<bool> {
    let diseases = character
        .life
        .afflictions
        .iter()
        .filter(|each| each.is_disease());
    let diseases: Vec<Id> = diseases.map(|each| each.id).collect();
    for disease in &diseases {
        relieve(character, *disease, cx)?;
    }
    Ok(!diseases.is_empty())
}

/// The same condition twice is one, which lasts the longer time. Of two doses
/// of poison it is the sooner that counts. Gives its end.
pub fn begin(
    conditions: &mut Vec<Condition>,
    condition: Condition,
    cx: &mut Context,
) -> Option<GameTime> {
    let is_same = |old: &&mut Condition| {
        (old.kind, &old.name, old.fatal) == (condition.kind, &condition.name, condition.fatal)
            && old.modifiers == condition.modifiers
            && condition.kind != ConditionKind::Light
    };
    match conditions.iter_mut().find(is_same) {
        Some(old) => {
            let choose = if old.fatal {
                GameTime::min
            } else {
                GameTime::max
            };
            let until = old
                .until
                .zip(condition.until)
                .map(|(old, new)| choose(old, new));
            *old = Condition {
                id: old.id,
                until,
                ..condition
            };
            until
        }
        None => {
            let until = condition.until;
            conditions.push(Condition {
                id: cx.dice.id(),
                ..condition
            });
            until
        }
    }
}

/// A short time is told in rounds, as a fight counts it.
pub fn lasting(span: Span, cx: &Context) -> Event {
    match cx.rules.in_rounds(span) {
        Some(rounds) => Event::LastsRounds { rounds },
        None => Event::Lasts { span },
    }
}

/// Begins it, and tells of it.
pub fn impose(conditions: &mut Vec<Condition>, condition: Condition, cx: &mut Context) {
    cx.tell(match condition.kind {
        ConditionKind::Other => Event::EffectBegins {
            name: condition.name.clone(),
        },
        kind => Event::ConditionBegins { kind },
    });
    let is_fatal = condition.fatal;
    if let Some(span) = begin(conditions, condition, cx).map(|until| until - cx.now) {
        let time = match cx.rules.in_rounds(span) {
            _ if !is_fatal => lasting(span, cx),
            Some(rounds) => Event::DiesInRounds { rounds },
            None => Event::DiesIn { span },
        };
        // A dozen sleepers have one time between them.
        let is_told = !is_fatal && cx.lines.iter().any(|line| line.event == time);
        if !is_told {
            cx.tell(time);
        }
    }
}

pub fn add(
    campaign: &mut Campaign,
    fighter: Fighter,
    condition: Condition,
    cx: &mut Context,
) -> Outcome {
    cx.turn_to_fighter(campaign, fighter)?;
    if condition.kind == ConditionKind::Other && condition.name.is_empty() {
        return Err(Refusal::EffectDoesNothing.into());
    }
    impose(campaign.conditions_mut(fighter)?, condition, cx);
    Ok(())
}

pub fn stun(conditions: &mut Vec<Condition>, rounds: i64, cx: &mut Context) {
    if rounds > 0 {
        let until = Some(cx.now + cx.rules.span_of(TimeUnit::Round) * rounds);
        begin(
            conditions,
            Condition {
                until,
                ..Condition::of(ConditionKind::Stun)
            },
            cx,
        );
        cx.tell(Event::Stunned { rounds });
    }
}

pub fn disarm(conditions: &mut Vec<Condition>, cx: &mut Context) {
    begin(conditions, Condition::of(ConditionKind::Disarmed), cx);
    cx.tell(Event::Disarmed);
}

pub fn end(campaign: &mut Campaign, fighter: Fighter, condition: Id, cx: &mut Context) -> Outcome {
    cx.turn_to_fighter(campaign, fighter)?;
    let condition =
        units::remove(campaign.conditions_mut(fighter)?, condition).ok_or(Refusal::Gone)?;
    cx.tell(ending(&condition));
    Ok(())
}

pub fn set_time(
    campaign: &mut Campaign,
    fighter: Fighter,
    condition: Id,
    left: Span,
    cx: &mut Context,
) -> Outcome {
    if left == Span::ZERO {
        return end(campaign, fighter, condition, cx);
    }
    cx.turn_to_fighter(campaign, fighter)?;
    let condition =
        units::find_mut(campaign.conditions_mut(fighter)?, condition).ok_or(Refusal::Gone)?;
    condition.until = Some(cx.now + left);
    cx.tell(lasting(left, cx));
    Ok(())
}

/// Ends those that are `wanted`, and says whether there were any.
pub fn lift(
    conditions: &mut Vec<Condition>,
    wanted: impl Fn(&Condition) -> bool,
    cx: &mut Context,
) -> bool {
    let before = conditions.len();
    for condition in conditions.extract_if(.., |condition| wanted(condition)) {
        cx.tell(ending(&condition));
    }
    conditions.len() < before
}

/// A wound wakes a sleeper.
pub fn wake(conditions: &mut Vec<Condition>, cx: &mut Context) {
    lift(conditions, |each| each.kind == ConditionKind::Asleep, cx);
}

/// Leaves the bearer's sheet alone unless there is such a condition.
pub fn lift_kind(
    campaign: &mut Campaign,
    fighter: Fighter,
    kind: ConditionKind,
    cx: &mut Context,
) -> Outcome {
    if campaign.creature(fighter)?.conditions().has(kind) {
        lift(
            campaign.conditions_mut(fighter)?,
            |each| each.kind == kind,
            cx,
        );
    }
    Ok(())
}

pub fn is_over(until: Option<GameTime>, now: GameTime) -> bool {
    until.is_some_and(|until| until <= now)
}

/// Says whether one of them kills its bearer.
pub fn end_what_is_over(conditions: &mut Vec<Condition>, cx: &mut Context) -> bool {
    let now = cx.now;
    let fatal = conditions.extract_if(.., |each| each.fatal && is_over(each.until, now));
    let kills = fatal.count() > 0;
    lift(conditions, |each| is_over(each.until, now), cx);
    kills
}

fn ending(Condition { kind, name, .. }: &Condition) -> Event {
    match *kind {
        ConditionKind::Stun => Event::StunEnds,
        ConditionKind::Light => Event::LightGoesOut { name: name.clone() },
        ConditionKind::Other => Event::EffectEnds { name: name.clone() },
        ConditionKind::Rising => Event::StaysDown,
        kind => Event::ConditionEnds { kind },
    }
}
