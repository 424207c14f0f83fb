//! Travel, searching and the number of lairs. These procedures are ours, and a campaign can change their figures.

use super::taming::Breed;
use crate::content::monster::Terrain::{self, *};
use crate::dice::Notation;
use crate::refusal::PERCENT;

/// A day's miles over open land are a movement rate divided by this.
const RATE_PER_MILE: i64 = 5;
pub const FULL_PACE: i64 = 6;

term!(Density "density" { Open "open", Broken "broken", Dense "dense" });
term!(Settlement "settlement" { Wild "wild", Borderlands "borderlands", Civilised "civilised" });

record! {
    /// The figures of one density.
    pub struct Land {
        /// In a wild hex.
        pub lairs: Notation,
        /// To find a lair, on a d20.
        pub target: i64 => 0..=21,
        pub from_the_air: i64 => 0..=20,
        /// The highest face of a d12 that brings an encounter.
        pub encounter: i64 => 0..=12,
        /// In sixths of the pace over open land.
        pub pace: i64 = FULL_PACE => 1..=FULL_PACE,
    }
}

record! {
    pub struct Wilderness {
        pub open: Land = Land::new("1d3", 15, 4, 1, FULL_PACE),
        pub broken: Land = Land::new("1d4+1", 17, 2, 2, 4),
        pub dense: Land = Land::new("2d4", 19, 0, 3, 3),
        pub broken_terrains: Vec<Terrain> = vec![Hills, Woods],
        pub dense_terrains: Vec<Terrain> = vec![Mountains, Swamp, Jungle],
        /// Where a waterskin cannot be filled.
        pub dry_terrains: Vec<Terrain> = vec![Desert, Barrens],
        /// The percentage of a wild hex's lairs.
        pub borderlands: i64 = 50 => PERCENT,
        pub civilised: i64 = 25 => PERCENT,
        pub hex_miles: i64 = 6 => 1..=99,
        pub watches_a_day: i64 = 3 => 1..=6,
        pub provisions: bool = true,
        /// To tame a monster, on 2d6.
        pub taming_target: i64 = 8 => 0..=20,
        /// The kinds of monster that can be tamed.
        pub breeds: Vec<Breed> = Breed::usual(),
    }
}

impl Land {
    fn new(lairs: &str, target: i64, from_the_air: i64, encounter: i64, pace: i64) -> Self {
        Land { lairs: lairs.into(), target, from_the_air, encounter, pace }
    }

    pub fn search_target(&self, aerial: bool) -> i64 {
        (self.target - if aerial { self.from_the_air } else { 0 }).max(1)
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

    pub fn lands(&self) -> [&Land; 3] {
        [&self.open, &self.broken, &self.dense]
    }

    pub fn land(&self, terrain: Terrain) -> &Land {
        self.lands()[self.density(terrain) as usize]
    }

    /// What is left of a wild hex's lairs.
    pub fn lairs(&self, wild: i64, settlement: Settlement) -> i64 {
        wild * [100, self.borderlands, self.civilised][settlement as usize] / 100
    }

    /// The effort of entering a hex. A watch's travel gives as much as the movement rate.
    pub fn crossing(&self, terrain: Terrain, aerial: bool) -> i64 {
        let pace = if aerial { FULL_PACE } else { self.land(terrain).pace };
        self.hex_miles * RATE_PER_MILE * self.watches_a_day * FULL_PACE / pace
    }
}
