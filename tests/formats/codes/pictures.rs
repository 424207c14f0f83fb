use super::SITE;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use six_twenties::formats::code_loop::code;
use six_twenties::formats::scan::{self, Picture};

const SIDE: usize = 720;

#[derive(Clone, Copy, Debug)]
struct Shot {
    degrees: f32,
    /// How much nearer one edge is than the middle.
    lean: f32,
    /// The standard deviation of the blur, in pixels.
    blur: f32,
}

fn text(length: usize, dice: &mut Pcg64) -> String {
    let letters = (SITE.len()..length).map(|_| char::from(dice.random_range(b'a'..=b'z')));
    SITE.chars().chain(letters).collect()
}

fn smeared(light: &[f32], step: usize, deviation: f32) -> Vec<f32> {
    let reach = (deviation * 3.0) as isize;
    let weight = |by: isize| (-0.5 * (by as f32 / deviation).powi(2)).exp();
    let total: f32 = (-reach..=reach).map(weight).sum();
    let mut smeared = vec![0.0; light.len()];
    for by in -reach..=reach {
        let shift = (by * step as isize).rem_euclid(light.len() as isize) as usize;
        let share = weight(by) / total;
        for (sum, pixel) in smeared.iter_mut().zip(light[shift..].iter().chain(light)) {
            *sum += share * pixel;
        }
    }
    smeared
}

/// A screen that is 480 pixels wide, unevenly lit and grainy, on a grey table.
fn photograph(text: &str, shot: Shot, dice: &mut Pcg64) -> Picture {
    let code = code(text).unwrap();
    let (sin, cos) = shot.degrees.to_radians().sin_cos();
    let squares = (code.size() + 8) as f32;
    let light = |at: usize| {
        let [x, y] = [at % SIDE, at / SIDE].map(|each| (each as f32 - SIDE as f32 / 2.0) / 240.0);
        let depth = 1.0 + shot.lean * y;
        let spot = [x * cos + y * sin, y * cos - x * sin].map(|each| each / depth);
        let [column, row] = spot.map(|each| ((each + 1.0) / 2.0 * squares).floor() as i32 - 4);
        if spot.iter().any(|each| each.abs() > 1.0) {
            110.0
        } else if code.get_module(column, row) {
            45.0
        } else {
            200.0 + 20.0 * x
        }
    };
    let sharp = Vec::from_iter((0..SIDE * SIDE).map(light));
    let blurred = smeared(&smeared(&sharp, 1, shot.blur), SIDE, shot.blur);
    let pixels = blurred.into_iter().flat_map(|light| {
        let grey = (light + dice.random_range(-6.0..6.0)) as u8;
        [grey, grey, grey, 255]
    });
    Picture::from_rgba(SIDE, &Vec::from_iter(pixels)).unwrap()
}

#[test]
fn blurred_and_tilted_codes_are_read() {
    let mut dice = Pcg64::seed_from_u64(620);
    let shots = [
        (0.0, 0.0, 0.5),
        (7.0, 0.03, 1.2),
        (-15.0, 0.06, 1.5),
        (33.0, 0.1, 1.2),
        (100.0, -0.08, 1.5),
        (190.0, 0.04, 2.2),
    ];
    let mut unread = Vec::new();
    // The densest code, and a part of a loop.
    for length in [800, 510] {
        for (degrees, lean, blur) in shots {
            let (text, shot) = (
                text(length, &mut dice),
                Shot {
                    degrees,
                    lean,
                    blur,
                },
            );
            let picture = photograph(&text, shot, &mut dice);
            if scan::read(&picture) != Some(text) {
                unread.push((length, shot));
            }
        }
    }
    assert!(unread.is_empty(), "{unread:?}");
}

#[test]
fn a_picture_of_nothing_has_no_text() {
    let mut dice = Pcg64::seed_from_u64(620);
    for width in [21, 64, 150] {
        let pixels = Vec::from_iter((0..width * 90 * 4).map(|_| dice.random::<u8>()));
        assert!(scan::read(&Picture::from_rgba(width, &pixels).unwrap()).is_none());
    }
    for width in [0, 20, 2_000] {
        assert!(Picture::from_rgba(width, &vec![0; 2_000 * 30 * 4]).is_none());
    }
}
