//! Finding QR codes in a picture. rqrr reads them, once the picture has been
//! sharpened and turned to black and white.

use rqrr::PreparedImage;

/// A larger picture is to be scaled down first.
pub const LONGEST_SIDE: usize = 1_600;
const SHORTEST_SIDE: usize = 21;
/// So that the grain of a blank wall stays white.
const MARGIN: f32 = 4.0;

/// One way of preparing a picture.
struct Treatment {
    /// Small squares are found more exactly in an enlarged picture.
    zoom: usize,
    /// The radius of the blur to be undone, in enlarged pixels.
    radius: usize,
    sharpening: f32,
}

const TREATMENTS: [Treatment; 8] = [
    Treatment::new(1, 2, 2.0),
    Treatment::new(1, 1, 0.0),
    Treatment::new(2, 3, 3.0),
    Treatment::new(1, 3, 3.0),
    Treatment::new(2, 2, 2.0),
    Treatment::new(1, 2, 5.0),
    Treatment::new(2, 4, 5.0),
    Treatment::new(1, 5, 2.0),
];

impl Treatment {
    const fn new(zoom: usize, radius: usize, sharpening: f32) -> Self {
        Treatment {
            zoom,
            radius,
            sharpening,
        }
    }
}

#[derive(Clone)]
pub struct Picture {
    width: usize,
    height: usize,
    /// Row by row, from 0 for black to 255.
    light: Vec<f32>,
}

/// The text of each code in a picture, by the first treatment that finds any.
pub fn read(picture: &Picture) -> Vec<String> {
    let mut findings = (0..TREATMENTS.len()).map(|turn| glance(picture, turn));
    findings.find(|texts| !texts.is_empty()).unwrap_or_default()
}

/// One treatment only, by turns, which suits the frames of a camera.
pub fn glance(picture: &Picture, turn: usize) -> Vec<String> {
    let treatment = &TREATMENTS[turn % TREATMENTS.len()];
    let most_zoom = (LONGEST_SIDE * 5 / 4 / picture.width.max(picture.height)).max(1);
    let zoom = treatment.zoom.min(most_zoom);
    let picture = picture.enlarged(zoom);
    let (width, height) = (picture.width, picture.height);
    let fine = picture.blurred(usize::from(treatment.radius > 1));
    let coarse = fine.blurred(treatment.radius).blurred(treatment.radius);
    let surroundings = picture.blurred(width.min(height) / 12);
    let mut prepared = PreparedImage::prepare_from_bitmap(width, height, |x, y| {
        let at = y * width + x;
        let detail = fine.light[at] - coarse.light[at];
        fine.light[at] + treatment.sharpening * detail < surroundings.light[at] - MARGIN
    });
    let grids = prepared.detect_grids();
    let texts = grids.iter().filter_map(|grid| grid.decode().ok());
    texts.map(|(_, text)| text).collect()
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

    fn enlarged(&self, zoom: usize) -> Self {
        let (width, height) = (self.width * zoom, self.height * zoom);
        let light = |at| self.light[at / width / zoom * self.width + at % width / zoom];
        Picture {
            width,
            height,
            light: (0..width * height).map(light).collect(),
        }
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
