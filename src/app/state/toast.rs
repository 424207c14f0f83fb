//! The latest news, shown until it is dismissed or the next comes.

use crate::app::i18n::InWords;
use crate::app::platform::page;
use leptos::prelude::*;
use six_twenties::campaign::log::entry::LogEntry;
use six_twenties::engine::Command;
use std::sync::Arc;

#[derive(Clone)]
pub enum Toast {
    Entry {
        entry: Arc<LogEntry>,
        /// The command, if it is one that a player often repeats.
        again: Option<Command>,
    },
    Note(String),
    Refusal {
        reason: String,
        /// Runs the command all the same, if the referee may.
        overrule: Option<Arc<dyn Fn() + Send + Sync>>,
    },
}

#[derive(Clone, Copy)]
pub struct Toasts {
    pub latest: RwSignal<Option<Toast>>,
}

pub(super) fn provide() {
    provide_context(Toasts {
        latest: RwSignal::new(None),
    });
}

pub fn use_toasts() -> Toasts {
    expect_context()
}

impl Toasts {
    pub fn show(self, toast: Toast) {
        self.latest.set(Some(toast));
    }

    pub fn note(self, news: String) {
        self.show(Toast::Note(news));
    }

    pub fn refuse(self, reason: &dyn InWords) {
        self.show(Toast::Refusal {
            reason: reason.in_words(),
            overrule: None,
        });
    }

    /// Goes to a field that holds refused text, and gives the reason again. Says
    /// whether there is one.
    pub fn point_out_refused_field(self) -> bool {
        page::focus_refused_field()
            .inspect(|reason| self.refuse(reason))
            .is_some()
    }

    pub fn dismiss(self) {
        self.latest.set(None);
    }

    pub fn dismiss_refusal(self) {
        if matches!(*self.latest.read_untracked(), Some(Toast::Refusal { .. })) {
            self.dismiss();
        }
    }
}
