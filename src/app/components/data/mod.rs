//! Backups, imports and sharing.

mod arrival;
mod backup;
mod changes;
mod codes;
mod import;
mod merging;
mod offer;
mod scanner;
mod sending;

pub use arrival::Arrival;
pub use backup::{BackupCard, BackupQuestion};
pub use codes::ShareWays;
pub use import::{FilePicker, ImportWays};
pub use offer::ImportOffer;
pub use scanner::ScanButton;
pub use sending::copy;
