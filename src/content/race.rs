//! A race, in a game that keeps race and class apart.

use super::class::{Class, Feature, pack_of};
use super::knacks::Knacks;
use crate::rules::abilities::{Scores, meets};
use crate::units::json::is_default;
use crate::units::{Ability, Level, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Race {
    pub id: String,
    pub name: Words,
    /// The id of its game.
    pub game: String,
    /// Added to the scores of a new character.
    #[garde(inner(range(min = -99, max = 99)))]
    pub adjustments: Scores,
    #[garde(inner(range(min = 0, max = 99)))]
    pub minimums: Scores,
    /// 0 is no limit.
    #[garde(inner(range(min = 0, max = 99)))]
    pub maximums: Scores,
    /// In feet a turn, with no load. With none, it is 120.
    #[garde(range(min = 0, max = 9_999))]
    pub movement: Option<i64>,
    /// The ids of the classes that it may take together. With none, it may take
    /// any one.
    #[garde(length(max = 100))]
    pub classes: Vec<Vec<String>>,
    #[garde(dive, length(max = 100))]
    pub limits: Vec<LevelLimit>,
    #[garde(dive)]
    pub knacks: Knacks,
    #[garde(dive)]
    pub features: Vec<Feature>,
}

/// Of those for one class that the scores meet, the highest holds.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct LevelLimit {
    pub class: String,
    #[garde(dive)]
    pub level: Level,
    #[garde(inner(range(min = 0, max = 99)))]
    pub minimums: Scores,
}

impl Race {
    pub fn maximum(&self, ability: Ability) -> Option<i64> {
        Some(self.maximums[ability]).filter(|most| *most > 0)
    }

    /// In any order. A list of classes says nothing about those of another pack.
    pub fn allows(&self, classes: &[Arc<Class>]) -> bool {
        let is_spoken_of = |class: &Arc<Class>| {
            self.classes
                .iter()
                .flatten()
                .any(|id| pack_of(id) == pack_of(&class.id))
        };
        let is_these = |ids: &Vec<String>| {
            ids.len() == classes.len() && classes.iter().all(|class| ids.contains(&class.id))
        };
        if self.classes.is_empty() {
            classes.len() == 1
        } else {
            !classes.iter().all(is_spoken_of) || self.classes.iter().any(is_these)
        }
    }

    pub fn highest_level(&self, class: &Class, scores: &Scores) -> Option<Level> {
        let holds = |limit: &&LevelLimit| limit.class == class.id && meets(scores, &limit.minimums);
        self.limits
            .iter()
            .filter(holds)
            .map(|limit| limit.level)
            .max()
    }
}
