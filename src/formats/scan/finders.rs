//! The three squares within squares that mark the corners of a code.

/// The data has lookalikes, but they are seen on fewer rows.
const MOST_CANDIDATES: usize = 8;
const MOST_TRIOS: usize = 3;

pub type Spot = [f32; 2];

#[derive(Clone, Copy)]
pub struct Finder {
    pub middle: Spot,
    /// Along the picture's rows and columns, so it is more if the code is turned.
    pub width: f32,
    rows: f32,
}

pub fn from_to(from: Spot, to: Spot) -> Spot {
    [to[0] - from[0], to[1] - from[1]]
}

pub fn length([x, y]: Spot) -> f32 {
    x.hypot(y)
}

pub fn cross(one: Spot, other: Spot) -> f32 {
    one[0] * other[1] - one[1] * other[0]
}

/// Top left, top right and bottom left, the likeliest trio first.
pub fn trios(dark: &[bool], width: usize) -> Vec<[Finder; 3]> {
    let found = candidates(dark, width);
    let mut trios = Vec::new();
    for &corner in &found {
        for &right in &found {
            let with = |&below| Some((oddness([corner, right, below])?, [corner, right, below]));
            trios.extend(found.iter().filter_map(with));
        }
    }
    trios.sort_by(|one, other| one.0.total_cmp(&other.0));
    Vec::from_iter(trios.into_iter().take(MOST_TRIOS).map(|(_, trio)| trio))
}

/// How far they are from the corners of a square. None if too far.
fn oddness([corner, right, below]: [Finder; 3]) -> Option<f32> {
    let [across, down] = [right, below].map(|each| from_to(corner.middle, each.middle));
    let sine = cross(across, down) / (length(across) * length(down));
    let unlike = |one: f32, other: f32| (one / other).ln().abs();
    let oddness = 2.0 * (1.0 - sine)
        + unlike(length(across), length(down))
        + unlike(corner.width, right.width)
        + unlike(corner.width, below.width);
    (oddness < 1.0).then_some(oddness + 3.0 / corner.rows.min(right.rows).min(below.rows))
}

fn candidates(dark: &[bool], width: usize) -> Vec<Finder> {
    let mut found: Vec<Finder> = Vec::new();
    for (y, row) in dark.chunks(width).enumerate() {
        let starts = (1..width).filter(|x| row[*x] && !row[x - 1]);
        for new in starts.filter_map(|x| finder_at(dark, width, x, y)) {
            let is_it =
                |old: &&mut Finder| length(from_to(old.middle, new.middle)) < new.width / 4.0;
            match found.iter_mut().rev().take(100).find(is_it) {
                Some(old) => {
                    old.rows += 1.0;
                    old.width += (new.width - old.width) / old.rows;
                    let shift = from_to(old.middle, new.middle);
                    old.middle = [0, 1].map(|axis| old.middle[axis] + shift[axis] / old.rows);
                }
                None => found.push(new),
            }
        }
    }
    found.sort_by(|one, other| other.rows.total_cmp(&one.rows));
    found.truncate(MOST_CANDIDATES);
    found
}

fn finder_at(dark: &[bool], width: usize, x: usize, y: usize) -> Option<Finder> {
    let row = |y: usize| move |x: usize| (x < width).then(|| dark[y * width + x]);
    let (x, _) = stripes(row(y), x)?;
    let (y, tall) = stripes(|y| dark.get(y * width + x as usize).copied(), y)?;
    let (x, wide) = stripes(row(y as usize), x as usize)?;
    (wide.max(tall) < 1.6 * wide.min(tall)).then_some(Finder {
        middle: [x, y],
        width: (wide * tall).sqrt(),
        rows: 1.0,
    })
}

/// The middle and the width of stripes of 1, 1, 3, 1 and 1, if this place on a
/// line is in the broad one.
fn stripes(is_dark: impl Fn(usize) -> Option<bool>, from: usize) -> Option<(f32, f32)> {
    let runs = |mut next: Option<usize>, step: isize| {
        [true, false, true].map(|shade| {
            let mut run = 0.0_f32;
            while next.and_then(&is_dark) == Some(shade) {
                (next, run) = (next.and_then(|at| at.checked_add_signed(step)), run + 1.0);
            }
            run
        })
    };
    let (before, after) = (runs(from.checked_sub(1), -1), runs(Some(from), 1));
    let width: f32 = before.iter().chain(&after).sum();
    let square = width / 7.0;
    let is_narrow = |run: &f32| (run - square).abs() < 0.6 * square;
    let fits = before[1..].iter().chain(&after[1..]).all(is_narrow)
        && (before[0] + after[0] - 3.0 * square).abs() < 0.8 * square;
    fits.then_some((from as f32 + (after[0] - before[0]) / 2.0, width))
}
