//! A class. A character typed in from paper has one too, with no table of levels.

use crate::refusal::{Checked, LEVEL};
use crate::rules::attack::Progression;
use crate::rules::hit_dice::{HitDie, Sides};
use crate::words::Words;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Class {
    pub name: Words,
    pub hit_die: Sides,
    pub last_hit_die: i64,
    /// For each level past the last hit die.
    pub flat_hp: i64,
    pub progression: Progression,
}

impl Default for Class {
    fn default() -> Self {
        Class {
            name: Words::default(),
            hit_die: Sides(8),
            last_hit_die: 9,
            flat_hp: 2,
            progression: Progression::Fighter,
        }
    }
}

impl Class {
    pub fn die(&self) -> HitDie {
        self.hit_die.die().unwrap_or_default()
    }

    pub fn check(&self) -> Checked {
        self.hit_die.die().ok_or_else(|| refusal!(NotAChoice, "hit_die", self.hit_die.0, "4, 6, 8, 10, 12"))?;
        limit!(self, 1..=100 => last_hit_die);
        limit!(self, LEVEL => flat_hp);
        Ok(())
    }
}
