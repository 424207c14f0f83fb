//! Writing in the log, keeping notes, and scheduling events.

use super::bin;
use crate::campaign::bin::Thing;
use crate::campaign::journal::{Appointment, Note};
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::calendar::Calendar;
use crate::units::{self, GameTime, Id};
use std::iter::successors;
use std::sync::Arc;

/// Of one appointment in one span: a year of a weekly one.
const MOST_TELLINGS: usize = 53;

pub fn write(text: &str, public: bool, cx: &mut Context) -> Outcome {
    let text = text.trim().to_string();
    if text.is_empty() {
        return Err(Refusal::NothingWritten.into());
    }
    cx.tell(Event::Written { text, public });
    Ok(())
}

pub fn put_note(campaign: &mut Campaign, note: Note, cx: &mut Context) -> Outcome {
    let notes = &mut campaign.journal.notes;
    cx.tell(Event::NoteKept {
        title: note.title.clone(),
    });
    match units::find_mut(notes, note.id) {
        Some(old) => *old = Arc::new(note),
        None if note.id != Id::default() => notes.push(Arc::new(note)),
        None => notes.push(Arc::new(Note {
            id: cx.dice.id(),
            ..note
        })),
    }
    Ok(())
}

pub fn remove_note(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let note = units::remove(&mut save.campaign.journal.notes, id).ok_or(Refusal::Gone)?;
    bin::put(save, Thing::Note(note), cx);
    Ok(())
}

pub fn schedule(campaign: &mut Campaign, appointment: Appointment, cx: &mut Context) -> Outcome {
    let calendar = &campaign.rules.calendar;
    let month = calendar.month_of(appointment.date);
    if appointment.title.trim().is_empty() {
        return Err(Refusal::NothingWritten.into());
    } else if appointment.date.day > month.days {
        return Err(Refusal::NoSuchDay {
            month: month.name.clone(),
            days: month.days,
        }
        .into());
    }
    let all = &mut campaign.journal.appointments;
    let keeps_its_time = units::find(all, appointment.id)
        .is_some_and(|old| (old.date, old.hour) == (appointment.date, appointment.hour));
    let title = appointment.title.clone();
    cx.tell(match appointment.next(campaign.time, calendar) {
        Some(due) => Event::Scheduled {
            title,
            wait: due - campaign.time,
        },
        None if keeps_its_time => Event::NoteKept { title },
        None => return Err(Refusal::AlreadyPast.into()),
    });
    match units::find_mut(all, appointment.id) {
        Some(old) => *old = appointment,
        None => all.push(Appointment {
            id: cx.dice.id(),
            ..appointment
        }),
    }
    Ok(())
}

pub fn cancel(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let appointment =
        units::remove(&mut save.campaign.journal.appointments, id).ok_or(Refusal::Gone)?;
    bin::put(save, Thing::Appointment(appointment), cx);
    Ok(())
}

/// Tells of what has fallen due since that time.
pub fn announce(campaign: &mut Campaign, since: GameTime, cx: &mut Context) {
    let (all, calendar) = (&mut campaign.journal.appointments, &campaign.rules.calendar);
    let mut due = Vec::new();
    for (place, appointment) in all.iter().enumerate() {
        let next = |after: &GameTime| appointment.next(*after, calendar);
        let times = successors(next(&since), next).take_while(|time| *time <= campaign.time);
        due.extend(times.take(MOST_TELLINGS).map(|time| (time, place)));
    }
    due.sort_unstable();
    for (time, place) in due {
        (cx.who, cx.now) = (Subject::default(), time);
        fall_due(&mut all[place], cx);
    }
    cx.now = campaign.time;
}

fn fall_due(appointment: &mut Appointment, cx: &mut Context) {
    appointment.is_waiting = true;
    cx.tell(Event::FallsDue {
        title: appointment.title.clone(),
        public: appointment.public,
    });
}

pub fn dismiss(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let appointment =
        units::find_mut(&mut campaign.journal.appointments, id).ok_or(Refusal::Gone)?;
    appointment.is_waiting = false;
    cx.tell(Event::DealtWith {
        title: appointment.title.clone(),
        public: appointment.public,
    });
    Ok(())
}

/// After the calendar has been edited, each appointment stays with its month, and
/// one that today has been moved past falls due.
pub fn follow_the_calendar(campaign: &mut Campaign, old: &Calendar, cx: &mut Context) {
    let (new, now) = (&campaign.rules.calendar, campaign.time);
    for appointment in &mut campaign.journal.appointments {
        let was_to_come = appointment.next(now, old).is_some();
        let month = &old.month_of(appointment.date).name;
        appointment.date = new.matching(old, appointment.date);
        let has_lost_its_month =
            new.months.len() < old.months.len() && new.month_of(appointment.date).name != *month;
        match appointment.next(now, new) {
            None if was_to_come => fall_due(appointment, cx),
            Some(due) if has_lost_its_month => cx.tell(Event::Scheduled {
                title: appointment.title.clone(),
                wait: due - now,
            }),
            _ => {}
        }
    }
}
