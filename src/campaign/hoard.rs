//! Treasure that is nobody's yet: a lair's, or what the party shares.

use super::refusal::Refusal;
use crate::content::charts::Charts;
use crate::content::item::{Item, ItemKind};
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
    /// With none, it is one lot.
    #[garde(range(min = 0, max = 9_999))]
    pub count: Option<i64>,
    #[garde(range(min = 0, max = 9_999))]
    pub charges: Option<i64>,
}

impl HasId for Loot {
    fn id(&self) -> Id {
        self.id
    }
}

impl Loot {
    pub fn new(id: Id, item: Arc<Item>) -> Self {
        Loot {
            id,
            item,
            ..Loot::default()
        }
    }

    pub fn pieces(&self) -> i64 {
        self.count.unwrap_or(self.item.lot)
    }

    /// A gem or a jewel with a name, which is sold when treasure is shared.
    pub fn is_valuable(&self) -> bool {
        self.item.kind == ItemKind::Valuable
    }
}

impl Hoard {
    /// Leaving out the items that would not be sold.
    pub fn worth(&self) -> Copper {
        let named = self.items.iter().filter(|loot| loot.is_valuable());
        let named: Copper = named.map(|loot| loot.item.resale(loot.pieces())).sum();
        self.purse.worth() + self.valuables.copper() + named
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

/// A letter that the charts lack would never give any treasure.
pub fn check_treasure(letters: &[String], charts: &Charts) -> Result<(), Refusal> {
    let Some(letter) = letters.iter().find(|letter| !charts.knows_treasure(letter)) else {
        return Ok(());
    };
    let known = Vec::from_iter(charts.treasure.iter().map(|each| each.letter.as_str()));
    Err(Refusal::UnknownTreasure {
        letter: letter.clone(),
        known: known.join(" "),
    })
}
