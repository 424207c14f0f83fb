//! The save format and its migrations, and its homes: files, links and the
//! browser's storage.

pub mod damage;
pub mod envelope;
pub mod export;
mod format_1;
#[cfg(test)]
mod schema;
pub mod share_link;
pub mod storage;
pub mod store;
