//! Compressed text, as text: zlib in base64url without padding.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

/// The limit on any one text that the app reads.
pub const MOST_MEGABYTES: usize = 100;
pub const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnpackError {
    Garbled,
    TooLarge,
}

pub fn pack(text: &str) -> String {
    let mut bytes = compress_to_vec_zlib(text.as_bytes(), 6);
    // In whole groups, so that words that follow a link in a message cannot
    // change its last byte.
    bytes.resize(bytes.len().next_multiple_of(3), 0);
    URL_SAFE_NO_PAD.encode(bytes)
}

pub fn unpack(packed: &str) -> Result<String, UnpackError> {
    let bytes = URL_SAFE_NO_PAD
        .decode(packed)
        .map_err(|_| UnpackError::Garbled)?;
    match decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES) {
        Ok(text) => String::from_utf8(text).map_err(|_| UnpackError::Garbled),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(UnpackError::TooLarge),
        Err(_) => Err(UnpackError::Garbled),
    }
}
