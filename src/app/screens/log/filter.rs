//! Which entries of the log are wanted.

use crate::app::components::events::veiled;
use crate::app::prelude::*;
use six_twenties::campaign::log::entry::{LogEntry, LogLine};
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::units::fold;

#[derive(Clone, PartialEq)]
pub struct Filter {
    pub audience: Audience,
    pub subject: Option<Id>,
    /// Already folded.
    pub words: String,
}

impl Filter {
    /// The lines that are no secret.
    pub fn told<'a>(&self, entry: &'a LogEntry) -> impl Iterator<Item = &'a LogLine> {
        entry
            .lines
            .iter()
            .filter(|line| self.audience.is_told(&line.event))
    }

    pub fn admits(&self, entry: &LogEntry) -> bool {
        self.audience.sees_entry(entry)
            && self.told(entry).any(|line| {
                self.subject
                    .is_none_or(|id| line.who.characters.contains(&id))
                    && (self.words.is_empty()
                        || fold(&line_in_words(line, self.audience)).contains(&self.words))
            })
    }
}

pub fn line_in_words(line: &LogLine, audience: Audience) -> String {
    let sentence = veiled(line, audience).unwrap_or_else(|| text(&line.event));
    listed(&[text(&line.who.name), sentence], ": ")
}
