//! A page of the log. A closed one is kept compressed, and is not read until
//! someone turns to it.

use super::entry::{LogEntry, LogLine, Subject};
use super::event::Event;
use crate::units::{GameTime, json, packing};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// Only the last page is rewritten, so a tap stores little however long the log
/// is.
const LINES_ON_A_PAGE: u64 = 60;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Page {
    Open(Vec<Arc<LogEntry>>),
    Closed(ClosedPage),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ClosedPage {
    first_step: u64,
    last_step: u64,
    lines: u32,
    packed: String,
    #[serde(skip)]
    unpacked: OnceLock<Vec<Arc<LogEntry>>>,
}

impl PartialEq for ClosedPage {
    fn eq(&self, other: &Self) -> bool {
        self.packed == other.packed
    }
}

impl Eq for ClosedPage {}

impl Page {
    pub fn closed(entries: Vec<Arc<LogEntry>>) -> Self {
        let packed = packing::pack(&json::write(&entries));
        let open = Page::Open(entries);
        let (first_step, last_step) = open.steps();
        Page::Closed(ClosedPage {
            first_step,
            last_step,
            lines: open.lines() as u32,
            packed,
            unpacked: OnceLock::new(),
        })
    }

    pub fn is_open(&self) -> bool {
        matches!(self, Page::Open(_))
    }

    /// Whether the next entry begins a new page.
    pub fn is_full(&self) -> bool {
        !self.is_open() || self.lines() >= LINES_ON_A_PAGE
    }

    /// Of its first entry and its last.
    pub fn steps(&self) -> (u64, u64) {
        let step = |entry: Option<&Arc<LogEntry>>| entry.map_or(0, |entry| entry.step);
        match self {
            Page::Open(entries) => (step(entries.first()), step(entries.last())),
            Page::Closed(page) => (page.first_step, page.last_step),
        }
    }

    pub fn lines(&self) -> u64 {
        match self {
            Page::Open(entries) => entries.iter().map(|entry| entry.lines.len() as u64).sum(),
            Page::Closed(page) => page.lines.into(),
        }
    }

    /// A closed page that is damaged reads as one entry that says so.
    pub fn entries(&self) -> &[Arc<LogEntry>] {
        match self {
            Page::Open(entries) => entries,
            Page::Closed(page) => page
                .unpacked
                .get_or_init(|| page.unpack().unwrap_or_else(|| vec![page.apology()])),
        }
    }

    /// A page of the same sort with other entries.
    pub fn with_entries(&self, entries: Vec<Arc<LogEntry>>) -> Self {
        if self.is_open() {
            Page::Open(entries)
        } else {
            Page::closed(entries)
        }
    }
}

impl ClosedPage {
    fn unpack(&self) -> Option<Vec<Arc<LogEntry>>> {
        json::read(&packing::unpack(&self.packed).ok()?).ok()
    }

    fn apology(&self) -> Arc<LogEntry> {
        let event = Event::PageUnreadable {
            lines: self.lines.into(),
        };
        let line = LogLine {
            time: GameTime::default(),
            who: Subject::default(),
            event,
        };
        Arc::new(LogEntry {
            step: self.first_step,
            undone: false,
            lines: vec![line],
        })
    }
}
