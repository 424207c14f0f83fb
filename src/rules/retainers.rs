//! Retainers: their terms, and their share of what the party wins.

use crate::units::json::is_default;
use crate::units::{Copper, Gold, Id, Level};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// Before Charisma.
pub const MOST_RETAINERS: i64 = 4;
/// Before Charisma.
pub const LOYALTY: i64 = 7;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Retainer {
    pub employer: Id,
    /// For each day.
    #[garde(dive)]
    pub wage: Gold,
    #[garde(range(min = 0, max = 12))]
    pub loyalty: i64,
}

impl Retainer {
    /// The usual terms for someone of this level.
    pub fn hired(employer: Id, loyalty: i64, level: Level) -> Self {
        Retainer {
            employer,
            wage: Gold(level.0.max(1)),
            loyalty: loyalty.clamp(2, 12),
        }
    }
}

/// Treasure is divided into half shares: one for a retainer, and two for anyone
/// else.
pub fn half_shares(is_retainer: bool) -> i64 {
    if is_retainer { 1 } else { 2 }
}

/// XP is divided evenly, and then a retainer's share is halved.
pub fn share_of_xp(award: i64, sharers: i64, is_retainer: bool) -> i64 {
    award / sharers / if is_retainer { 2 } else { 1 }
}

/// Every half share is worth the same, so a little may be left over.
pub fn share_of_treasure(treasure: Copper, halves: i64, all_halves: i64) -> Copper {
    Copper(treasure.0 / all_halves) * halves
}
