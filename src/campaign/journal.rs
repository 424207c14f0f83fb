//! The referee's notebook: notes, and what is to happen when.

use crate::rules::calendar::{Calendar, Date};
use crate::units::json::is_default;
use crate::units::{GameTime, HasId, Id, Span, unique};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

pub const MOST_NOTES: usize = 1_000;
/// In characters.
pub const LONGEST_NOTE: usize = 50_000;
pub const LONGEST_LINE: usize = 2_000;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(has_each_id_once))]
pub struct Journal {
    #[garde(dive, length(max = MOST_NOTES))]
    pub notes: Vec<Arc<Note>>,
    #[garde(dive, length(max = 200))]
    pub appointments: Vec<Appointment>,
    /// Where the clock was going when it last stopped for an appointment.
    #[garde(dive)]
    pub bound_for: Option<GameTime>,
    /// That span was long enough to include its nights' sleep.
    pub with_nights: bool,
}

fn has_each_id_once(journal: &Journal, _: &()) -> garde::Result {
    unique(journal.notes.iter().map(|note| note.id))?;
    unique(journal.appointments.iter().map(|each| each.id))
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Note {
    pub id: Id,
    #[garde(length(chars, max = LONGEST_LINE))]
    pub title: String,
    #[garde(length(chars, max = LONGEST_NOTE))]
    pub text: String,
    /// The players may read it.
    pub public: bool,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Repeat {
    #[default]
    Never,
    /// Every so many days.
    Days,
    Monthly,
    Yearly,
}

/// A scheduled event. It keeps its date when the calendar is edited.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Appointment {
    pub id: Id,
    #[garde(length(chars, max = LONGEST_LINE))]
    pub title: String,
    /// The first time, if it repeats.
    #[garde(dive)]
    pub date: Date,
    #[garde(range(min = 0, max = 23))]
    pub hour: i64,
    pub repeat: Repeat,
    /// From one time to the next, for [`Repeat::Days`].
    #[garde(range(min = 0, max = 9_999))]
    pub days: i64,
    /// It has fallen due, and is shown until someone dismisses it.
    pub is_waiting: bool,
    /// The players know of it.
    pub public: bool,
}

impl HasId for Note {
    fn id(&self) -> Id {
        self.id
    }
}

impl HasId for Appointment {
    fn id(&self) -> Id {
        self.id
    }
}

impl Appointment {
    /// The first time that it falls due after now.
    pub fn next(&self, now: GameTime, calendar: &Calendar) -> Option<GameTime> {
        let on = |date: Date| calendar.midnight(date) + Span::hours(self.hour);
        let first = on(self.date);
        if first > now {
            return Some(first);
        }
        let today = calendar.date(now);
        let [this, following] = match self.repeat {
            Repeat::Never => return None,
            Repeat::Days => {
                return Some(now + (now - first).until_round(Span::days(self.days.max(1))));
            }
            Repeat::Monthly => {
                let this = Date {
                    day: self.date.day,
                    ..today
                };
                [this, calendar.month_after(this)]
            }
            Repeat::Yearly => [today.year, today.year + 1].map(|year| Date { year, ..self.date }),
        };
        Some(if on(this) > now {
            on(this)
        } else {
            on(following)
        })
    }
}

impl Journal {
    /// When an appointment next falls due.
    pub fn next_due(&self, now: GameTime, calendar: &Calendar) -> Option<GameTime> {
        let times = self
            .appointments
            .iter()
            .filter_map(|each| each.next(now, calendar));
        times.min()
    }
}
