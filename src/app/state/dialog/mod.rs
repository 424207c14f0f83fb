//! Which dialog is open.

mod characters;
mod data;
mod effects;
mod fight;
mod library;
mod play;
mod reference;
mod sheet;
mod table;
mod wilds;

pub use characters::CharactersDialog;
pub use data::DataDialog;
pub use effects::EffectDialog;
pub use fight::FightDialog;
pub use library::LibraryDialog;
pub use play::PlayDialog;
pub use reference::ReferenceDialog;
pub use sheet::SheetDialog;
pub use table::TableDialog;
pub use wilds::WildsDialog;

use super::toast::{Toasts, use_toasts};
use derive_more::From;
use leptos::prelude::*;
use six_twenties::engine::Command;

#[derive(Clone, From)]
pub enum Dialog {
    Confirm(Confirmation),
    Explain(Explanation),
    Characters(CharactersDialog),
    Data(DataDialog),
    Effect(EffectDialog),
    Fight(FightDialog),
    Library(LibraryDialog),
    Play(PlayDialog),
    Reference(ReferenceDialog),
    Sheet(SheetDialog),
    Table(TableDialog),
    Wilds(WildsDialog),
}

/// Asks before something is removed.
#[derive(Clone)]
pub struct Confirmation {
    pub title: String,
    pub question: String,
    pub verb: String,
    pub command: Command,
}

/// Says what a word of the game means.
#[derive(Clone)]
pub struct Explanation {
    pub title: String,
    pub meaning: String,
    /// The id of the section of the rules that says more.
    pub section: Option<&'static str>,
}

/// A context: the dialog element that a component is in.
#[derive(Clone, Copy)]
pub struct Frame {
    pub id: &'static str,
    pub dismiss: Callback<()>,
}

#[derive(Clone, Copy)]
pub struct Dialogs {
    current: RwSignal<Option<Dialog>>,
    toasts: Toasts,
}

pub(super) fn provide() {
    provide_context(Dialogs {
        current: RwSignal::new(None),
        toasts: use_toasts(),
    });
}

pub fn use_dialogs() -> Dialogs {
    expect_context()
}

impl Dialogs {
    pub fn current(self) -> Option<Dialog> {
        self.current.get()
    }

    pub fn is_open(self) -> bool {
        self.current.read().is_some()
    }

    /// In place of any that is open.
    pub fn open(self, dialog: impl Into<Dialog>) {
        self.toasts.dismiss();
        self.current.set(Some(dialog.into()));
    }

    pub fn close(self) {
        if self.current.read_untracked().is_some() {
            self.current.set(None);
        }
    }
}
