//! A roll that is kept for later.

use crate::units::json::is_default;
use crate::units::{HasId, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct SavedRoll {
    pub id: Id,
    pub name: String,
    pub notation: String,
}

impl HasId for SavedRoll {
    fn id(&self) -> Id {
        self.id
    }
}

impl SavedRoll {
    pub fn title(&self) -> &str {
        if self.name.is_empty() {
            &self.notation
        } else {
            &self.name
        }
    }

    pub fn is_like(&self, other: &SavedRoll) -> bool {
        (&self.name, &self.notation) == (&other.name, &other.notation)
    }
}
