//! An export in the fragment of an address, which no server ever sees.

use super::envelope::ImportError;
use crate::units::packing;
use percent_encoding::percent_decode_str;

const MARKER: &str = "#/import?data=";

/// To be added to the app's own address.
pub fn fragment(json: &str) -> String {
    [MARKER, &packing::pack(json)].concat()
}

/// The JSON in a link. Mail programs wrap, quote and escape a link, and people
/// paste the message around it.
pub fn contents(message: &str) -> Result<String, ImportError> {
    let unwrapped =
        percent_decode_str(message).filter(|byte| byte.is_ascii_graphic() && *byte != b'>');
    let unwrapped: String = unwrapped.map(char::from).collect();
    let (_, data) = unwrapped.split_once(MARKER).ok_or(ImportError::NotOurs)?;
    let mut letters: String = data
        .chars()
        .filter(|letter| letter.is_ascii_alphanumeric() || "-_".contains(*letter))
        .collect();
    letters.truncate(letters.len() / 4 * 4);
    Ok(packing::unpack(&letters)?)
}
