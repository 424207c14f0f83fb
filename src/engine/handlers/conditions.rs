//! Afflictions and conditions, from their beginning to their end.

use crate::campaign::character::Character;
use crate::campaign::fight::Fighter;
use crate::campaign::life::{Affliction, Condition, ConditionKind};
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::encounter::stun_length;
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
        Event::AfflictedUntilRest { hardship }
    } else {
        Event::Afflicted { hardship }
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
    });
    if life.afflictions.is_empty() {
        life.counts.sick = Span::ZERO;
    }
    Ok(())
}

pub fn begin(
    conditions: &mut Vec<Condition>,
    kind: ConditionKind,
    name: Words,
    lasts: Option<Span>,
    cx: &mut Context,
) {
    conditions.push(Condition {
        id: cx.dice.id(),
        kind,
        name,
        until: cx.after(lasts),
    });
}

pub fn add(
    campaign: &mut Campaign,
    fighter: Fighter,
    name: Words,
    lasts: Option<Span>,
    cx: &mut Context,
) -> Outcome {
    cx.turn_to_fighter(campaign, fighter)?;
    cx.tell(Event::EffectBegins { name: name.clone() });
    begin(
        campaign.conditions_mut(fighter)?,
        ConditionKind::Other,
        name,
        lasts,
        cx,
    );
    Ok(())
}

pub fn stun(conditions: &mut Vec<Condition>, rounds: i64, cx: &mut Context) {
    if rounds > 0 {
        let lasts = stun_length(rounds, cx.rules.span_of(TimeUnit::Round));
        begin(
            conditions,
            ConditionKind::Stun,
            Words::default(),
            Some(lasts),
            cx,
        );
        cx.tell(Event::Stunned { rounds });
    }
}

pub fn end(campaign: &mut Campaign, fighter: Fighter, condition: Id, cx: &mut Context) -> Outcome {
    cx.turn_to_fighter(campaign, fighter)?;
    let condition =
        units::remove(campaign.conditions_mut(fighter)?, condition).ok_or(Refusal::Gone)?;
    cx.tell(ending(condition));
    Ok(())
}

pub fn is_over(until: Option<GameTime>, now: GameTime) -> bool {
    until.is_some_and(|until| until <= now)
}

pub fn end_what_is_over(conditions: &mut Vec<Condition>, cx: &mut Context) {
    let now = cx.now;
    for condition in conditions.extract_if(.., |condition| is_over(condition.until, now)) {
        cx.tell(ending(condition));
    }
}

fn ending(Condition { kind, name, .. }: Condition) -> Event {
    match kind {
        ConditionKind::Stun => Event::StunEnds,
        ConditionKind::Light => Event::LightGoesOut { name },
        ConditionKind::Other => Event::EffectEnds { name },
    }
}
