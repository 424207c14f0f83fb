//! The data of a short link: an export in which shipped entries go by reference.
//!
//! Its bytes are the number of this coding, two for the length of the body, the
//! body, and three that check it.

mod hashing;
mod numbers;
mod references;
mod squeeze;
#[cfg(test)]
mod tests;

use super::envelope::ImportError;
use crate::content::library::Library;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::Value;
use std::collections::BTreeSet;

pub use references::tags;

const CODING: u8 = 2;
/// The first letter while the coding is below 4. That of zlib is `e`.
const OPENING: char = 'A';

pub fn is_short(data: &str) -> bool {
    data.starts_with(OPENING)
}

/// None unless it would read back exactly.
pub fn pack(json: &str, library: &Library) -> Option<String> {
    if json.len() > squeeze::MOST_BYTES {
        return None;
    }
    let export: Value = serde_json::from_str(json).ok()?;
    let body = squeeze::squeeze(references::shorten(export.clone(), library)?)?;
    let length = u16::try_from(body.len()).ok()?.to_be_bytes();
    let mut bytes = [&[CODING][..], &length, &body, &check(&body)].concat();
    // In whole groups, so that words after a link cannot change its last byte.
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    let data = URL_SAFE_NO_PAD.encode(bytes);
    (references::restore(open(&data).ok()?, library).ok()? == export).then_some(data)
}

pub fn unpack(data: &str, library: &Library) -> Result<String, ImportError> {
    Ok(references::restore(open(data)?, library)?.to_string())
}

/// The ids of the packs that [`unpack`] looks in.
pub fn packs(data: &str) -> BTreeSet<String> {
    open(data).map_or_else(|_| BTreeSet::new(), |short| references::packs(&short))
}

fn check(body: &[u8]) -> [u8; 3] {
    let [first, second, third, ..] = hashing::hash(body).to_be_bytes();
    [first, second, third]
}

fn open(data: &str) -> Result<Value, ImportError> {
    match URL_SAFE_NO_PAD.decode(data).unwrap_or_default().as_slice() {
        [CODING, high, low, rest @ ..] => rest
            .split_at_checked(u16::from_be_bytes([*high, *low]).into())
            .filter(|(body, after)| after.starts_with(&check(body)))
            .and_then(|(body, _)| squeeze::unsqueeze(body))
            .ok_or(ImportError::BrokenLink),
        [coding, ..] if *coding > CODING => Err(ImportError::NewerFormat {
            format: (*coding).into(),
        }),
        _ => Err(ImportError::BrokenLink),
    }
}
