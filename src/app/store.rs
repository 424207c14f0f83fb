//! One state and one dispatch: a tap becomes a command, the core applies it, and the result is stored, then drawn.

use super::browser::{offline, page, storage::Local};
use super::prelude::*;
use super::{device, dialog, packs};
use six_twenties::campaign::log::entry::LogEntry;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::state::Campaign;
use six_twenties::dice::{Answer, Asking, DiceError, DiceSource};
use six_twenties::engine::{Attempt, Halt, Request, Session};
use six_twenties::formats::damage::Damage;
use six_twenties::formats::export;
use six_twenties::formats::storage::{Status, Storage};
use six_twenties::formats::store::KeyValueStore;
use six_twenties::rules::house_rules::HouseRules;
use std::cell::RefCell;

/// What the screens see of the store.
#[derive(Default)]
pub struct State {
    pub save: Arc<Save>,
    pub can_undo: bool,
    pub can_redo: bool,
    pub fault: Option<Status>,
    pub damage: Damage,
    pub percent_used: usize,
}

/// The latest news, shown at the foot of the screen.
#[derive(Clone)]
pub enum Toast {
    /// With the command, if it is one that a player often repeats.
    Entry(Arc<LogEntry>, Option<Command>),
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
signal!(pub toast: Option<Toast> = None);
signal!(pub waiting: Option<Rc<(Request, Pending)>> = None);

thread_local! {
    static STORE: RefCell<(Session, Storage)> = {
        let (storage, save) = Storage::open(Local::open().map(|store| Box::new(store) as Box<dyn KeyValueStore>), seed() as u32);
        RefCell::new((Session::new(save), storage))
    };
}

fn with_store(work: &mut dyn FnMut(&mut Session, &mut Storage)) {
    STORE.with_borrow_mut(|(session, storage)| {
        work(session, storage);
        if session.save().last_step() > 0 {
            offline::ask_to_persist();
        }
        state().set(Rc::new(State {
            save: session.save().clone(),
            can_undo: session.can_undo(),
            can_redo: session.can_redo(),
            fault: Some(storage.status()).filter(|status| *status != Status::Saved),
            damage: storage.damage().clone(),
            percent_used: storage.percent_used(),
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

pub fn save() -> Arc<Save> {
    state().get().save.clone()
}

pub struct Playing(Arc<Save>);

impl std::ops::Deref for Playing {
    type Target = Campaign;

    fn deref(&self) -> &Campaign {
        &self.0.campaign
    }
}

pub fn campaign() -> Playing {
    Playing(save())
}

pub fn rules() -> Arc<HouseRules> {
    campaign().rules.clone()
}

/// Takes in what another tab has saved, and says whether there was any.
fn catch_up() -> bool {
    let mut newer = None;
    let unchanged = STORE.with_borrow_mut(|(_, storage)| {
        let before = storage.status();
        newer = storage.refresh();
        before == storage.status()
    });
    let stale = newer.is_some();
    if stale || !unchanged {
        // The old snapshots go too: undoing to one would wipe out the other tab's work.
        with_store(&mut |session, _| {
            newer
                .take()
                .into_iter()
                .for_each(|save| *session = Session::new(save))
        });
    }
    if stale {
        dialog::close();
        waiting().set(None);
        toast().set(None);
    }
    stale
}

fn is_current() -> bool {
    let stale = catch_up();
    if stale {
        refuse(&t!(
            "Another tab had changed the game, so nothing was done. This tab is now up to date. Try again."
        ));
    }
    !stale
}

pub fn refuse(reason: &dyn Show) {
    toast().set(Some(Toast::Refusal(reason.show(), None)));
}

pub fn note(news: Text) {
    toast().set(Some(Toast::Note(news)));
}

pub fn seed() -> u64 {
    getrandom::u64().expect("every browser has crypto.getRandomValues")
}

fn pending(command: Command) -> Pending {
    let asking = if device::own_dice().get() {
        Asking::Always
    } else {
        Asking::WhenDue
    };
    let attempt = Attempt {
        language: device::language(),
        packs: packs::loaded(),
        ..Attempt::new(command, DiceSource::new(seed(), asking))
    };
    Pending {
        attempt,
        quiet: false,
        keeps_dialog: false,
        then: None,
    }
}

pub fn act(command: Command) {
    pending(command).run();
}

pub fn act_then(command: Command, then: fn()) {
    Pending {
        then: Some(then),
        ..pending(command)
    }
    .run();
}

/// Acts with the first die already rolled on the table.
pub fn act_on_face(command: Command, face: i64) {
    let mut pending = pending(command);
    pending.attempt.dice = pending.attempt.dice.showing(face);
    pending.run();
}

pub fn write(command: Command) {
    Pending {
        quiet: true,
        keeps_dialog: true,
        ..pending(command)
    }
    .run();
}

pub fn act_here(command: Command) {
    Pending {
        keeps_dialog: true,
        ..pending(command)
    }
    .run();
}

impl Pending {
    pub fn answer(mut self, answer: Answer) {
        self.attempt.dice.answer(answer);
        self.run();
    }

    pub fn run(mut self) {
        if !is_current() {
            return;
        }
        let mut outcome = None;
        with_store(&mut |session, storage| {
            outcome = Some(
                session
                    .run(&self.attempt)
                    .inspect(|_| storage.store(session.save())),
            );
        });
        match outcome {
            Some(Ok(entry)) => {
                waiting().set(None);
                let again = Some(self.attempt.command).filter(|command| command.repeats());
                toast().set((!self.quiet).then_some(Toast::Entry(entry, again)));
                if !self.keeps_dialog {
                    dialog::close();
                }
                self.then.inspect(|then| then());
            }
            Some(Err(Halt::Needs(request))) => {
                toast().set(None);
                waiting().set(Some(Rc::new((*request, self))));
            }
            Some(Err(Halt::Refused(refusal))) => {
                // After a face that the die does not have, the player gets another go.
                if !matches!(refusal, Refusal::Dice(DiceError::NotAFace { .. })) {
                    waiting().set(None);
                }
                refuse(&refusal);
            }
            Some(Err(Halt::Forbidden(refusal))) => {
                waiting().set(None);
                (self.attempt.overruled, self.quiet) = (true, false);
                toast().set(Some(Toast::Refusal(refusal.show(), Some(Box::new(self)))));
            }
            None => {}
        }
    }
}

fn travel(step: fn(&mut Session) -> Option<Arc<LogEntry>>) {
    if is_current() {
        with_store(&mut |session, storage| {
            toast().set(step(session).map(|entry| Toast::Entry(entry, None)));
            storage.store(session.save());
        });
    }
}

pub fn undo() {
    travel(Session::undo);
}

pub fn redo() {
    travel(Session::redo);
}

/// The stored keys as they are, in a file that can be imported.
pub fn dump() -> String {
    STORE.with_borrow(|(_, storage)| {
        storage
            .key_value_store()
            .map(export::dump)
            .unwrap_or_default()
    })
}

pub fn discard_damaged() {
    if is_current() {
        with_store(&mut |session, storage| storage.discard_damaged(session.save()));
    }
}
