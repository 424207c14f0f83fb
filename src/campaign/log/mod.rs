//! A campaign's log. Nothing leaves it unless the user asks.

pub mod entry;
pub mod event;
pub mod page;

use entry::LogEntry;
use page::Page;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// So many open pages are closed as one, since a longer text compresses better.
const PAGES_CLOSED_TOGETHER: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Log {
    /// Oldest first.
    pub pages: Vec<Arc<Page>>,
}

impl Log {
    /// Oldest first. A closed page is read only when the iterator reaches it.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = &Arc<LogEntry>> {
        self.pages.iter().flat_map(|page| page.entries())
    }

    pub fn lines(&self) -> u64 {
        self.pages.iter().map(|page| page.lines()).sum()
    }

    pub fn last_step(&self) -> u64 {
        self.pages.last().map_or(0, |page| page.steps().1)
    }

    pub fn record(&mut self, entry: Arc<LogEntry>) {
        if let Some(page) = self.pages.last_mut().filter(|page| !page.is_full()) {
            *page = Arc::new(Page::Open([page.entries(), &[entry]].concat()));
            return;
        }
        // The page before the new one stays open, so that undo seldom has to
        // rewrite a closed one.
        let open = self
            .pages
            .iter()
            .rev()
            .take_while(|page| page.is_open())
            .count();
        if open > PAGES_CLOSED_TOGETHER {
            let old = self.pages.len() - open..self.pages.len() - 1;
            let entries = self.pages[old.clone()]
                .iter()
                .flat_map(|page| page.entries())
                .cloned()
                .collect();
            self.pages.splice(old, [Arc::new(Page::closed(entries))]);
        }
        self.pages.push(Arc::new(Page::Open(vec![entry])));
    }

    pub fn mark(&mut self, step: u64, undone: bool) {
        let Some(page) = self.pages.iter_mut().rfind(|page| page.steps().0 <= step) else {
            return;
        };
        let mut entries = page.entries().to_vec();
        if let Some(entry) = entries.iter_mut().rfind(|entry| entry.step == step) {
            Arc::make_mut(entry).undone = undone;
            *page = Arc::new(page.with_entries(entries));
        }
    }

    /// The oldest entries, as far as they make up no more than half of the lines.
    pub fn older_half(&self) -> Stretch {
        let (most, mut half) = (self.lines() / 2, Stretch::default());
        for page in &self.pages {
            // This spares the reading of every closed page but one.
            if half.lines + page.lines() <= most {
                (half.through, half.lines) = (page.steps().1, half.lines + page.lines());
                continue;
            }
            for entry in page.entries() {
                let lines = half.lines + entry.lines.len() as u64;
                if lines > most {
                    break;
                }
                (half.through, half.lines) = (entry.step, lines);
            }
            break;
        }
        half
    }

    pub fn forget_through(&mut self, step: u64) {
        self.pages.retain(|page| page.steps().1 > step);
        if let Some(page) = self.pages.first_mut().filter(|page| page.steps().0 <= step) {
            let later = page.entries().iter().filter(|entry| entry.step > step);
            *page = Arc::new(page.with_entries(later.cloned().collect()));
        }
    }
}

/// The start of a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Stretch {
    /// The step of its last entry.
    pub through: u64,
    pub lines: u64,
}
