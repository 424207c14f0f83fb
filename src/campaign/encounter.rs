//! A fight that the referee has made ready, such as "Room 14".

use super::hoard::Hoard;
use crate::content::monster::Monster;
use crate::dice::Notation;
use crate::rules::encounter::LARGEST_BAND;
use crate::units::json::is_default;
use crate::units::{HasId, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Encounter {
    pub id: Id,
    pub name: String,
    #[garde(dive, length(max = 100))]
    pub troops: Vec<Troop>,
    /// It goes to the party when the fight is won.
    #[garde(dive)]
    pub treasure: Hoard,
    pub note: String,
    pub won: bool,
}

impl HasId for Encounter {
    fn id(&self) -> Id {
        self.id
    }
}

/// Monsters of one sort.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Troop {
    #[garde(dive)]
    pub monster: Arc<Monster>,
    /// With none, there are as many as have hit points, or else one.
    #[garde(dive)]
    pub number: Notation,
    /// As the module prints them. A single figure holds for all, and those who
    /// have none are rolled.
    #[garde(inner(range(min = 1, max = 9_999)), length(max = LARGEST_BAND as usize))]
    pub hit_points: Vec<i64>,
}

impl Troop {
    pub fn of(monster: Arc<Monster>, number: i64) -> Self {
        Troop {
            monster,
            number: Notation(number.to_string()),
            hit_points: Vec::new(),
        }
    }

    pub fn printed_hit_points(&self, place: usize) -> Option<i64> {
        match self.hit_points[..] {
            [each] => Some(each),
            _ => self.hit_points.get(place).copied(),
        }
    }
}
