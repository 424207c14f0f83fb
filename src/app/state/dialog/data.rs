//! The dialogs of backups, imports and sharing.

#[derive(Clone)]
pub enum DataDialog {}
