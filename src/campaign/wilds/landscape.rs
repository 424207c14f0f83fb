//! A plausible region from a seed: height and rain make the terrain, and a few towns tame the land around them.

use super::hex::{self, HexNumber};
use super::region::Region;
use crate::content::monster::Terrain::{self, *};
use crate::dice::{Asking, Cup};
use crate::refusal::Checked;
use crate::rules::wilderness::Settlement;

const LEVELS: i64 = 100;
const HEXES_TO_A_TOWN: i64 = 250;

/// Smooth noise: random heights on a lattice, blended between its points.
struct Field {
    lattice: Vec<i64>,
}

impl Field {
    const SIDE: i64 = 64;

    fn new(cup: &mut Cup) -> Self {
        Field { lattice: (0..Self::SIDE * Self::SIDE).map(|_| cup.below(LEVELS as usize) as i64).collect() }
    }

    /// `cell` is the lattice's spacing, in hexes.
    fn octave(&self, hex: HexNumber, cell: i64) -> i64 {
        let ((x, y), size) = (hex::centre(hex), 2 * cell);
        let (x, y) = (2 * x, y);
        let point =
            |across: i64, down: i64| self.lattice[((y / size + down) * Self::SIDE + x / size + across) as usize];
        let blend = |from: i64, to: i64, way: i64| from + (to - from) * (way % size) / size;
        blend(blend(point(0, 0), point(1, 0), x), blend(point(0, 1), point(1, 1), x), y)
    }

    fn at(&self, hex: HexNumber, cell: i64) -> i64 {
        (5 * self.octave(hex, cell) + 2 * self.octave(hex, 2) + self.octave(hex, 1)) / 8
    }
}

fn terrain(height: i64, rain: i64, warmth: i64) -> Terrain {
    match (height, rain) {
        (68.., _) => Mountains,
        (59.., _) => Hills,
        (..36, 56..) => Swamp,
        (_, 55..) if warmth > 60 => Jungle,
        (_, 55..) => Woods,
        (_, 47..) => Clear,
        (_, 39..) => Grassland,
        (_, 32..) => Scrub,
        _ if warmth > 45 => Desert,
        _ => Barrens,
    }
}

pub fn generate(region: &mut Region, seed: i64) -> Checked {
    let mut cup = Cup::new(seed as u64, Asking::Never);
    let [height, rain, warmth] = [(); 3].map(|()| Field::new(&mut cup));
    for hex in region.numbers() {
        region.hex_mut(hex)?.terrain = terrain(height.at(hex, 5), rain.at(hex, 7), warmth.octave(hex, 16));
    }
    let is_mild = |terrain: Terrain| matches!(terrain, Clear | Grassland);
    let farmland: Vec<HexNumber> = region.numbers().filter(|hex| is_mild(region.hex(*hex).terrain)).collect();
    let towns: Vec<&HexNumber> =
        (0..=region.width * region.height / HEXES_TO_A_TOWN).filter_map(|_| cup.pick(&farmland)).collect();
    for number in region.numbers() {
        let hex = region.hex_mut(number)?;
        let nearest = towns.iter().map(|town| hex::distance(number, **town)).min();
        hex.settlement = match nearest.map(|distance| distance + i64::from(!is_mild(hex.terrain))) {
            Some(..=1) => Settlement::Civilised,
            Some(..=3) => Settlement::Borderlands,
            _ => Settlement::Wild,
        };
    }
    Ok(())
}
