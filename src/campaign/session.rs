//! Runs commands against the save, and keeps the snapshots that undo them.

use super::Save;
use super::commands::Command;
use super::log::Entry;
use super::play::{Done, Play};
use crate::content::pack::Pack;
use crate::dice::Cup;
use crate::words::Language;
use std::rc::Rc;

const UNDO_STEPS: usize = 100;

/// A command with its dice. If it stops for a roll, give the cup an answer and try it again.
#[derive(Clone)]
pub struct Attempt {
    pub command: Command,
    pub cup: Cup,
    pub overruled: bool,
    pub language: Language,
    /// The shipped packs, as far as they have loaded.
    pub packs: Vec<Rc<Pack>>,
}

impl Attempt {
    pub fn new(command: Command, cup: Cup) -> Self {
        Attempt { command, cup, overruled: false, language: Language::English, packs: Vec::new() }
    }
}

struct Snapshot {
    save: Rc<Save>,
    entry: Rc<Entry>,
    /// The command brought a log of its own, so the log goes back with the rest.
    with_log: bool,
}

#[derive(Default)]
pub struct Session {
    pub save: Rc<Save>,
    past: Vec<Snapshot>,
    future: Vec<Snapshot>,
}

impl Session {
    pub fn new(save: Save) -> Self {
        Self::sharing(Rc::new(save))
    }

    pub fn sharing(save: Rc<Save>) -> Self {
        Session { save, ..Session::default() }
    }

    /// What the attempt would leave, and its entry in the log. Nothing is changed.
    pub fn preview(&self, attempt: &Attempt) -> Done<(Save, Rc<Entry>)> {
        let mut save = (*self.save).clone();
        let mut play = Play {
            rules: save.campaign.rules.clone(),
            library: save.library(&attempt.packs),
            language: attempt.language,
            cup: attempt.cup.clone(),
            now: save.campaign.time,
            who: Default::default(),
            overruled: attempt.overruled,
            events: Vec::new(),
        };
        attempt.command.apply(&mut save, &mut play)?;
        // Whatever is reached here must load again, so it passes the checks that an import does.
        save.check_since(&self.save)?;
        let entry = save.log.record(save.campaign.id, play.events);
        Ok((save, entry))
    }

    pub fn run(&mut self, attempt: &Attempt) -> Done<Rc<Entry>> {
        let (save, entry) = self.preview(attempt)?;
        let before = std::mem::replace(&mut self.save, Rc::new(save));
        if self.past.len() == UNDO_STEPS {
            self.past.remove(0);
        }
        self.past.push(Snapshot { save: before, entry: entry.clone(), with_log: attempt.command.replaces_log() });
        self.future.clear();
        Ok(entry)
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) -> Option<Rc<Entry>> {
        step(&mut self.save, &mut self.past, &mut self.future, true)
    }

    pub fn redo(&mut self) -> Option<Rc<Entry>> {
        step(&mut self.save, &mut self.future, &mut self.past, false)
    }
}

fn step(save: &mut Rc<Save>, from: &mut Vec<Snapshot>, to: &mut Vec<Snapshot>, undone: bool) -> Option<Rc<Entry>> {
    let mut snapshot = from.pop()?;
    std::mem::swap(save, &mut snapshot.save);
    if !snapshot.with_log {
        let log = &mut Rc::make_mut(save).log;
        *log = snapshot.save.log.clone();
        log.mark(snapshot.entry.step, undone);
    }
    let entry = Rc::new(Entry { undone, ..(*snapshot.entry).clone() });
    to.push(snapshot);
    Some(entry)
}
