//! A link as QR codes: one if it fits, or else a loop of them, shown in turn.
//!
//! Each part of a loop is an address that ends `#/import?part=LOOP.3.7.DATA`.
//! `LOOP` is a hash of all the data, which tells loops apart and checks the whole.

use super::fingerprint;
use super::share_link::{MARKER, PART_MARKER};
use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use std::collections::BTreeMap;

/// Phones struggle with anything denser.
const LARGEST: u8 = 20;
/// The bytes that a code of that version holds.
const LONGEST_TEXT: usize = 858;
/// A part is seen only for a moment, so it is coarser than a lone code.
const PART_LETTERS: usize = 440;
pub const MOST_PARTS: usize = 500;

/// None if the text would need a version above 20.
pub fn code(text: &str) -> Option<QrCode> {
    let segments = [QrSegment::make_bytes(text.as_bytes())];
    QrCode::encode_segments_advanced(
        &segments,
        QrCodeEcc::Low,
        Version::MIN,
        Version::new(LARGEST),
        None,
        true,
    )
    .ok()
}

/// The text of each code for a share link. None if there would be too many.
pub fn texts(link: &str) -> Option<Vec<String>> {
    if link.len() <= LONGEST_TEXT {
        return Some(vec![link.into()]);
    }
    let (site, data) = link.split_once(MARKER)?;
    let (id, count) = (fingerprint(data), data.len().div_ceil(PART_LETTERS));
    if !(1..=MOST_PARTS).contains(&count) {
        return None;
    }
    // The site is there only for a camera app, so one that is too long is left out.
    let site = if site.len() < PART_LETTERS / 2 {
        site
    } else {
        ""
    };
    let text = |place: usize| {
        let letters = data.get(data.len() * place / count..data.len() * (place + 1) / count)?;
        let number = place + 1;
        Some(format!(
            "{site}{PART_MARKER}{id:x}.{number}.{count}.{letters}"
        ))
    };
    (0..count).map(text).collect()
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gathered {
    /// The text of a lone code, or the link that a whole loop makes.
    Whole(String),
    Partly {
        have: usize,
        of: usize,
    },
    /// A part that is malformed, or the last of some that do not add up.
    Spoilt,
}

/// The parts seen so far, of each loop apart.
#[derive(Default)]
pub struct Gathering {
    loops: BTreeMap<(u64, usize), BTreeMap<usize, String>>,
}

impl Gathering {
    /// Takes the text of any code, in any order and any number of times.
    pub fn add(&mut self, text: &str) -> Gathered {
        match text.split_once(PART_MARKER) {
            Some((_, part)) => self.add_part(part).unwrap_or(Gathered::Spoilt),
            None => Gathered::Whole(text.into()),
        }
    }

    fn add_part(&mut self, part: &str) -> Option<Gathered> {
        let mut fields = part.splitn(4, '.');
        let id = u64::from_str_radix(fields.next()?, 16).ok()?;
        let (number, of) = (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
        let letters = fields.next()?;
        if !(1..=of).contains(&number) || of > MOST_PARTS {
            return None;
        }
        let parts = self.loops.entry((id, of)).or_default();
        parts.insert(number, letters.into());
        let have = parts.len();
        if have < of {
            return Some(Gathered::Partly { have, of });
        }
        let data = String::from_iter(self.loops.remove(&(id, of))?.into_values());
        (fingerprint(&data) == id).then(|| Gathered::Whole([MARKER, &data].concat()))
    }
}
