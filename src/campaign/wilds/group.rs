//! A part of the party that travels and searches together.

use super::lair::Denizen;
use crate::rules::hex::HexNumber;
use crate::units::json::is_default;
use crate::units::{HasId, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Group {
    pub id: Id,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub hex: HexNumber,
    pub members: Vec<Id>,
    pub aerial: bool,
    /// It can cross water, and follow a river at full pace.
    pub boat: bool,
    /// In feet a turn, in place of the slowest member's: for mounts, boats and
    /// carpets.
    #[garde(range(min = 0, max = 9_999))]
    pub movement: Option<i64>,
    /// With nowhere to go, it searches.
    #[garde(dive)]
    pub destination: Option<HexNumber>,
    /// The neighbour that `progress` was made towards.
    #[garde(dive)]
    pub towards: Option<HexNumber>,
    /// It has lost its way, and will come out in the wrong hex.
    pub astray: bool,
    /// The effort spent towards the next hex.
    #[garde(range(min = 0, max = 99_999))]
    pub progress: i64,
    /// What it met in the latest watch.
    #[garde(dive)]
    pub encounter: Option<Encounter>,
}

impl Default for Group {
    fn default() -> Self {
        Group {
            id: Default::default(),
            hex: HexNumber::FIRST,
            members: Default::default(),
            aerial: Default::default(),
            boat: Default::default(),
            towards: Default::default(),
            astray: Default::default(),
            movement: Default::default(),
            destination: Default::default(),
            progress: Default::default(),
            encounter: Default::default(),
        }
    }
}

impl HasId for Group {
    fn id(&self) -> Id {
        self.id
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Encounter {
    #[garde(dive)]
    pub monster: Denizen,
    #[garde(range(min = 0, max = 9_999))]
    pub number: i64,
}

impl Group {
    /// It stands at the start of the hex, with no way made towards the next.
    pub fn enter(&mut self, hex: HexNumber) {
        (self.hex, self.towards, self.progress, self.astray) = (hex, None, 0, false);
    }
}
