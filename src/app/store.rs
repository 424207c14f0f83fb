//! One state and one dispatch: a tap becomes a command, the core applies it, and the result is stored, then drawn.

use super::browser::{offline, page, shelf::Local};
use super::prelude::*;
use super::{device, dialog, packs};
use six_twenties::campaign::log::Entry;
use six_twenties::campaign::play::{Halt, Request};
use six_twenties::campaign::session::{Attempt, Session};
use six_twenties::campaign::{Campaign, Save};
use six_twenties::dice::{Answer, Asking, Cup};
use six_twenties::refusal::{Cause, refusal};
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::save::storage::{Shelf, Status, Storage};
use std::cell::RefCell;

/// What the screens see of the store.
#[derive(Default)]
pub struct State {
    pub save: Rc<Save>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub fault: Option<Status>,
    pub damaged: bool,
}

/// The latest news, shown at the foot of the screen.
#[derive(Clone)]
pub enum Slip {
    /// With the command, if it is one that a player often repeats.
    Entry(Rc<Entry>, Option<Command>),
    Note(Text),
    /// With the attempt that would overrule it, if the referee may.
    Refusal(Text, Option<Box<Pending>>),
}

#[derive(Clone)]
pub struct Pending {
    attempt: Attempt,
    /// A field was edited, so there is no news to show.
    quiet: bool,
    keeps_dialog: bool,
    then: Option<fn()>,
}

signal!(pub state: Rc<State> = Rc::default());
signal!(pub slip: Option<Slip> = None);
signal!(pub waiting: Option<Rc<(Request, Pending)>> = None);

thread_local! {
    static STORE: RefCell<(Session, Storage)> = {
        let (storage, save) = Storage::open(Local::open().map(|shelf| Box::new(shelf) as Box<dyn Shelf>));
        RefCell::new((Session::new(save), storage))
    };
}

fn with_store(work: &mut dyn FnMut(&mut Session, &mut Storage)) {
    STORE.with_borrow_mut(|(session, storage)| {
        work(session, storage);
        if !session.save.log.pages.is_empty() {
            offline::ask_to_persist();
        }
        state().set(Rc::new(State {
            save: session.save.clone(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            fault: Some(storage.status).filter(|status| *status != Status::Saved),
            damaged: !storage.damaged.is_empty(),
        }));
    });
}

pub fn start() {
    with_store(&mut |_, _| {});
    for event in ["storage", "visibilitychange", "pageshow"] {
        page::on_window(event, || {
            catch_up();
        });
    }
}

pub fn save() -> Rc<Save> {
    state().get().save.clone()
}

pub struct Playing(Rc<Save>);

impl std::ops::Deref for Playing {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        &self.0.campaign
    }
}

pub fn campaign() -> Playing {
    Playing(save())
}

pub fn rules() -> Rc<HouseRules> {
    campaign().rules.clone()
}

/// Takes in what another tab has saved, and says whether there was any.
fn catch_up() -> bool {
    let mut newer = None;
    let unchanged = STORE.with_borrow_mut(|(_, storage)| {
        let before = (storage.status, storage.damaged.len());
        newer = storage.refresh();
        before == (storage.status, storage.damaged.len())
    });
    let stale = newer.is_some();
    if stale || !unchanged {
        // The old snapshots go too: undoing to one would wipe out the other tab's work.
        with_store(&mut |session, _| newer.take().into_iter().for_each(|save| *session = Session::new(save)));
    }
    if stale {
        dialog::close();
        waiting().set(None);
        slip().set(None);
    }
    stale
}

fn is_current() -> bool {
    let stale = catch_up();
    if stale {
        refuse(&refusal(Cause::ChangedElsewhere, &[]));
    }
    !stale
}

pub fn refuse(reason: &dyn Show) {
    slip().set(Some(Slip::Refusal(reason.show(), None)));
}

pub fn note(news: Text) {
    slip().set(Some(Slip::Note(news)));
}

pub fn seed() -> u64 {
    getrandom::u64().expect("every browser has crypto.getRandomValues")
}

fn pending(command: Command) -> Pending {
    let asking = if device::own_dice().get() { Asking::Always } else { Asking::WhenDue };
    let attempt = Attempt {
        language: device::language(),
        packs: packs::loaded(),
        ..Attempt::new(command, Cup::new(seed(), asking))
    };
    Pending { attempt, quiet: false, keeps_dialog: false, then: None }
}

pub fn act(command: Command) {
    pending(command).run();
}

pub fn act_then(command: Command, then: fn()) {
    Pending { then: Some(then), ..pending(command) }.run();
}

/// Acts with the first die already rolled on the table.
pub fn act_on_face(command: Command, face: i64) {
    let mut pending = pending(command);
    pending.attempt.cup = pending.attempt.cup.showing(face);
    pending.run();
}

pub fn write(command: Command) {
    Pending { quiet: true, keeps_dialog: true, ..pending(command) }.run();
}

pub fn act_here(command: Command) {
    Pending { keeps_dialog: true, ..pending(command) }.run();
}

impl Pending {
    pub fn answer(mut self, answer: Answer) {
        self.attempt.cup.answer(answer);
        self.run();
    }

    pub fn run(mut self) {
        if !is_current() {
            return;
        }
        let mut outcome = None;
        with_store(&mut |session, storage| {
            outcome = Some(session.run(&self.attempt).inspect(|_| storage.store(&mut session.save)));
        });
        match outcome {
            Some(Ok(entry)) => {
                waiting().set(None);
                let again = Some(self.attempt.command).filter(|command| command.repeats());
                slip().set((!self.quiet).then_some(Slip::Entry(entry, again)));
                if !self.keeps_dialog {
                    dialog::close();
                }
                self.then.inspect(|then| then());
            }
            Some(Err(Halt::Needs(request))) => {
                slip().set(None);
                waiting().set(Some(Rc::new((*request, self))));
            }
            Some(Err(Halt::Refused(refusal))) => {
                // After a face that the die does not have, the player gets another go.
                if refusal.cause != Cause::NotAFace {
                    waiting().set(None);
                }
                (self.attempt.overruled, self.quiet) = (true, false);
                slip().set(Some(Slip::Refusal(refusal.show(), refusal.can_overrule.then(|| Box::new(self)))));
            }
            None => {}
        }
    }
}

fn travel(step: fn(&mut Session) -> Option<Rc<Entry>>) {
    if is_current() {
        with_store(&mut |session, storage| {
            slip().set(step(session).map(|entry| Slip::Entry(entry, None)));
            storage.store(&mut session.save);
        });
    }
}

pub fn undo() {
    travel(Session::undo);
}

pub fn redo() {
    travel(Session::redo);
}

pub fn damaged_text() -> String {
    STORE.with_borrow(|(_, storage)| storage.damaged_text())
}

pub fn discard_damaged() {
    with_store(&mut |_, storage| storage.discard_damaged());
}
