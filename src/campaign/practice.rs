//! What a character has put into one percentile skill.

use crate::rules::skills::Skill;
use crate::units::Level;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Practice {
    pub skill: Skill,
    /// What was spent on it at each level, from level 1.
    #[garde(inner(range(min = 0, max = 999)))]
    pub points: Vec<i64>,
    #[garde(range(min = -99, max = 99))]
    pub race: i64,
    #[garde(range(min = -99, max = 99))]
    pub dexterity: i64,
    #[garde(range(min = -99, max = 99))]
    pub armour: i64,
}

impl Practice {
    pub fn adjustment(&self) -> i64 {
        self.race + self.dexterity + self.armour
    }

    pub fn points_at(&self, level: Level) -> i64 {
        level
            .index()
            .and_then(|place| self.points.get(place).copied())
            .unwrap_or(0)
    }

    pub fn allot(&mut self, level: Level, points: i64) {
        if let Some(place) = level.index() {
            self.points.resize(self.points.len().max(place + 1), 0);
            self.points[place] = points;
        }
    }
}
