//! `#/search`

use super::figures::{Figures, exact};
use super::link::Link;
use crate::campaign::refusal::Refusal;
use crate::rules::wilderness::{Land, MOST_GROUPS, Terrain, Wilderness};
use crate::units::{Fraction, ratio};
use num_bigint::BigInt;

pub struct Search {
    pub groups: i64,
    pub watches: i64,
    /// On a d20.
    pub target: i64,
    /// The highest face of a d12 that brings an encounter.
    pub encounter: i64,
}

impl Search {
    /// `target` and `encounter` stand in for the usual figures, for a campaign that has changed them.
    pub fn read(link: &Link) -> Result<Self, Refusal> {
        let usual = Wilderness::default();
        let land = usual.land(link.choice("terrain", Terrain::Clear)?);
        Ok(Search {
            groups: link.number("groups", 1..=MOST_GROUPS as i64, 1)?,
            watches: link.number("watches", 1..=90, 3)?,
            target: link.number(
                "target",
                1..=21,
                land.search_target(link.yes("aerial", false)?),
            )?,
            encounter: link.number("encounter", 0..=12, land.encounter)?,
        })
    }

    fn at_least_once(&self, faces: i64, sides: i64) -> Fraction {
        let power = |base: i64| BigInt::from(base).pow((self.groups * self.watches) as u32);
        Fraction::new(power(sides) - power(sides - faces), power(sides))
    }

    pub fn figures(&self) -> Figures {
        vec![
            exact(
                "find-chance",
                self.at_least_once(Land::SEARCH_DIE + 1 - self.target, Land::SEARCH_DIE),
            ),
            exact(
                "encounter-chance",
                self.at_least_once(self.encounter, Land::ENCOUNTER_DIE),
            ),
            exact(
                "mean-encounters",
                ratio(
                    self.groups * self.watches * self.encounter,
                    Land::ENCOUNTER_DIE,
                ),
            ),
        ]
    }
}
