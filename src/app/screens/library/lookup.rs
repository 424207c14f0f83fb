//! Following the entry that the address names.

use crate::app::prelude::*;
use crate::app::state::packs::{Progress, Wanted, use_packs};
use six_twenties::content::class::Class;
use six_twenties::content::game::Game;
use six_twenties::content::item::Item;
use six_twenties::content::library::NotInLibrary;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, Note};
use six_twenties::content::race::Race;
use six_twenties::content::spell::Spell;
use six_twenties::content::table::Table;

/// A signal of an [`Entry`], as a signal of its own kind.
pub enum Followed {
    Monster(Signal<Arc<Monster>>),
    Spell(Signal<Arc<Spell>>),
    Item(Signal<Arc<Item>>),
    Class(Signal<Arc<Class>>),
    Race(Signal<Arc<Race>>),
    Game(Signal<Arc<Game>>),
    Note(Signal<Arc<Note>>),
    Table(Signal<Arc<Table>>),
}

impl Followed {
    /// It holds for as long as the entry keeps its kind.
    pub fn of(entry: Signal<Entry>) -> Self {
        macro_rules! follow {
            ($($kind:ident),+) => {
                match entry.get_untracked() {
                    $(Entry::$kind(first) => Self::$kind(Signal::derive(move || match entry.get() {
                        Entry::$kind(latest) => latest,
                        _ => first.clone(),
                    }))),+
                }
            };
        }
        follow!(Monster, Spell, Item, Class, Race, Game, Note, Table)
    }
}

/// In place of an entry that is not in the library, or whose pack is still to come.
#[component]
pub fn Missing(id: String) -> impl IntoView {
    let packs = use_packs();
    let message = text(&NotInLibrary { id });
    view! {
        <Screen title=t!(common.library)>
            <PackStatus />
            <Show when=move || packs.progress(Wanted::All) == Progress::Ready>
                <Alert message=message.clone() />
            </Show>
        </Screen>
    }
}
