//! Game time, in seconds from the start of a campaign.

use std::ops::RangeInclusive;

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const WATCH: i64 = 4 * HOUR;
pub const DAY: i64 = 24 * HOUR;
pub const WEEK: i64 = 7 * DAY;
pub const YEAR: i64 = 365 * DAY;
pub const SPAN: RangeInclusive<i64> = 0..=10_000 * YEAR;

term!(Unit "unit" { Round "round", Turn "turn", Minute "minute", Hour "hour", Watch "watch", Day "day", Week "week" });

/// Day, hour and minute. The first day is day 0, so the date is also the days gone by.
pub fn date(time: i64) -> (i64, i64, i64) {
    (time / DAY, time % DAY / HOUR, time % HOUR / MINUTE)
}
