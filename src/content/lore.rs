//! The lines that lairs are made from, each tagged with the monsters and the
//! land that it suits.

use crate::rules::monsters::MonsterKind;
use crate::rules::wilderness::Terrain;
use crate::units::Words;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
pub enum Topic {
    #[default]
    Site,
    Sign,
    Complication,
    Leader,
    Young,
    Proficiency,
    Role,
    Trick,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Lore {
    pub topic: Topic,
    /// None means any.
    pub kinds: Vec<MonsterKind>,
    /// None means any.
    pub terrains: Vec<Terrain>,
    pub text: Words,
}

impl Lore {
    pub fn suits(&self, topic: Topic, kind: MonsterKind, terrain: Option<Terrain>) -> bool {
        self.topic == topic
            && (self.kinds.is_empty() || self.kinds.contains(&kind))
            && (self.terrains.is_empty()
                || terrain.is_some_and(|terrain| self.terrains.contains(&terrain)))
    }
}
