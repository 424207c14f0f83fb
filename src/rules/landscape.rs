//! A plausible region from a seed: height and rain make the terrain, and a few
//! towns tame the land around them.

use super::hex::HexNumber;
use super::wilderness::{Settlement, Terrain};
use crate::dice::{Asking, DiceSource};

const LEVELS: usize = 100;
const HEXES_TO_A_TOWN: i64 = 250;

/// Smooth noise: random heights on a lattice, blended between its points.
struct Noise {
    lattice: Vec<i64>,
}

impl Noise {
    const SIDE: i64 = 64;

    fn new(dice: &mut DiceSource) -> Self {
        Noise {
            lattice: (0..Self::SIDE * Self::SIDE)
                .map(|_| dice.below(LEVELS) as i64)
                .collect(),
        }
    }

    /// `cell` is the lattice's spacing, in hexes.
    fn octave(&self, hex: HexNumber, cell: i64) -> i64 {
        let ((column, y), size) = (hex.centre(), 2 * cell);
        let x = 2 * column;
        let point = |across: i64, down: i64| {
            self.lattice[((y / size + down) * Self::SIDE + x / size + across) as usize]
        };
        let blend = |from: i64, to: i64, way: i64| from + (to - from) * (way % size) / size;
        blend(
            blend(point(0, 0), point(1, 0), x),
            blend(point(0, 1), point(1, 1), x),
            y,
        )
    }

    fn at(&self, hex: HexNumber, cell: i64) -> i64 {
        (5 * self.octave(hex, cell) + 2 * self.octave(hex, 2) + self.octave(hex, 1)) / 8
    }
}

fn terrain(height: i64, rain: i64, warmth: i64) -> Terrain {
    match (height, rain) {
        (68.., _) => Terrain::Mountains,
        (59.., _) => Terrain::Hills,
        (..36, 56..) => Terrain::Swamp,
        (_, 55..) if warmth > 60 => Terrain::Jungle,
        (_, 55..) => Terrain::Woods,
        (_, 47..) => Terrain::Clear,
        (_, 39..) => Terrain::Grassland,
        (_, 32..) => Terrain::Scrub,
        _ if warmth > 45 => Terrain::Desert,
        _ => Terrain::Barrens,
    }
}

fn is_mild(terrain: Terrain) -> bool {
    matches!(terrain, Terrain::Clear | Terrain::Grassland)
}

pub fn generate(width: i64, height: i64, seed: u64) -> Vec<(HexNumber, Terrain, Settlement)> {
    let mut dice = DiceSource::new(seed, Asking::Never);
    let [relief, rain, warmth] = [(); 3].map(|()| Noise::new(&mut dice));
    let land: Vec<_> = HexNumber::all(width, height)
        .map(|hex| {
            (
                hex,
                terrain(relief.at(hex, 5), rain.at(hex, 7), warmth.octave(hex, 16)),
            )
        })
        .collect();
    let farmland: Vec<HexNumber> = land
        .iter()
        .filter(|(_, terrain)| is_mild(*terrain))
        .map(|(hex, _)| *hex)
        .collect();
    let towns: Vec<&HexNumber> = (0..=width * height / HEXES_TO_A_TOWN)
        .filter_map(|_| dice.pick(&farmland))
        .collect();
    let settle = |(hex, terrain): (HexNumber, Terrain)| {
        let nearest = towns.iter().map(|town| hex.distance(**town)).min();
        let settlement = match nearest.map(|distance| distance + i64::from(!is_mild(terrain))) {
            Some(..=1) => Settlement::Civilised,
            Some(..=3) => Settlement::Borderlands,
            _ => Settlement::Wild,
        };
        (hex, terrain, settlement)
    };
    land.into_iter().map(settle).collect()
}
