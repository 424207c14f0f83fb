//! Land that the party has claimed.

use crate::rules::hex::HexNumber;
use crate::units::json::is_default;
use crate::units::{HasId, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Domain {
    pub id: Id,
    #[garde(length(chars, max = 200))]
    pub name: String,
    #[garde(dive)]
    pub hexes: BTreeSet<HexNumber>,
}

impl HasId for Domain {
    fn id(&self) -> Id {
        self.id
    }
}
