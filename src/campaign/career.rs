//! A character's progress in one class.

use crate::content::class::Class;
use crate::rules::advancement::LevelRow;
use crate::units::Level;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MOST_CLASSES: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Career {
    /// The character's own copy.
    #[garde(dive)]
    pub class: Arc<Class>,
    #[garde(dive)]
    pub level: Level,
    #[serde(default, skip_serializing_if = "is_default")]
    #[garde(range(min = 0, max = 999_999_999))]
    pub xp: i64,
}

impl Career {
    pub fn new(class: Arc<Class>, level: Level) -> Self {
        Career {
            class,
            level,
            xp: 0,
        }
    }

    pub fn row(&self) -> Option<LevelRow> {
        self.class.row(self.level)
    }
}
