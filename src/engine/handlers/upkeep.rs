//! The cost of living.

use super::gear;
use crate::campaign::character::Character;
use crate::campaign::life::Upkeep;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::engine::context::{Context, Outcome};
use crate::units::{FORTUNE, Gold, Span};
use std::mem::take;

/// After a change of the upkeep, or of the calendar.
pub fn schedule(upkeep: &mut Upkeep, cx: &Context) {
    upkeep.due = (upkeep.monthly > Gold::ZERO).then(|| cx.rules.calendar.next_month(cx.now));
}

/// Pays for the month that begins, with any arrears, or else owes it all.
pub fn charge(character: &mut Character, cx: &mut Context) {
    let (upkeep, calendar) = (&mut character.life.upkeep, &cx.rules.calendar);
    upkeep.due = Some(cx.now + Span::days(calendar.month_of(calendar.date(cx.now)).days));
    let due = (upkeep.monthly + take(&mut upkeep.owed)).min(Gold(*FORTUNE.end()));
    if character.purse.worth() < due.copper() {
        upkeep.owed = due;
        cx.retract(|event| matches!(event, Event::OwesUpkeep { .. }).then_some(()));
        cx.tell(Event::OwesUpkeep { owed: due });
        return;
    }
    character.purse.pay(due.copper());
    let earlier = cx.retract(|event| match event {
        Event::PaysUpkeep { cost } => Some(*cost),
        _ => None,
    });
    cx.tell(Event::PaysUpkeep {
        cost: due + earlier.unwrap_or_default(),
    });
}

pub fn pay_what_is_owed(character: &mut Character, cx: &mut Context) -> Outcome {
    let cost = take(&mut character.life.upkeep.owed);
    if cost == Gold::ZERO {
        return Err(Refusal::Gone.into());
    }
    gear::pay(character, cost.copper(), cx)?;
    cx.tell(Event::PaysUpkeep { cost });
    Ok(())
}
