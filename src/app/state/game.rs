//! The save in play. A tap becomes a command, the core applies it, the result is
//! stored, and then one signal changes.

use super::device::{Device, use_device};
use super::dialog::{Dialogs, use_dialogs};
use super::model::{Model, Value};
use super::packs::{Packs, use_packs};
use super::preferences::{Preferences, use_preferences};
use super::toast::{Toast, Toasts, use_toasts};
use crate::app::i18n::figures::{AcStyle, OpenCalendar};
use crate::app::i18n::{self, InWords};
use crate::app::platform::page;
use crate::app::platform::storage::{Local, Scope};
use leptos::prelude::*;
use six_twenties::campaign::character::Character;
use six_twenties::campaign::log::entry::LogEntry;
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::state::Campaign;
use six_twenties::content::homebrew::Homebrew;
use six_twenties::content::library::Library;
use six_twenties::dice::{Answer, Asking, DiceError, DiceSource};
use six_twenties::engine::{Attempt, Command, Edit, Halt, Refusal, Request, Session};
use six_twenties::formats::damage::Damage;
use six_twenties::formats::exchange::Copies;
use six_twenties::formats::export::{self, Export};
use six_twenties::formats::storage::{Status, Storage};
use six_twenties::formats::store::KeyValueStore;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::Id;
use std::sync::Arc;

/// Remembered while a die is being asked for, so that a reload can own up.
const ROLLING: &str = "rolling";

#[derive(Clone, Copy)]
pub struct Game {
    save: RwSignal<Arc<Save>>,
    rules: Memo<Arc<HouseRules>>,
    homebrew: Memo<Homebrew>,
    pub standing: Memo<Standing>,
    /// Of the room in storage.
    pub percent_used: RwSignal<usize>,
    waiting: RwSignal<Option<(Arc<Request>, Pending)>>,
    books: StoredValue<Books, LocalStorage>,
    toasts: Toasts,
    dialogs: Dialogs,
    packs: Packs,
    preferences: Preferences,
    device: Device,
}

/// How things stand with undo and with storage.
#[derive(Clone, PartialEq)]
pub struct Standing {
    pub can_undo: bool,
    pub can_redo: bool,
    pub status: Status,
    pub damage: Damage,
}

struct Books {
    session: Session,
    storage: Storage,
    /// See [`Game::dispatch_on_trial`].
    before_trial: Option<Session>,
}

/// A command that may yet need a die, or the referee's leave.
#[derive(Clone)]
struct Pending {
    attempt: Attempt,
    /// A field was edited, so there is no news to show.
    quiet: bool,
    keeps_dialog: bool,
    begins_trial: bool,
    then: Option<Arc<dyn Fn() + Send + Sync>>,
}

pub(super) fn provide() {
    let store = Local::open().map(|store| Box::new(store) as Box<dyn KeyValueStore>);
    let (storage, save) = Storage::open(store, seed() as u32);
    let session = Session::new(save);
    let save = RwSignal::new(session.save().clone());
    let books = StoredValue::new_local(Books {
        session,
        storage,
        before_trial: None,
    });
    let game = Game {
        save,
        rules: Memo::new(move |_| save.read().campaign.rules.clone()),
        homebrew: Memo::new(move |_| save.read().homebrew.clone()),
        standing: Memo::new(move |_| {
            save.track();
            books.with_value(Books::standing)
        }),
        percent_used: RwSignal::new(books.with_value(|books| books.storage.percent_used())),
        waiting: RwSignal::new(None),
        books,
        toasts: use_toasts(),
        dialogs: use_dialogs(),
        packs: use_packs(),
        preferences: use_preferences(),
        device: use_device(),
    };
    game.publish();
    for event in ["storage", "visibilitychange", "pageshow"] {
        page::on_window(event, move || _ = game.catch_up());
    }
    if Scope::Tab.recall_switch(ROLLING) == Some(true) {
        Scope::Tab.remember_switch(ROLLING, false);
        game.toasts.note(not_rolled());
    }
    provide_context(AcStyle(Memo::new(move |_| game.rules().ac_style).into()));
    provide_context(OpenCalendar(
        Memo::new(move |_| game.rules().calendar.clone()).into(),
    ));
    provide_context(game);
}

pub fn use_game() -> Game {
    expect_context()
}

pub fn seed() -> u64 {
    getrandom::u64().expect("every browser has crypto.getRandomValues")
}

fn not_rolled() -> String {
    t!(shell.roll_not_made_nothing)
}

impl Books {
    fn run(&mut self, pending: &Pending) -> Result<Arc<LogEntry>, Halt> {
        let before = pending.begins_trial.then(|| self.session.clone());
        let entry = self.session.run(&pending.attempt)?;
        self.before_trial = self.before_trial.take().or(before);
        Ok(entry)
    }

    fn store(&mut self) {
        if self.before_trial.is_none() {
            self.storage.store(self.session.save());
        }
    }

    fn standing(&self) -> Standing {
        Standing {
            can_undo: self.session.can_undo(),
            can_redo: self.session.can_redo(),
            status: self.storage.status(),
            damage: self.storage.damage().clone(),
        }
    }
}

/// Reading.
impl Game {
    /// Whatever reads this runs again after every command. A view should read it
    /// through [`Self::select`].
    pub fn save(self) -> Arc<Save> {
        self.save.get()
    }

    /// As [`Self::save`], for the open campaign.
    pub fn with<T>(self, read: impl FnOnce(&Campaign) -> T) -> T {
        read(&self.save().campaign)
    }

    /// A slice of the campaign, which changes only when its value does.
    pub fn select<T: Value>(
        self,
        read: impl Fn(&Campaign) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        Memo::new(move |_| self.with(&read))
    }

    pub fn rules(self) -> Arc<HouseRules> {
        self.rules.get()
    }

    pub fn character(self, id: Id) -> Option<Arc<Character>> {
        self.with(|campaign| campaign.character(id).ok().cloned())
    }

    /// As far as the shipped packs have loaded.
    pub fn library(self) -> Library {
        _ = (self.rules.read(), self.homebrew.read());
        self.save.get_untracked().library(&self.packs.loaded())
    }

    /// The die that the player is being asked for.
    pub fn request(self) -> Option<Arc<Request>> {
        self.waiting
            .read()
            .as_ref()
            .map(|(request, _)| request.clone())
    }

    /// As [`Self::with`], with the copies of characters that have been exchanged.
    pub fn with_copies<T>(self, work: impl FnOnce(&Campaign, Copies) -> T) -> T {
        let (save, books) = (self.save(), self.books.read_value());
        work(&save.campaign, Copies(books.storage.key_value_store()))
    }

    /// The export as it should travel. A copy of its characters is kept, to merge
    /// them against when they come back.
    pub fn send(self, export: Export) -> Export {
        self.with_copies(|campaign, copies| copies.send(export, campaign, seed()))
    }

    /// The stored keys as they are, in a file that can be imported.
    pub fn dump(self) -> String {
        let dump = |books: &Books| books.storage.key_value_store().map(export::dump);
        self.books.with_value(dump).unwrap_or_default()
    }
}

/// Commands.
impl Game {
    /// Shows the result, and closes any dialog.
    pub fn dispatch(self, command: Command) {
        self.begin(self.pending(command));
    }

    /// `then` follows success, which may have to wait for the player's dice.
    pub fn dispatch_then(self, command: Command, then: impl Fn() + Send + Sync + 'static) {
        self.begin(Pending {
            then: Some(Arc::new(then)),
            ..self.pending(command)
        });
    }

    /// Leaves the dialog open.
    pub fn dispatch_here(self, command: Command) {
        self.begin(Pending {
            keeps_dialog: true,
            ..self.pending(command)
        });
    }

    /// The first die has been rolled on the table already.
    pub fn dispatch_with_face(self, command: Command, face: i64) {
        let mut pending = self.pending(command);
        pending.attempt.dice = pending.attempt.dice.showing(face);
        self.begin(pending);
    }

    /// As a field does: with no news, and leaving the dialog open. Says whether
    /// the command was accepted.
    pub fn write(self, command: Command) -> bool {
        self.run(Pending {
            quiet: true,
            keeps_dialog: true,
            ..self.pending(command)
        })
    }

    /// For a field whose every change is a command.
    pub fn model<T: Value>(
        self,
        read: impl Fn() -> T + Send + Sync + 'static,
        command: impl Fn(T) -> Command + Send + Sync + 'static,
    ) -> Model<T> {
        Model::refusable(read, move |value| self.write(command(value)))
    }

    /// For a field of a character's sheet.
    pub fn field<T: Value>(
        self,
        character: Signal<Arc<Character>>,
        read: impl Fn(&Character) -> T + Send + Sync + 'static,
        edit: impl Fn(T) -> Edit + Send + Sync + 'static,
    ) -> Model<T> {
        self.model(
            move || read(&character.get()),
            move |value| Command::Edit {
                who: character.get().id,
                edit: edit(value),
            },
        )
    }

    pub fn answer(self, answer: Answer) {
        self.answer_several([answer]);
    }

    /// For the next dice, in order. If one is refused, none is taken.
    pub fn answer_several(self, answers: impl IntoIterator<Item = Answer>) {
        if let Some((_, mut pending)) = self.waiting.get_untracked() {
            for answer in answers {
                pending.attempt.dice.answer(answer);
            }
            self.run(pending);
        }
    }

    pub fn abandon_roll(self) {
        if self.waiting.read_untracked().is_some() {
            self.wait_for(None);
            self.toasts.note(not_rolled());
        }
    }

    pub fn undo(self) {
        self.travel(Session::undo);
    }

    pub fn redo(self) {
        self.travel(Session::redo);
    }

    /// As [`Self::dispatch_then`], but nothing is stored from this command on,
    /// until the trial is kept or dropped.
    pub fn dispatch_on_trial(self, command: Command, then: impl Fn() + Send + Sync + 'static) {
        self.begin(Pending {
            begins_trial: true,
            then: Some(Arc::new(then)),
            ..self.pending(command)
        });
    }

    pub fn is_on_trial(self) -> bool {
        self.books.read_value().before_trial.is_some()
    }

    /// Says whether it was kept: what another tab has saved ends a trial.
    pub fn keep_trial(self) -> bool {
        let is_current = self.is_current();
        if is_current {
            self.change(|books| {
                books.before_trial = None;
                books.store();
            });
        }
        is_current
    }

    /// It leaves no trace, not even in the log.
    pub fn drop_trial(self) {
        let before = self.books.write_value().before_trial.take();
        if let Some(before) = before {
            self.toasts.dismiss();
            self.change(|books| books.session = before);
        }
    }

    pub fn discard_damaged(self) {
        if self.is_current() {
            self.change(|books| books.storage.discard_damaged(books.session.save()));
        }
    }
}

impl Game {
    fn pending(self, command: Command) -> Pending {
        let asking = if self.preferences.own_dice.get_untracked() {
            Asking::Always
        } else {
            Asking::WhenDue
        };
        let attempt = Attempt {
            language: i18n::language(),
            packs: untrack(|| self.packs.loaded()),
            ..Attempt::new(command, DiceSource::new(seed(), asking))
        };
        Pending {
            attempt,
            quiet: false,
            keeps_dialog: false,
            begins_trial: false,
            then: None,
        }
    }

    /// The player would take it that the command had used a field's refused text.
    fn begin(self, pending: Pending) {
        if !self.toasts.point_out_refused_field() {
            self.run(pending);
        }
    }

    /// Says whether the command is done, or waits only for a die.
    fn run(self, pending: Pending) -> bool {
        if !self.is_current() {
            return false;
        }
        let outcome = self.books.write_value().run(&pending);
        let is_accepted = matches!(outcome, Ok(_) | Err(Halt::Needs(_)));
        match outcome {
            Ok(entry) => self.finish(entry, pending),
            Err(Halt::Needs(request)) => {
                self.toasts.dismiss();
                self.wait_for(Some((request.into(), pending)));
            }
            Err(Halt::Refused(refusal)) => {
                // After a face that the die does not have, the player gets another go.
                if !matches!(refusal, Refusal::Dice(DiceError::NotAFace { .. })) {
                    self.wait_for(None);
                }
                self.toasts.refuse(&refusal);
            }
            Err(Halt::Forbidden(refusal)) => self.offer_to_overrule(&refusal, pending),
        }
        is_accepted
    }

    fn finish(self, entry: Arc<LogEntry>, pending: Pending) {
        self.change(Books::store);
        self.wait_for(None);
        let again = Some(pending.attempt.command).filter(Command::repeats);
        let is_told = !pending.quiet || entry.events().any(Event::goes_beyond_an_edit);
        self.toasts
            .latest
            .set(is_told.then_some(Toast::Entry { entry, again }));
        if !pending.keeps_dialog {
            self.dialogs.close();
        }
        if let Some(then) = pending.then {
            then();
        }
    }

    fn offer_to_overrule(self, refusal: &Refusal, mut pending: Pending) {
        self.wait_for(None);
        (pending.attempt.overruled, pending.quiet) = (true, false);
        self.toasts.show(Toast::Refusal {
            reason: refusal.in_words(),
            overrule: Some(Arc::new(move || _ = self.run(pending.clone()))),
        });
    }

    fn wait_for(self, roll: Option<(Arc<Request>, Pending)>) {
        if roll.is_some() || self.waiting.read_untracked().is_some() {
            Scope::Tab.remember_switch(ROLLING, roll.is_some());
            self.waiting.set(roll);
        }
    }

    fn travel(self, step: fn(&mut Session) -> Option<Arc<LogEntry>>) {
        if self.is_current() {
            let entry = step(&mut self.books.write_value().session);
            if entry.is_some() {
                self.change(Books::store);
            }
            self.toasts
                .latest
                .set(entry.map(|entry| Toast::Entry { entry, again: None }));
        }
    }

    fn change(self, work: impl FnOnce(&mut Books)) {
        work(&mut self.books.write_value());
        self.publish();
    }

    fn publish(self) {
        let save = self.books.with_value(|books| books.session.save().clone());
        if save.last_step() > 0 {
            self.device.ask_to_persist();
        }
        self.save.set(save);
        // Counting reads every stored text, which the result of a tap need not wait for.
        page::after_paint(move || {
            let percent = self
                .books
                .try_with_value(|books| books.storage.percent_used());
            if let Some(percent) =
                percent.filter(|percent| *percent != self.percent_used.get_untracked())
            {
                self.percent_used.set(percent);
            }
        });
    }

    /// Takes in what another tab has saved, and says whether there was any.
    fn catch_up(self) -> bool {
        let (newer, has_new_status) = {
            let storage = &mut self.books.write_value().storage;
            let before = storage.status();
            (storage.refresh(), storage.status() != before)
        };
        let Some(newer) = newer else {
            if has_new_status {
                self.publish();
            }
            return false;
        };
        // The old snapshots go too: undoing to one would wipe out the other tab's work.
        self.change(|books| (books.session, books.before_trial) = (Session::new(newer), None));
        let was_busy = untrack(|| self.dialogs.is_open() || self.request().is_some());
        self.dialogs.close();
        self.wait_for(None);
        let news = was_busy.then(|| t!(shell.another_tab_changed_game));
        self.toasts.latest.set(news.map(Toast::Note));
        true
    }

    fn is_current(self) -> bool {
        let was_stale = self.catch_up();
        if was_stale {
            self.toasts.refuse(&t!(shell.another_tab_had_changed));
        }
        !was_stale
    }
}
