//! Months, seasons and years. The clock counts days from the start of the
//! campaign, and a calendar only names them.

use crate::units::{GameTime, Span, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};
use strum::VariantArray;

pub const MOST_MONTHS: usize = 40;
pub const LONGEST_MONTH: i64 = 400;
pub const LAST_YEAR: i64 = 99_999;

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
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Month {
    pub name: Words,
    #[garde(range(min = 1, max = LONGEST_MONTH))]
    pub days: i64,
    pub season: Season,
}

/// The month and the day count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Date {
    #[garde(range(min = -LAST_YEAR * 100, max = LAST_YEAR * 100))]
    pub year: i64,
    #[garde(range(min = 1, max = MOST_MONTHS as i64))]
    pub month: i64,
    #[garde(range(min = 1, max = LONGEST_MONTH))]
    pub day: i64,
}

/// ```
/// use six_twenties::rules::calendar::{Calendar, Date};
///
/// let calendar = Calendar::usual();
/// let new_year = Date { year: 2, month: 1, day: 1 };
/// assert_eq!(calendar.date(calendar.midnight(new_year)), new_year);
/// assert_eq!(calendar.midnight(new_year).day(), 306);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Calendar {
    #[garde(dive, length(min = 1, max = MOST_MONTHS))]
    pub months: Vec<Month>,
    /// Of the campaign's first day.
    #[garde(dive)]
    pub start: Date,
}

impl Default for Month {
    fn default() -> Self {
        Month {
            name: Words::default(),
            days: 30,
            season: Season::default(),
        }
    }
}

impl Default for Date {
    fn default() -> Self {
        Date {
            year: 1,
            month: 1,
            day: 1,
        }
    }
}

impl Calendar {
    /// Our own months with no leap years, from the first day of spring.
    pub fn usual() -> Arc<Self> {
        static USUAL: LazyLock<Arc<Calendar>> = LazyLock::new(|| {
            use Season::{Autumn, Spring, Summer, Winter};
            let months = [
                ("January", "gennaio", 31, Winter),
                ("February", "febbraio", 28, Winter),
                ("March", "marzo", 31, Spring),
                ("April", "aprile", 30, Spring),
                ("May", "maggio", 31, Spring),
                ("June", "giugno", 30, Summer),
                ("July", "luglio", 31, Summer),
                ("August", "agosto", 31, Summer),
                ("September", "settembre", 30, Autumn),
                ("October", "ottobre", 31, Autumn),
                ("November", "novembre", 30, Autumn),
                ("December", "dicembre", 31, Winter),
            ];
            let month = |(english, italian, days, season)| Month {
                name: Words::new(english, italian),
                days,
                season,
            };
            Arc::new(Calendar {
                months: months.map(month).into(),
                start: Date {
                    month: 3,
                    ..Date::default()
                },
            })
        });
        USUAL.clone()
    }

    pub fn is_usual(calendar: &Arc<Self>) -> bool {
        *calendar == Self::usual()
    }

    pub fn days_in_a_year(&self) -> i64 {
        self.months.iter().map(|month| month.days).sum()
    }

    /// The last month stands in for one that the calendar no longer has.
    fn place_of(&self, date: Date) -> usize {
        (date.month as usize).clamp(1, self.months.len()) - 1
    }

    pub fn month_of(&self, date: Date) -> &Month {
        &self.months[self.place_of(date)]
    }

    /// Days since the year 0 began. The 31st of a shorter month is its last day.
    fn count(&self, date: Date) -> i64 {
        let earlier: i64 = self.months[..self.place_of(date)]
            .iter()
            .map(|month| month.days)
            .sum();
        date.year * self.days_in_a_year() + earlier + date.day.min(self.month_of(date).days) - 1
    }

    fn date_of(&self, count: i64) -> Date {
        let length = self.days_in_a_year();
        let mut date = Date {
            year: count.div_euclid(length),
            month: 1,
            day: count.rem_euclid(length) + 1,
        };
        for month in &self.months {
            if date.day <= month.days {
                break;
            }
            (date.month, date.day) = (date.month + 1, date.day - month.days);
        }
        date
    }

    pub fn date(&self, time: GameTime) -> Date {
        self.date_of(self.count(self.start) + time.day())
    }

    /// When that day begins. It may be before the campaign did.
    pub fn midnight(&self, date: Date) -> GameTime {
        GameTime::default() + Span::days(self.count(date) - self.count(self.start))
    }

    /// The same day of the next month.
    pub fn month_after(&self, date: Date) -> Date {
        if date.month >= self.months.len() as i64 {
            Date {
                year: date.year + 1,
                month: 1,
                ..date
            }
        } else {
            Date {
                month: date.month + 1,
                ..date
            }
        }
    }

    /// The time to the same day, so many months on.
    pub fn months_from(&self, now: GameTime, months: i64) -> Span {
        let today = self.date(now);
        self.midnight((0..months).fold(today, |date, _| self.month_after(date)))
            - self.midnight(today)
    }

    /// The first midnight after now at which a month begins.
    pub fn next_month(&self, now: GameTime) -> GameTime {
        self.midnight(self.month_after(Date {
            day: 1,
            ..self.date(now)
        }))
    }

    /// A date of the `old` calendar, in the month that has the same name here.
    pub fn matching(&self, old: &Calendar, date: Date) -> Date {
        let name = &old.month_of(date).name;
        let has_moved = self.months.len() != old.months.len() && self.month_of(date).name != *name;
        let place = self.months.iter().position(|month| month.name == *name);
        let month = place
            .filter(|_| has_moved)
            .map_or(date.month, |place| place as i64 + 1);
        Date { month, ..date }
    }

    /// Changes the months. Today keeps its date, and the days before and after it take new ones.
    pub fn set_months(&mut self, now: GameTime, months: Vec<Month>) {
        let old = self.clone();
        self.months = months;
        self.set_today(now, self.matching(&old, old.date(now)));
    }

    /// Moves every date, so that `now` falls on this one.
    pub fn set_today(&mut self, now: GameTime, today: Date) {
        self.start = self.date_of(self.count(today) - now.day());
    }
}
