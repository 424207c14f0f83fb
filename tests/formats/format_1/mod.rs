//! What format 1 wrote must open whole in every later version. Never edit these
//! fixtures.

mod dice;
mod files;
mod log;
mod spoilt;
mod stored;

use crate::browser::read_backup;
use six_twenties::campaign::save::Save;
use std::sync::Arc;

/// Made by hand, to have every field.
pub const BACKUP: &str = include_str!("../../fixtures/format-1/backup.json");
const STORED: &str = include_str!("../../fixtures/format-1/local-storage.json");
/// Made by play, to have every kind of event.
const PLAYED: &str = include_str!("../../fixtures/format-1/played/backup.json");
const PLAYED_STORED: &str = include_str!("../../fixtures/format-1/played/local-storage.json");

fn played() -> Arc<Save> {
    read_backup(PLAYED)
}
