//! The levels of characters and of spells.

use derive_more::Display;
use garde::Validate;
use serde::{Deserialize, Serialize};

/// A character's level. Level 0 is an ordinary person's.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Validate,
    Display,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[garde(transparent)]
pub struct Level(#[garde(range(min = 0, max = 100))] pub i64);

/// Level 0 is a cantrip's.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Validate,
    Display,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[garde(transparent)]
pub struct SpellLevel(#[garde(range(min = 0, max = 9))] pub i64);

impl Level {
    pub const FIRST: Self = Self(1);
    pub const HIGHEST: Self = Self(100);
    /// Where the classic tables end, and so where charts of a career do.
    pub const CAREER: Level = Level(14);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// From level 1 up to this one.
    pub fn so_far(self) -> impl Iterator<Item = Level> {
        (1..=self.0).map(Level)
    }

    /// Its place in a list that starts at level 1.
    pub fn index(self) -> Option<usize> {
        usize::try_from(self.0 - 1).ok()
    }
}

impl SpellLevel {
    pub const CANTRIP: Self = Self(0);
    pub const HIGHEST: Self = Self(9);

    pub fn all() -> impl Iterator<Item = SpellLevel> {
        (0..=Self::HIGHEST.0).map(SpellLevel)
    }

    /// Its place in a list that starts at level 1.
    pub fn index(self) -> Option<usize> {
        Level(self.0).index()
    }
}
