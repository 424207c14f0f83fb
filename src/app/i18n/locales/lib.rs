//! What leptos_i18n generates from `en.json` and `it.json`. It is a crate of its
//! own, so that it is not compiled again whenever a screen changes.

include!(concat!(env!("OUT_DIR"), "/i18n.rs"));

pub use i18n::Locale;

/// What the site must serve, as a JSON object of each file's name and contents.
pub const FILES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/files.json"));
