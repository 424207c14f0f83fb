//! An export in the fragment of an address, which no server ever sees.

use super::envelope::ImportError;
use super::short_link;
use crate::content::library::Library;
use crate::units::packing;
use percent_encoding::percent_decode_str;
use std::collections::BTreeSet;

pub(super) const MARKER: &str = "#/import?data=";
/// What a part of a [loop](super::code_loop) has in its place.
pub(super) const PART_MARKER: &str = "#/import?part=";

/// To be added to the app's own address. It holds the whole file.
pub fn fragment(json: &str) -> String {
    [MARKER, &packing::pack(json)].concat()
}

/// The same, leaving out what the shipped packs have if that is shorter.
pub fn short_fragment(json: &str, library: &Library) -> String {
    let whole = packing::pack(json);
    let short = short_link::pack(json, library).filter(|short| short.len() < whole.len());
    [MARKER, &short.unwrap_or(whole)].concat()
}

/// The ids of the shipped packs that must be loaded before a link is read.
pub fn packs_needed(message: &str) -> BTreeSet<String> {
    match data(message) {
        Ok(data) if short_link::is_short(&data) => short_link::packs(&data),
        _ => BTreeSet::new(),
    }
}

/// The JSON in a link.
pub fn contents(message: &str, library: &Library) -> Result<String, ImportError> {
    let data = data(message)?;
    if short_link::is_short(&data) {
        short_link::unpack(&data, library)
    } else {
        Ok(packing::unpack(&data)?)
    }
}

/// Mail programs wrap, quote and escape a link, and people paste the message
/// around it.
fn data(message: &str) -> Result<String, ImportError> {
    let unwrapped =
        percent_decode_str(message).filter(|byte| byte.is_ascii_graphic() && *byte != b'>');
    let unwrapped: String = unwrapped.map(char::from).collect();
    let Some((_, data)) = unwrapped.split_once(MARKER) else {
        return Err(if unwrapped.contains(PART_MARKER) {
            ImportError::PartOfALoop
        } else {
            ImportError::NotOurs
        });
    };
    let mut letters: String = data
        .chars()
        .filter(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter))
        .collect();
    letters.truncate(letters.len() / 4 * 4);
    Ok(letters)
}
