//! A line of what a character carries.

use super::uses::DailyUses;
use crate::content::item::Item;
use crate::content::knacks::Against;
use crate::rules::damage::DamageKind;
use crate::rules::specialisation::Specialisation;
use crate::units::json::is_default;
use crate::units::{Copper, HasId, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Gear {
    pub id: Id,
    /// The character's own copy.
    #[garde(dive)]
    pub item: Arc<Item>,
    #[garde(range(min = 0, max = 9_999))]
    pub count: i64,
    /// Those that were thrown, and are yet to be picked up.
    #[garde(range(min = 0, max = 9_999))]
    pub thrown: i64,
    pub equipped: bool,
    pub specialisation: Specialisation,
    /// A flaming weapon that has been put out.
    pub doused: bool,
    /// In the one that is in use. They are rolled when first needed.
    #[garde(range(min = 0, max = 9_999))]
    pub charges: Option<i64>,
    #[garde(dive)]
    pub used: DailyUses,
}

impl HasId for Gear {
    fn id(&self) -> Id {
        self.id
    }
}

impl Gear {
    fn is_out(&self) -> bool {
        self.doused && self.item.can_be_doused()
    }

    pub fn element(&self) -> Option<DamageKind> {
        self.item.element.filter(|_| !self.is_out())
    }

    /// What it adds against some foes, which a flaming weapon does only while alight.
    pub fn against(&self) -> &[Against] {
        if self.is_out() {
            &[]
        } else {
            &self.item.knacks.against
        }
    }

    /// How many a merchant takes at a time, and what they fetch.
    pub fn sale(&self) -> (i64, Copper) {
        let count = self.count.min(self.item.lot);
        (count, self.item.resale(count))
    }
}

/// One way of using a weapon: a dagger has two, and a bow one for each sort of
/// arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wielding {
    pub gear: Id,
    pub at_range: bool,
    /// The line of gear that it shoots from.
    pub shot: Option<Id>,
}
