//! Game time, counted in seconds.

use derive_more::{Add, AddAssign, Mul, Sub, SubAssign};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::ops;
use strum::VariantArray;

/// Ten thousand years.
const END_OF_TIME: i64 = 10_000 * Span::YEAR.0;

/// A length of game time.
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
    Validate,
    Add,
    AddAssign,
    Sub,
    SubAssign,
    Mul,
)]
#[garde(transparent)]
pub struct Span(#[garde(range(min = 0, max = END_OF_TIME))] pub i64);

/// A moment, counted from the midnight at which its campaign began.
///
/// ```
/// use six_twenties::units::{GameTime, Span};
///
/// let wounded = GameTime::default() + Span::hours(8);
/// let healed = wounded + Span::days(14);
/// assert_eq!((healed.day(), healed - wounded), (14, Span::WEEK * 2));
/// ```
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Validate,
)]
#[garde(transparent)]
pub struct GameTime(#[garde(range(min = 0, max = END_OF_TIME))] pub i64);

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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum TimeUnit {
    #[default]
    Round,
    Turn,
    Minute,
    Hour,
    Watch,
    Day,
    Week,
}

impl Span {
    pub const ZERO: Self = Self(0);
    pub const MINUTE: Self = Self(60);
    pub const HOUR: Self = Self::hours(1);
    pub const DAY: Self = Self::days(1);
    pub const WEEK: Self = Self::days(7);
    pub const YEAR: Self = Self::days(365);

    pub const fn hours(hours: i64) -> Self {
        Self(hours * 60 * 60)
    }

    pub const fn days(days: i64) -> Self {
        Self::hours(days * 24)
    }

    /// How many whole `unit`s it holds.
    pub fn count(self, unit: Span) -> i64 {
        self.0 / unit.0
    }

    /// How long a count that has got this far has yet to run before it comes
    /// round again.
    pub fn until_round(self, period: Span) -> Span {
        period - self % period
    }
}

impl ops::Rem for Span {
    type Output = Span;

    fn rem(self, period: Span) -> Span {
        Span(self.0.rem_euclid(period.0))
    }
}

impl GameTime {
    /// The first day is day 0, so this is also the days gone by.
    pub fn day(self) -> i64 {
        Span(self.0).count(Span::DAY)
    }

    pub fn time_of_day(self) -> Span {
        Span(self.0) % Span::DAY
    }

    /// The wait until the clock next shows this time of day.
    pub fn until_next(self, time_of_day: Span) -> Span {
        (self.time_of_day() - time_of_day).until_round(Span::DAY)
    }

    /// The same moment on a clock that is so far ahead, or the nearest one that
    /// the clock can show.
    pub fn shifted(self, ahead: Span) -> Self {
        Self(self.0.saturating_add(ahead.0).clamp(0, END_OF_TIME))
    }
}

impl ops::Add<Span> for GameTime {
    type Output = GameTime;

    fn add(self, span: Span) -> GameTime {
        GameTime(self.0 + span.0)
    }
}

impl ops::Sub for GameTime {
    type Output = Span;

    fn sub(self, earlier: GameTime) -> Span {
        Span(self.0 - earlier.0)
    }
}
