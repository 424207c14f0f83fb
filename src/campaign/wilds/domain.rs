//! Land that the party has claimed.

use super::region::Region;
use crate::campaign::refusal::Refusal;
use crate::rules::hex::HexNumber;
use crate::units::json::is_default;
use crate::units::{self, HasId, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Domain {
    pub id: Id,
    pub name: String,
    #[garde(dive)]
    pub hexes: BTreeSet<HexNumber>,
}

impl HasId for Domain {
    fn id(&self) -> Id {
        self.id
    }
}

impl Region {
    pub fn domain_mut(&mut self, id: Id) -> Result<&mut Domain, Refusal> {
        units::find_mut(&mut self.domains, id).ok_or(Refusal::Gone)
    }

    pub fn domain_of(&self, hex: HexNumber) -> Option<&Domain> {
        self.domains
            .iter()
            .find(|domain| domain.hexes.contains(&hex))
    }

    /// The domain's hexes that are on the map.
    pub fn hexes_of(&self, domain: &Domain) -> impl Iterator<Item = HexNumber> {
        domain
            .hexes
            .iter()
            .copied()
            .filter(|hex| self.contains(*hex))
    }

    pub fn has_secured(&self, domain: &Domain) -> bool {
        self.hexes_of(domain).next().is_some()
            && self.hexes_of(domain).all(|hex| self.hex(hex).is_secured())
    }
}
