//! Exporting everything, and keeping count of what has happened since.

use super::game::{Game, use_game};
use crate::app::platform::{files, storage};
use leptos::prelude::*;
use six_twenties::campaign::log::event::Event;
use six_twenties::formats::export::Export;
use six_twenties::units::Span;

const AN_EVENINGS_CHANGES: i64 = 40;

// The numbers that this device remembers.
const BACKUP_TIME: &str = "backup-time";
const BACKUP_STEP: &str = "backup-step";
const REMINDED_STEP: &str = "reminded-step";

#[derive(Clone, Copy)]
pub struct Backups {
    game: Game,
    /// The step of a backup that has left the app, until the user says whether
    /// it arrived. A browser does not tell a page what became of a download.
    pub unconfirmed: RwSignal<Option<i64>>,
    remembered: Trigger,
}

pub(super) fn provide() {
    provide_context(Backups {
        game: use_game(),
        unconfirmed: RwSignal::new(None),
        remembered: Trigger::new(),
    });
}

pub fn use_backups() -> Backups {
    expect_context()
}

/// Exporting.
impl Backups {
    pub fn everything(self) -> String {
        Export::Backup(untrack(|| self.game.save())).write()
    }

    pub fn file_stem() -> String {
        format!("six-twenties-{}", files::today())
    }

    pub fn export(self) {
        files::download(&format!("{}.json", Self::file_stem()), &self.everything());
        self.unconfirmed.set(Some(self.latest_step()));
    }

    /// Exports after a crash, when nothing can be drawn any more.
    pub fn rescue(self) {
        files::download("six-twenties-rescued.json", &self.everything());
    }
}

/// Keeping count.
impl Backups {
    pub fn latest_step(self) -> i64 {
        self.game.save().last_step() as i64
    }

    /// How many changes are in no backup.
    pub fn changes(self) -> i64 {
        self.changes_since(BACKUP_STEP)
    }

    pub fn is_due(self) -> bool {
        self.unconfirmed.get().is_none() && self.changes_since(REMINDED_STEP) >= AN_EVENINGS_CHANGES
    }

    pub fn age(self) -> String {
        match self
            .recall(BACKUP_TIME)
            .map(|then| Span((files::now() as i64).saturating_sub(then)))
        {
            None => t!(shell.no_backup_yet),
            Some(age) if age < Span::MINUTE => t!(shell.last_backup),
            Some(age) => t!(shell.last_backup_age_ago, age = age - age % Span::MINUTE),
        }
    }

    pub fn remind_later(self) {
        self.remember(REMINDED_STEP, self.latest_step());
    }

    pub fn mark_as_safe(self, step: i64) {
        self.unconfirmed.set(None);
        self.remember(BACKUP_TIME, files::now() as i64);
        self.remember(BACKUP_STEP, step);
        self.remember(REMINDED_STEP, step);
    }

    /// What is here now came from a backup, unless something that it replaced is
    /// in the bin.
    pub fn mark_as_restored(self) {
        let save = self.game.save();
        let latest = save.campaign.log.entries().next_back();
        if latest.is_some_and(|entry| entry.events().eq([&Event::Imported])) {
            self.remember(BACKUP_STEP, self.latest_step());
            self.remember(REMINDED_STEP, self.latest_step());
        }
    }

    /// Undoing an import brings back another log, whose steps may be fewer.
    fn changes_since(self, mark: &str) -> i64 {
        let latest = self.latest_step();
        latest
            - self
                .recall(mark)
                .filter(|step| (0..=latest).contains(step))
                .unwrap_or(0)
    }

    /// It is read from storage each time, since another tab may have backed up.
    fn recall(self, name: &str) -> Option<i64> {
        self.remembered.track();
        storage::recall(name)?.parse().ok()
    }

    fn remember(self, name: &str, number: i64) {
        storage::remember(name, &number.to_string());
        self.remembered.notify();
    }
}
