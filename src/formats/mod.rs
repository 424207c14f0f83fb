//! The save format and its migrations, and its homes: files, links and the
//! browser's storage.

pub mod code_loop;
pub mod damage;
pub mod envelope;
pub mod exchange;
pub mod export;
mod format_1;
pub mod foundry;
pub mod paste;
pub mod scan;
#[cfg(test)]
mod schema;
pub mod share_link;
pub mod short_link;
pub mod stat_blocks;
pub mod storage;
pub mod store;
pub mod table;

use crate::units::Id;

/// A number for an id that must come out the same on every tab and device.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0, |sum, byte| {
        (sum * 257 + u64::from(byte)) % (Id::LIMIT - 59)
    })
}
