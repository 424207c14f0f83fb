//! Backups, imports and sharing.
