//! Backups, imports and sharing.

mod backup;
mod import;
mod offer;
mod sending;

pub use backup::{BackupCard, BackupQuestion};
pub use import::{ImportWays, read_import, use_preview};
pub use offer::ImportOffer;
pub use sending::{copy, report_unsent};
