//! The lines of the log, in one entry for each command.

use super::event::Event;
use crate::units::json::is_default;
use crate::units::{GameTime, Id, Words};
use serde::{Deserialize, Serialize};

/// Whom a line is about.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subject {
    /// As it was at the time.
    pub name: Words,
    /// None for a monster, or for the table as a whole.
    pub characters: Vec<Id>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogLine {
    pub time: GameTime,
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Subject,
    pub event: Event,
}

/// All that one command did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LogEntry {
    /// Counts the commands of the whole save.
    pub step: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone: bool,
    pub lines: Vec<LogLine>,
}

impl From<Words> for Subject {
    fn from(name: Words) -> Self {
        Subject {
            name,
            characters: Vec::new(),
        }
    }
}

impl LogEntry {
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.lines.iter().map(|line| &line.event)
    }
}
