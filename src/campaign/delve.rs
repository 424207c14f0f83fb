//! The party's time in a dungeon.

use crate::units::Words;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Delve {
    /// How many have passed.
    #[garde(range(min = 0, max = 999_999_999))]
    pub turns: i64,
    #[garde(range(min = 0, max = 999_999_999))]
    pub since_rest: i64,
    #[garde(dive)]
    pub wandering: Wandering,
    /// What the latest check turned up, until it is fought or dismissed.
    #[garde(dive)]
    pub met: Option<Wanderers>,
}

/// Where wandering monsters come from.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(rename_all = "kebab-case")]
#[garde(allow_unvalidated)]
pub enum Wandering {
    Never,
    /// The classic table for this level of a dungeon.
    Level(#[garde(range(min = 0, max = 9_999))] i64),
    /// The id of a table in the library, with rows such as "1d6 goblins".
    Table(String),
}

impl Default for Wandering {
    fn default() -> Self {
        Self::Level(1)
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Wanderers {
    /// Its id in the library.
    pub monster: String,
    pub name: Words,
    #[garde(range(min = 0, max = 999_999_999))]
    pub number: i64,
}
