//! A parcel in the fragment of an address, which no server ever sees.

use super::json::{MOST_BYTES, MOST_MEGABYTES};
use crate::refusal::Refusal;
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;

const MARKER: &str = "#/import?data=";

/// To be added to the app's own address.
pub fn fragment(json: &str) -> String {
    let mut bytes = compress_to_vec_zlib(json.as_bytes(), 9);
    // In whole groups, so that words that follow the link in a message cannot change its last byte.
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    [MARKER, &URL_SAFE_NO_PAD.encode(bytes)].concat()
}

/// The JSON in a link. Mail programs wrap, quote and escape a link, and people paste the message around it.
pub fn contents(message: &str) -> Result<String, Refusal> {
    let unwrapped = percent_decode_str(message).filter(|byte| byte.is_ascii_graphic() && *byte != b'>');
    let unwrapped: String = unwrapped.map(char::from).collect();
    let (_, data) = unwrapped.split_once(MARKER).ok_or_else(|| refusal!(NotOurs))?;
    let mut letters: Vec<u8> =
        data.bytes().filter(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).collect();
    letters.truncate(letters.len() / 4 * 4);
    let bytes = URL_SAFE_NO_PAD.decode(letters).map_err(|_| refusal!(BrokenLink))?;
    match decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES) {
        Ok(json) => String::from_utf8(json).map_err(|_| refusal!(BrokenLink)),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(refusal!(TooLarge, MOST_MEGABYTES)),
        Err(_) => Err(refusal!(BrokenLink)),
    }
}
