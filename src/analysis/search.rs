//! `#/search`

use super::figures::{Figures, exact};
use super::link::Link;
use crate::campaign::character::Character;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::rules::equipment::Supply;
use crate::rules::wilderness::{Land, MOST_GROUPS, Terrain, Wilderness};
use crate::units::{Choice, Fraction, ratio};
use num_bigint::BigInt;

pub const MOST_WATCHES: i64 = 90;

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
            watches: link.number("watches", 1..=MOST_WATCHES, 3)?,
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

/// Carries the campaign's own figures, where they are not the usual ones.
pub fn with_land(link: Link, terrain: Terrain, aerial: bool, wilderness: &Wilderness) -> Link {
    let land = wilderness.land(terrain);
    let is_usual = land == Wilderness::default().land(terrain);
    let own = |number: i64| {
        if is_usual {
            String::new()
        } else {
            number.to_string()
        }
    };
    link.with("terrain", &terrain.id())
        .with("aerial", &if aerial { "yes" } else { "no" })
        .with("target", &own(land.search_target(aerial)))
        .with("encounter", &own(land.encounter))
}

/// The hex that the character is in, if any, for as long as their rations last.
pub fn link_for(link: Link, character: &Character, campaign: &Campaign) -> Link {
    let (region, wilderness) = (&campaign.region, &campaign.rules.wilderness);
    let watches = character.supply(Supply::Ration).max(1) * wilderness.watches_a_day;
    let link = link.with("watches", &watches.min(MOST_WATCHES));
    let Some(own) = region
        .groups
        .iter()
        .find(|group| group.members.contains(&character.id))
    else {
        let terrain = link
            .choice("terrain", Terrain::Clear)
            .unwrap_or(Terrain::Clear);
        return with_land(link, terrain, false, wilderness);
    };
    let groups = region
        .groups
        .iter()
        .filter(|group| group.hex == own.hex)
        .count();
    with_land(link, region.hex(own.hex).terrain, own.aerial, wilderness).with("groups", &groups)
}
