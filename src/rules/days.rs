//! What the passing days count as, and when they cost a hit point.

use crate::units::Span;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// So many idle days in a row cost a hit point.
pub const IDLE_MONTH: Span = Span::days(30);
/// The time of day at which a night's sleep ends.
pub const DAWN: Span = Span::hours(6);
/// The HP that wasting takes each time it falls due.
pub const WASTING: i64 = 1;
/// The wasted HP that each spell of rest gives back.
pub const MENDING: i64 = 1;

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
pub enum Activity {
    #[default]
    Idle,
    Adventuring,
    Drilling,
    Training,
    Resting,
}

/// What time counts as, whatever the character means to be doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Days {
    Sick,
    Idle,
    Training,
    Drill,
    Adventure,
}

impl Days {
    /// `can_train` is false without a course that is paid for, and while a
    /// wound is healing.
    pub fn of(activity: Activity, sick: bool, can_train: bool) -> Self {
        match activity {
            _ if sick => Days::Sick,
            Activity::Adventuring => Days::Adventure,
            Activity::Drilling => Days::Drill,
            Activity::Training if can_train => Days::Training,
            _ => Days::Idle,
        }
    }
}

/// How far each count of days has got.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Counts {
    /// Towards the month that costs a hit point.
    #[garde(dive)]
    pub idle: Span,
    /// Towards the day of work that resets `idle`.
    #[garde(dive)]
    pub busy: Span,
    /// Towards the next day of wasting.
    #[garde(dive)]
    pub sick: Span,
    /// Towards the next full day of rest.
    #[garde(dive)]
    pub rested: Span,
}

impl Counts {
    pub fn until_wasting(&self, days: Days) -> Option<Span> {
        match days {
            Days::Sick => Some(self.sick.until_round(Span::DAY)),
            Days::Idle => Some(self.idle.until_round(IDLE_MONTH)),
            Days::Adventure | Days::Drill | Days::Training => None,
        }
    }

    pub fn until_rested(&self) -> Span {
        self.rested.until_round(Span::DAY)
    }

    /// Counts the span, and says whether it ends in the loss of a hit point.
    /// Sickness pauses idleness, and any adventure or a whole day of work resets it.
    pub fn pass(&mut self, days: Days, span: Span) -> bool {
        match days {
            _ if span == Span::ZERO => false,
            Days::Sick => comes_round(&mut self.sick, span, Span::DAY),
            Days::Idle => {
                self.busy = Span::ZERO;
                comes_round(&mut self.idle, span, IDLE_MONTH)
            }
            Days::Adventure => {
                self.count_an_adventure();
                false
            }
            Days::Drill | Days::Training => {
                self.busy = (self.busy + span).min(Span::DAY);
                if self.busy == Span::DAY {
                    self.idle = Span::ZERO;
                }
                false
            }
        }
    }

    /// However short it is, it makes that day a day of adventure.
    pub fn count_an_adventure(&mut self) {
        self.idle = Span::ZERO;
    }

    /// Counts the span as rest, and says whether it completes a day of it.
    pub fn rest(&mut self, span: Span) -> bool {
        comes_round(&mut self.rested, span, Span::DAY)
    }
}

/// Adds the span to a count, and says whether that has just come round.
pub fn comes_round(count: &mut Span, span: Span, period: Span) -> bool {
    *count = (*count + span) % period;
    span > Span::ZERO && *count == Span::ZERO
}

/// A span of a day or more includes its nights' sleep.
pub fn includes_nights(span: Span) -> bool {
    span >= Span::DAY
}
