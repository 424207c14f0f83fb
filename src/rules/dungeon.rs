//! The dungeon turn: wandering monsters and rest.

use garde::Validate;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Dungeon {
    /// Of a wandering monster, in 6.
    #[garde(range(min = 0, max = 6))]
    pub chance: i64,
    /// In turns.
    #[garde(range(min = 1, max = 99))]
    pub check_every: i64,
    /// One turn in so many is for rest. 0 means none.
    #[garde(range(min = 0, max = 99))]
    pub rest_every: i64,
}

impl Default for Dungeon {
    fn default() -> Self {
        Dungeon {
            chance: 1,
            check_every: 2,
            rest_every: 6,
        }
    }
}

impl Dungeon {
    pub fn is_checked(&self, turn: i64) -> bool {
        self.chance > 0 && turn % self.check_every == 0
    }

    /// Whether the next turn should be a rest.
    pub fn is_rest_due(&self, turns_since_rest: i64) -> bool {
        self.rest_every > 0 && turns_since_rest + 1 >= self.rest_every
    }
}
