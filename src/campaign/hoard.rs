//! Treasure that is nobody's yet: a lair's, or what the party shares.

use crate::content::item::Item;
use crate::rules::coins::Purse;
use crate::units::json::is_default;
use crate::units::{Copper, Gold, HasId, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Hoard {
    #[garde(dive)]
    pub purse: Purse,
    /// What the gems and jewellery are worth together.
    #[garde(dive)]
    pub valuables: Gold,
    #[garde(range(min = 0, max = 999_999_999))]
    pub gems: i64,
    #[garde(range(min = 0, max = 999_999_999))]
    pub jewels: i64,
    #[garde(dive)]
    pub items: Vec<Loot>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Loot {
    pub id: Id,
    #[garde(dive)]
    pub item: Arc<Item>,
}

impl HasId for Loot {
    fn id(&self) -> Id {
        self.id
    }
}

impl Hoard {
    /// Leaving out items.
    pub fn worth(&self) -> Copper {
        self.purse.worth() + self.valuables.copper()
    }

    pub fn add(&mut self, other: Hoard) {
        for (coin, count) in other.purse.coins.iter() {
            self.purse.coins[coin] += count;
        }
        self.purse.banked += other.purse.banked;
        self.valuables += other.valuables;
        self.gems += other.gems;
        self.jewels += other.jewels;
        self.items.extend(other.items);
    }
}
