//! `#/search`

use super::link::Link;
use super::{Figures, figure};
use crate::campaign::wilds::region::MOST_GROUPS;
use crate::content::monster::Terrain;
use crate::fraction::Fraction;
use crate::refusal::Refusal;
use crate::rules::wilderness::Wilderness;
use num_bigint::BigUint;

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
        let land = usual.land(link.term("terrain", Terrain::Clear)?);
        Ok(Search {
            groups: link.number("groups", 1..=MOST_GROUPS as i64, 1)?,
            watches: link.number("watches", 1..=90, 3)?,
            target: link.number("target", 1..=21, land.search_target(link.yes("aerial", false)?))?,
            encounter: link.number("encounter", 0..=12, land.encounter)?,
        })
    }

    fn at_least_once(&self, faces: i64, sides: i64) -> Fraction {
        let power = |base: i64| BigUint::from(base as u32).pow((self.groups * self.watches) as u32);
        Fraction::new((power(sides) - power(sides - faces)).into(), power(sides))
    }

    pub fn figures(&self) -> Figures {
        vec![
            figure("find-chance", self.at_least_once(21 - self.target, 20)),
            figure("encounter-chance", self.at_least_once(self.encounter, 12)),
            figure("mean-encounters", Fraction::ratio(self.groups * self.watches * self.encounter, 12)),
        ]
    }
}
