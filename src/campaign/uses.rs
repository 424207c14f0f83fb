//! Counting what can be done only so many times a day.

use crate::content::effect::Effect;
use crate::units::GameTime;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};

/// Of one monster or one item. Its effects share the count, as a dragon's two
/// breaths do.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct DailyUses {
    #[garde(range(min = 0, max = 999_999_999))]
    pub day: i64,
    #[garde(range(min = 0, max = 999_999_999))]
    pub count: i64,
}

impl DailyUses {
    fn today(self, now: GameTime) -> i64 {
        if self.day == now.day() { self.count } else { 0 }
    }

    /// None if there is no limit.
    pub fn left(self, effect: &Effect, now: GameTime) -> Option<i64> {
        (effect.per_day > 0).then(|| (effect.per_day - self.today(now)).max(0))
    }

    pub fn count(&mut self, effect: &Effect, now: GameTime) {
        if effect.per_day > 0 {
            *self = DailyUses {
                day: now.day(),
                count: self.today(now) + 1,
            };
        }
    }
}
