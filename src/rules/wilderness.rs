//! Travel, searching and the number of lairs. These procedures are ours, and a
//! campaign can change their figures.

use super::magic::NIGHTS_REST;
use super::taming::Breed;
use crate::dice::Notation;
use crate::units::json::is_default;
use crate::units::{GameTime, Span};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub const WATCH: Span = Span::hours(4);
/// The time of day at which a campaign begins, and a camp is struck.
pub const MORNING: Span = Span::hours(8);
pub const FULL_PACE: i64 = 6;
pub const MOST_GROUPS: usize = 12;
/// In feet a turn, for a group whose members are kept on paper.
pub const USUAL_MOVEMENT: i64 = 120;
/// The effort of getting over a river with no road to bridge it.
pub const FORD: i64 = USUAL_MOVEMENT;
/// The rations that foraging finds are rolled on this die.
pub const FORAGE_DIE: i64 = 6;
/// A day's miles over open land are a movement rate divided by this.
const RATE_PER_MILE: i64 = 5;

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
    IntoStaticStr,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Terrain {
    #[default]
    Clear,
    Grassland,
    Scrub,
    Desert,
    Barrens,
    Hills,
    Woods,
    Mountains,
    Swamp,
    Jungle,
    Lake,
    Sea,
}

impl Terrain {
    pub fn is_water(self) -> bool {
        matches!(self, Self::Lake | Self::Sea)
    }

    pub fn lands() -> impl Iterator<Item = Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .filter(|terrain| !terrain.is_water())
    }
}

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
#[serde(rename_all = "kebab-case")]
pub enum Density {
    #[default]
    Open,
    Broken,
    Dense,
}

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
#[serde(rename_all = "kebab-case")]
pub enum Settlement {
    #[default]
    Wild,
    Borderlands,
    Civilised,
}

/// The figures of one density.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Land {
    /// In a wild hex.
    #[garde(dive)]
    pub lairs: Notation,
    /// To find a lair, on a d20.
    #[garde(range(min = 0, max = 21))]
    pub target: i64,
    #[garde(range(min = 0, max = 20))]
    pub from_the_air: i64,
    /// The highest face of a d12 that brings an encounter.
    #[garde(range(min = 0, max = 12))]
    pub encounter: i64,
    /// In sixths of the pace over open land.
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = FULL_PACE))]
    pub pace: i64,
}

impl Default for Land {
    fn default() -> Self {
        Land {
            lairs: Default::default(),
            target: Default::default(),
            from_the_air: Default::default(),
            encounter: Default::default(),
            pace: FULL_PACE,
        }
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Wilderness {
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub open: Land,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub broken: Land,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub dense: Land,
    #[serde_with(skip_apply)]
    pub broken_terrains: Vec<Terrain>,
    #[serde_with(skip_apply)]
    pub dense_terrains: Vec<Terrain>,
    /// Where a waterskin cannot be filled.
    #[serde_with(skip_apply)]
    pub dry_terrains: Vec<Terrain>,
    /// The percentage of a wild hex's lairs.
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 100))]
    pub borderlands: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 100))]
    pub civilised: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 99))]
    pub hex_miles: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 6))]
    pub watches_a_day: i64,
    #[serde_with(skip_apply)]
    pub provisions: bool,
    /// How much faster a road is than the land that it crosses, in per cent.
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 999))]
    pub road_bonus: i64,
    #[serde_with(skip_apply)]
    pub night_encounters: bool,
    /// A watch of travel can go astray, as often as it brings an encounter.
    pub getting_lost: bool,
    pub foraging: bool,
    /// The highest face of a d12 that finds food in a watch.
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 12))]
    pub forage: i64,
    /// A cleared lair outside a domain is followed by a new one.
    pub restocking: bool,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 9_999))]
    pub restock_days: i64,
    /// To tame a monster, on 2d6.
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 20))]
    pub taming_target: i64,
    /// The kinds of monster that can be tamed.
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub breeds: Vec<Breed>,
}

impl Default for Wilderness {
    fn default() -> Self {
        Wilderness {
            open: Land::new("1d3", 15, 4, 1, FULL_PACE),
            broken: Land::new("1d4+1", 17, 2, 2, 4),
            dense: Land::new("2d4", 19, 0, 3, 3),
            broken_terrains: vec![Terrain::Hills, Terrain::Woods],
            dense_terrains: vec![Terrain::Mountains, Terrain::Swamp, Terrain::Jungle],
            dry_terrains: vec![Terrain::Desert, Terrain::Barrens],
            borderlands: 50,
            civilised: 25,
            hex_miles: 6,
            watches_a_day: 3,
            provisions: true,
            road_bonus: 50,
            night_encounters: true,
            getting_lost: false,
            foraging: false,
            forage: 2,
            restocking: false,
            restock_days: 90,
            taming_target: 8,
            breeds: Breed::usual(),
        }
    }
}

impl Land {
    pub const SEARCH_DIE: i64 = 20;
    pub const ENCOUNTER_DIE: i64 = 12;

    fn new(lairs: &str, target: i64, from_the_air: i64, encounter: i64, pace: i64) -> Self {
        Land {
            lairs: lairs.into(),
            target,
            from_the_air,
            encounter,
            pace,
        }
    }

    pub fn search_target(&self, aerial: bool) -> i64 {
        (self.target - if aerial { self.from_the_air } else { 0 }).max(1)
    }

    pub fn brings_encounter(&self, face: i64) -> bool {
        face <= self.encounter
    }
}

impl Wilderness {
    pub fn density(&self, terrain: Terrain) -> Density {
        match terrain {
            _ if self.dense_terrains.contains(&terrain) => Density::Dense,
            _ if self.broken_terrains.contains(&terrain) => Density::Broken,
            _ => Density::Open,
        }
    }

    pub fn land_of(&self, density: Density) -> &Land {
        match density {
            Density::Open => &self.open,
            Density::Broken => &self.broken,
            Density::Dense => &self.dense,
        }
    }

    pub fn land(&self, terrain: Terrain) -> &Land {
        self.land_of(self.density(terrain))
    }

    /// What is left of a wild hex's lairs.
    pub fn lairs(&self, wild: i64, settlement: Settlement) -> i64 {
        let percent = match settlement {
            Settlement::Wild => 100,
            Settlement::Borderlands => self.borderlands,
            Settlement::Civilised => self.civilised,
        };
        wild * percent / 100
    }

    /// The effort of crossing a hex at this pace. A watch's travel gives as much
    /// as the movement rate.
    pub fn effort(&self, pace: i64) -> i64 {
        self.hex_miles * RATE_PER_MILE * self.watches_a_day * FULL_PACE / pace
    }

    pub fn on_a_road(&self, effort: i64) -> i64 {
        (effort * 100 / (100 + self.road_bonus)).max(1)
    }
}

/// A camp lasts until morning, and for a night's rest at least.
pub fn camp_length(now: GameTime) -> Span {
    now.until_next(MORNING).max(NIGHTS_REST)
}

/// When whatever comes in the night comes: at midnight, if the camp lasts over it.
pub fn dead_of_night(now: GameTime, camp: Span) -> Span {
    Some(now.until_next(Span::ZERO))
        .filter(|wait| *wait < camp)
        .unwrap_or(Span(camp.0 / 2))
}
