//! The save in play, with the snapshots that undo and redo go back to.

use super::apply::{Attempt, apply};
use super::context::Halt;
use crate::campaign::log::entry::LogEntry;
use crate::campaign::save::Save;
use crate::units::Id;
use std::sync::Arc;

const UNDO_STEPS: usize = 100;

#[derive(Clone)]
struct Snapshot {
    save: Arc<Save>,
    entry: Arc<LogEntry>,
    /// The campaign whose log has the entry.
    campaign: Id,
    /// The logs go back with the rest.
    with_logs: bool,
}

#[derive(Clone, Default)]
pub struct Session {
    save: Arc<Save>,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
}

impl Session {
    pub fn new(save: Save) -> Self {
        Session {
            save: Arc::new(save),
            ..Session::default()
        }
    }

    pub fn save(&self) -> &Arc<Save> {
        &self.save
    }

    /// Applies the attempt, and gives its entry in the log.
    pub fn run(&mut self, attempt: &Attempt) -> Result<Arc<LogEntry>, Halt> {
        let (mut save, lines) = apply(&self.save, attempt)?;
        let step = save
            .last_step()
            .max(self.save.last_step())
            .saturating_add(1);
        let entry = Arc::new(LogEntry {
            step,
            undone: false,
            lines,
        });
        save.campaign.log.record(entry.clone());
        if self.past.len() == UNDO_STEPS {
            self.past.remove(0);
        }
        self.past.push(Snapshot {
            entry: entry.clone(),
            campaign: save.campaign.id,
            with_logs: attempt.command.rewrites_log(),
            save: std::mem::replace(&mut self.save, Arc::new(save)),
        });
        self.future.clear();
        Ok(entry)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> Option<Arc<LogEntry>> {
        let mut snapshot = self.past.pop()?;
        let entry = self.swap(&mut snapshot, true);
        self.future.push(snapshot);
        Some(entry)
    }

    pub fn redo(&mut self) -> Option<Arc<LogEntry>> {
        let mut snapshot = self.future.pop()?;
        let entry = self.swap(&mut snapshot, false);
        self.past.push(snapshot);
        Some(entry)
    }

    /// What was undone stays in the log, struck out.
    fn swap(&mut self, snapshot: &mut Snapshot, undone: bool) -> Arc<LogEntry> {
        std::mem::swap(&mut self.save, &mut snapshot.save);
        for campaign in Arc::make_mut(&mut self.save).campaigns_mut() {
            if let Some(later) = snapshot
                .save
                .campaign_with(campaign.id)
                .filter(|_| !snapshot.with_logs)
            {
                campaign.log = later.log.clone();
            }
            if campaign.id == snapshot.campaign {
                campaign.log.mark(snapshot.entry.step, undone);
            }
        }
        Arc::new(LogEntry {
            undone,
            ..LogEntry::clone(&snapshot.entry)
        })
    }
}
