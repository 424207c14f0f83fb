//! Armour, load, light and trade.

use crate::units::{ArmourClass, Copper, Span};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub const UNARMOURED: ArmourClass = ArmourClass(11);
/// What all of a character's weightless odds and ends weigh together, in coins.
pub const ODDS_AND_ENDS: i64 = 80;
/// The most coins that can be carried at each speed, in the classic game.
pub const LOADS: [i64; 4] = [400, 600, 800, 1_600];
/// In feet a turn.
pub const FULL_MOVEMENT: i64 = 120;
const SLOWING: i64 = 30;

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

/// In feet a turn, under a load in coins. Past the last of the `loads`, nobody
/// moves.
pub fn movement(unburdened: i64, load: i64, loads: &[i64]) -> i64 {
    match loads.iter().position(|most| load <= *most) {
        Some(steps) => (unburdened - SLOWING * steps as i64).max(SLOWING.min(unburdened)),
        None => 0,
    }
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
