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

impl Subject {
    /// Whether the two are different characters, who can be named together.
    pub fn can_join(&self, other: &Subject) -> bool {
        let is_new = |id: &Id| !self.characters.contains(id);
        !self.characters.is_empty() && other.characters.first().is_some_and(is_new)
    }

    pub fn join(&mut self, other: &Subject) {
        self.name = format!("{}, {}", self.name.english, other.name.english).into();
        self.characters.extend(&other.characters);
    }
}

/// Lines that follow one another, about one subject at one time.
pub fn passages(lines: &[LogLine]) -> impl Iterator<Item = &[LogLine]> {
    lines.chunk_by(|one, next| one.time == next.time && one.who == next.who)
}

/// Tells once, with all their names, what happens alike to one character after another.
pub fn told_together(lines: &[LogLine]) -> Vec<LogLine> {
    let mut joined: Vec<(Subject, &[LogLine])> = Vec::new();
    for passage in passages(lines) {
        let who = &passage[0].who;
        let is_alike = |earlier: &[LogLine]| {
            let same = |(one, other): (&LogLine, &LogLine)| {
                one.time == other.time && one.event == other.event
            };
            earlier.len() == passage.len() && earlier.iter().zip(passage).all(same)
        };
        match joined.last_mut() {
            Some((all, earlier)) if all.can_join(who) && is_alike(earlier) => all.join(who),
            _ => joined.push((who.clone(), passage)),
        }
    }
    let retold = |(who, passage): (Subject, &[LogLine])| {
        Vec::from_iter(passage.iter().map(|line| LogLine {
            who: who.clone(),
            ..line.clone()
        }))
    };
    joined.into_iter().flat_map(retold).collect()
}

impl LogEntry {
    pub fn events(&self) -> impl Iterator<Item = &Event> {
        self.lines.iter().map(|line| &line.event)
    }
}
