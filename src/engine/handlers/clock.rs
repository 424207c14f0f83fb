//! Moving the game clock.
//!
//! Time jumps from one thing that falls due to the next, in order across the
//! whole party. So a long span costs no more than what happens in it, and comes
//! out exactly as many short ones would.

use super::{conditions, days, domains, journal, provisions, regeneration, wounds};
use crate::campaign::character::Character;
use crate::campaign::fight::{Fighter, Foe};
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::days::includes_nights;
use crate::rules::magic::{MEDITATION, NIGHTS_REST};
use crate::units::{Fault, GameTime, Id, Span};
use std::sync::Arc;

const LONGEST_STEP: Span = Span::days(36_500);
/// One command that would write more than this in the log is refused.
const MOST_LINES: usize = 50_000;

/// Stops short at an appointment, and remembers where it was going.
pub fn pass(campaign: &mut Campaign, asked: Span, cx: &mut Context) -> Outcome {
    let appointment = campaign.journal.next_due(campaign.time, &cx.rules.calendar);
    pass_until(campaign, asked, appointment, cx)
}

/// The appointments on the way are told at the end.
pub fn pass_without_stopping(campaign: &mut Campaign, asked: Span, cx: &mut Context) -> Outcome {
    pass_until(campaign, asked, None, cx)
}

fn pass_until(
    campaign: &mut Campaign,
    asked: Span,
    stop: Option<GameTime>,
    cx: &mut Context,
) -> Outcome {
    if asked > LONGEST_STEP {
        return Err(Refusal::TooLong { most: LONGEST_STEP }.into());
    } else if asked <= Span::ZERO {
        return Err(Fault::TooLow { least: 1 }.into());
    }
    let (start, goal) = (campaign.time, campaign.time + asked);
    let end = stop.map_or(goal, |due| due.min(goal));
    // What is left of a long span still has its night.
    let nights = includes_nights(asked)
        || (campaign.journal.bound_for == Some(goal) && campaign.journal.with_nights);
    cx.tell(Event::TimePassed { span: end - start });
    advance(campaign, end - start, nights, cx)?;
    let journal = &mut campaign.journal;
    journal.bound_for.take_if(|earlier| *earlier <= end);
    journal.with_nights &= journal.bound_for.is_some();
    if end < goal {
        (journal.bound_for, journal.with_nights) = (Some(goal), nights);
        cx.tell(Event::ClockStops { left: goal - end });
    }
    Ok(())
}

/// Nobody is woken for an appointment. It is told when the span is over.
fn pass_whole(campaign: &mut Campaign, span: Span, cx: &mut Context) -> Outcome {
    cx.tell(Event::TimePassed { span });
    advance(campaign, span, false, cx)
}

pub fn sleep(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    pass_whole(campaign, NIGHTS_REST, cx)?;
    wake_everyone(campaign, cx);
    Ok(())
}

pub fn meditate(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    if !cx.rules.meditation {
        return Err(Refusal::SwitchedOff.into());
    }
    pass_whole(campaign, MEDITATION, cx)?;
    for character in campaign.living_mut() {
        if character.can_meditate(&cx.rules) {
            days::wake(character, cx);
        }
    }
    Ok(())
}

pub fn wake_everyone(campaign: &mut Campaign, cx: &mut Context) {
    campaign
        .living_mut()
        .for_each(|character| days::wake(character, cx));
}

/// Each character has a clock of their own, which catches up when something of
/// theirs falls due.
struct OwnClock {
    time: GameTime,
    due: Option<GameTime>,
}

pub fn advance(campaign: &mut Campaign, span: Span, nights: bool, cx: &mut Context) -> Outcome {
    provisions::follow_the_map(campaign, cx)?;
    let (start, end) = (campaign.time, campaign.time + span);
    let rules = cx.rules.clone();
    let next_due = |character: &Character, now| {
        days::next_due(character, now, nights, &rules).filter(|due| *due <= end)
    };
    let mut party: Vec<&mut Character> = campaign
        .characters
        .iter_mut()
        .filter(|each| !each.dead || next_due(each, start).is_some())
        .map(Arc::make_mut)
        .collect();
    let mut clocks = Vec::from_iter(party.iter_mut().map(|character| {
        // Days that it has lived on another device count once.
        let lived = character.lineage.catch_up(span);
        if lived > Span::ZERO {
            character.redate(lived);
        }
        OwnClock {
            due: next_due(character, start + lived),
            time: start + lived,
        }
    }));
    let groups = &campaign.region.groups;
    let live = |party: &mut [&mut Character], place: usize, span: Span, cx: &mut Context| {
        days::live(party[place], span, nights, cx)?;
        provisions::live_off_the_pack(party, place, groups, span, cx)
    };
    while let Some((due, place)) = (clocks.iter().zip(0..))
        .filter_map(|(clock, place)| Some((clock.due?, place)))
        .min()
    {
        cx.now = due;
        live(&mut party, place, due - clocks[place].time, cx)?;
        clocks[place] = OwnClock {
            time: due,
            due: next_due(party[place], due),
        };
        if cx.lines.len() > MOST_LINES {
            return Err(Refusal::TooMuchAtOnce.into());
        }
    }
    cx.now = end;
    for (place, clock) in clocks.iter().enumerate() {
        live(&mut party, place, end - clock.time, cx)?;
    }
    campaign.time = end;
    monsters_live(campaign, cx)?;
    cx.who = Subject::default();
    domains::restock(&mut campaign.region, start, cx)?;
    journal::announce(campaign, start, cx);
    Ok(())
}

/// Brings the monsters of a fight up to now.
fn monsters_live(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let is_due = |foe: &&Foe| {
        let mut times = foe
            .conditions
            .iter()
            .map(|each| each.until)
            .chain([foe.mends]);
        times.any(|time| conditions::is_over(time, cx.now))
    };
    let bands = campaign.bands().iter().filter(|band| !band.withdrawn);
    let due: Vec<Id> = bands
        .flat_map(|band| &band.members)
        .filter(is_due)
        .map(|foe| foe.id)
        .collect();
    for id in due {
        cx.turn_to_fighter(campaign, Fighter::Foe(id))?;
        regeneration::catch_up(campaign, id, cx)?;
        if conditions::end_what_is_over(&mut campaign.foe_mut(id)?.conditions, cx) {
            wounds::kill(campaign, Fighter::Foe(id), cx)?;
        }
    }
    Ok(())
}
