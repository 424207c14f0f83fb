//! Armour, load, light and trade.

use crate::units::{ArmourClass, Copper, Span};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const UNARMOURED: ArmourClass = ArmourClass(11);
/// What all of a character's weightless odds and ends weigh together, in coins.
pub const ODDS_AND_ENDS: i64 = 80;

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
    VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Supply {
    #[default]
    None,
    Torch,
    Ration,
    Oil,
    Water,
}

impl Supply {
    /// How long one of it gives light, if it burns.
    pub fn burns_for(self) -> Option<Span> {
        match self {
            Self::Torch => Some(Span::HOUR),
            Self::Oil => Some(Span::hours(4)),
            _ => None,
        }
    }
}

/// In feet a turn, under a load in coins.
pub fn movement(load: i64) -> i64 {
    30 * [400, 600, 800, 1_600]
        .iter()
        .filter(|most| load <= **most)
        .count() as i64
}

/// `cost` is that of `lot` pieces.
pub fn price(cost: Copper, lot: i64, count: i64) -> Copper {
    Copper(cost.0 * count / lot.max(1))
}

/// A merchant pays half price.
pub fn resale(cost: Copper, lot: i64, count: i64) -> Copper {
    Copper(price(cost, lot, count).0 / 2)
}

/// The sorts of ammunition. Any bow shoots any arrow, from whichever pack.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Missile {
    Arrow,
    Bolt,
    Stone,
    Needle,
}

impl Missile {
    /// From an id or a name in lower case, in either language.
    pub fn named(name: &str) -> Option<Self> {
        let stems: [(Self, &[&str]); 4] = [
            (Self::Arrow, &["arrow", "frecc"]),
            (Self::Bolt, &["bolt", "quarrel", "quadrell", "dard"]),
            (
                Self::Stone,
                &["stone", "bullet", "pietr", "sass", "proiettil"],
            ),
            (Self::Needle, &["needle", "aghi"]),
        ];
        let is_named = |(_, stems): &(Self, &[&str])| stems.iter().any(|stem| name.contains(stem));
        stems.into_iter().find(is_named).map(|(missile, _)| missile)
    }
}
