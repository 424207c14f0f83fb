//! Lays a grid over a code, by its finder and alignment patterns, and reads it.

use super::finders::{Finder, Spot, cross, from_to, length};
use rqrr::{Grid, SimpleGrid};

/// Which corners are moved, by how many steps either way, of what part of a square.
/// Corner 2 has no finder pattern, so it may start far out.
const SEARCHES: [(&[usize], i32, f32); 4] = [
    (&[2], 14, 0.6),
    (&[2, 0, 1, 3], 2, 0.3),
    (&[2, 0, 1, 3], 1, 0.2),
    (&[2, 0, 1, 3], 1, 0.1),
];

/// `darkness` is above zero where the picture is dark.
pub fn read(finders: [Finder; 3], darkness: &impl Fn(Spot) -> f32) -> Option<String> {
    let [corner, right, below] = finders;
    let corners = [
        corner.middle,
        right.middle,
        far_corner(finders),
        below.middle,
    ];
    let likely = (side(corner, right) + side(corner, below)) / 2.0;
    let version = ((likely - 10.0) / 4.0).round() as usize;
    let versions = [0, -1, 1, -2, 2].map(|off| version.saturating_add_signed(off));
    let mut versions = versions.into_iter().filter(|each| (2..=40).contains(each));
    versions.find_map(|version| {
        let size = 17 + 4 * version;
        let place = placing(fitted(corners, version, darkness), size);
        let grid = SimpleGrid::from_func(size, |x, y| darkness(place(x, y)) > 0.0);
        Some(Grid::new(grid).decode().ok()?.1)
    })
}

/// About how many squares it is from one to the other.
fn side(one: Finder, other: Finder) -> f32 {
    let way = from_to(one.middle, other.middle);
    let upright = way[0].abs().max(way[1].abs()) / length(way);
    length(way) / ((one.width + other.width) / 14.0 * upright)
}

/// Where a fourth finder would be. In perspective, an area shrinks with the cube
/// of its depth.
fn far_corner(finders: [Finder; 3]) -> Spot {
    let [corner, right, below] = finders.map(|each| each.width.powf(-2.0 / 3.0));
    [0, 1].map(|axis| {
        let [start, across, down] = finders.map(|each| each.middle[axis]);
        (right * across + below * down - corner * start) / (right + below - corner)
    })
}

fn fitted(mut corners: [Spot; 4], version: usize, darkness: &impl Fn(Spot) -> f32) -> [Spot; 4] {
    let (size, landmarks) = (17 + 4 * version, landmarks(version));
    let square = length(from_to(corners[0], corners[1])) / (size - 7) as f32;
    let likeness = |corners| -> f32 {
        let place = placing(corners, size);
        let agreement = |&(x, y, sign): &(usize, usize, f32)| sign * darkness(place(x, y));
        landmarks.iter().map(agreement).sum()
    };
    let mut best = likeness(corners);
    for (moved, reach, step) in SEARCHES {
        for &corner in moved {
            let [x, y] = corners[corner];
            let shifts = (-reach..=reach).map(|steps| steps as f32 * step * square);
            for (across, down) in pairs(shifts) {
                let mut trial = corners;
                trial[corner] = [x + across, y + down];
                let score = likeness(trial);
                if score > best {
                    (best, corners) = (score, trial);
                }
            }
        }
    }
    corners
}

fn pairs<T: Copy>(each: impl Iterator<Item = T> + Clone) -> impl Iterator<Item = (T, T)> {
    let seconds = each.clone();
    each.flat_map(move |first| seconds.clone().map(move |second| (first, second)))
}

/// The squares of the finder and alignment patterns, with 1 for dark and -1 for light.
fn landmarks(version: usize) -> Vec<(usize, usize, f32)> {
    let (last, count) = (10 + 4 * version, version / 7 + 2);
    let gap = (version * 8 + count * 3 + 5) / (count * 4 - 4) * 2;
    let lines = (0..count - 1).map(|place| last - place * gap).chain([6]);
    let rings = |(x, y): (usize, usize), radius: usize| {
        pairs(0..=2 * radius).map(move |(across, down)| {
            let ring = across.abs_diff(radius).max(down.abs_diff(radius));
            let sign = if ring + 1 == radius { -1.0 } else { 1.0 };
            (x + across - radius, y + down - radius, sign)
        })
    };
    let finders = [(3, 3), (last + 3, 3), (3, last + 3)].map(|middle| rings(middle, 3));
    let alignments = pairs(lines)
        .filter(|middle| ![(6, 6), (last, 6), (6, last)].contains(middle))
        .map(|middle| rings(middle, 2));
    finders.into_iter().chain(alignments).flatten().collect()
}

/// Where the middle of each square is, in perspective. The corners are the middles
/// of the finders.
fn placing(corners: [Spot; 4], size: usize) -> impl Fn(usize, usize) -> Spot {
    let [start, right, far, below] = corners;
    let [bend, up, left] = [
        [0, 1].map(|axis| start[axis] - right[axis] + far[axis] - below[axis]),
        [0, 1].map(|axis| right[axis] - far[axis]),
        [0, 1].map(|axis| below[axis] - far[axis]),
    ];
    let recession = [cross(bend, left), cross(up, bend)].map(|each| each / cross(up, left));
    let slope =
        |end: Spot, recession: f32| [0, 1].map(|axis| end[axis] * (1.0 + recession) - start[axis]);
    let (across, down) = (slope(right, recession[0]), slope(below, recession[1]));
    let span = (size - 7) as f32;
    move |x, y| {
        let (u, v) = ((x as f32 - 3.0) / span, (y as f32 - 3.0) / span);
        let depth = 1.0 + recession[0] * u + recession[1] * v;
        [
            (start[0] + across[0] * u + down[0] * v) / depth,
            (start[1] + across[1] * u + down[1] * v) / depth,
        ]
    }
}
