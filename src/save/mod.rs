//! The save format, and its two homes: files and the browser's storage.

pub mod json;
pub mod parcel;
mod parts;

pub mod share_link;
pub mod storage;

/// Raise this, and add a migration, whenever an older app could not read what is written.
pub const FORMAT: i64 = 1;
