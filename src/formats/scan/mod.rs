//! Finding a QR code in a picture. rqrr decodes its squares, but they are located
//! here: rqrr's own search misses most dense codes that are blurred and tilted.

mod finders;
mod fitting;

/// A larger picture is to be scaled down first.
pub const LONGEST_SIDE: usize = 1_600;
const SHORTEST_SIDE: usize = 21;
/// So that the grain of a blank wall stays white.
const MARGIN: f32 = 4.0;

/// Ways of sharpening a picture: the radius of the blur to be undone, and how hard.
const TREATMENTS: [(usize, f32); 5] = [(2, 2.0), (3, 3.0), (1, 0.0), (2, 5.0), (5, 2.0)];

pub struct Picture {
    width: usize,
    height: usize,
    /// Row by row, from 0 for black to 255.
    light: Vec<f32>,
}

/// The text of a code, by the first treatment that finds one.
pub fn read(picture: &Picture) -> Option<String> {
    (0..TREATMENTS.len()).find_map(|turn| glance(picture, turn))
}

/// One treatment only, by turns, which suits the frames of a camera.
pub fn glance(picture: &Picture, turn: usize) -> Option<String> {
    let (radius, sharpening) = TREATMENTS[turn % TREATMENTS.len()];
    let (width, height) = (picture.width, picture.height);
    let fine = picture.blurred(usize::from(radius > 1));
    let coarse = fine.blurred(radius).blurred(radius);
    let surroundings = picture.blurred(width.min(height) / 12);
    let darkness = |at: usize| {
        let detail = fine.light[at] - coarse.light[at];
        surroundings.light[at] - fine.light[at] - sharpening * detail
    };
    let darkness = Vec::from_iter((0..width * height).map(darkness));
    let dark = Vec::from_iter(darkness.iter().map(|darkness| *darkness > MARGIN));
    let near = |[x, y]: [f32; 2]| {
        darkness[(y as usize).min(height - 1) * width + (x as usize).min(width - 1)]
    };
    let mut trios = finders::trios(&dark, width).into_iter();
    trios.find_map(|trio| fitting::read(trio, &near))
}

impl Picture {
    /// From a canvas's pixels, as if on white. None if it is too small to hold a
    /// code, or too large.
    pub fn from_rgba(width: usize, pixels: &[u8]) -> Option<Self> {
        let height = (pixels.len() / 4).checked_div(width)?;
        if width.min(height) < SHORTEST_SIDE || width.max(height) > LONGEST_SIDE {
            return None;
        }
        let light = |pixel: &[u8; 4]| {
            let [red, green, blue, opacity] = pixel.map(f32::from);
            255.0 - (255.0 - (red + 2.0 * green + blue) / 4.0) * opacity / 255.0
        };
        let pixels = pixels.as_chunks().0.iter().take(width * height);
        Some(Picture {
            width,
            height,
            light: pixels.map(light).collect(),
        })
    }

    fn blurred(&self, radius: usize) -> Self {
        self.smeared_and_turned(radius).smeared_and_turned(radius)
    }

    /// Each pixel is the mean of those near it in its row, and rows become columns.
    fn smeared_and_turned(&self, radius: usize) -> Self {
        let mut light = vec![0.0; self.light.len()];
        let mut sums = vec![0.0; self.width + 1];
        for (y, row) in self.light.chunks(self.width).enumerate() {
            for (x, pixel) in row.iter().enumerate() {
                sums[x + 1] = sums[x] + pixel;
            }
            for x in 0..self.width {
                let (from, to) = (x.saturating_sub(radius), self.width.min(x + radius + 1));
                light[x * self.height + y] = (sums[to] - sums[from]) / (to - from) as f32;
            }
        }
        Picture {
            width: self.height,
            height: self.width,
            light,
        }
    }
}
