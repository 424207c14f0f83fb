//! Starting an entry of the referee's own.

use crate::app::prelude::*;
use crate::app::state::game::seed;
use six_twenties::content::class::Class;
use six_twenties::content::game::Game;
use six_twenties::content::homebrew::homebrew_id;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::spell::Spell;
use six_twenties::units::SpellLevel;

pub fn blank_entry(kind: EntryKind) -> Entry {
    match kind {
        EntryKind::Monster => Entry::Monster(Arc::new(Monster::plain())),
        EntryKind::Spell => Entry::Spell(Arc::new(Spell {
            level: SpellLevel(1),
            ..Spell::default()
        })),
        EntryKind::Item => Entry::Item(Arc::default()),
        EntryKind::Class => Entry::Class(Arc::new(Class::unwritten())),
        EntryKind::Race => Entry::Race(Arc::default()),
        EntryKind::Game => Entry::Game(Arc::new(Game::default().variant())),
        EntryKind::Note => Entry::Note(Arc::default()),
        EntryKind::Table => Entry::Table(Arc::default()),
    }
}

/// Opens the editor on a new entry like this one. A copy is saved at once. A blank
/// one is only a kind in the address until it is changed, so backing out leaves nothing.
pub fn create_entry(entry: Entry) {
    let (game, router) = (use_game(), use_router());
    let (id, kind) = (homebrew_id(Id(seed() % Id::LIMIT)), entry.kind());
    let editor = Route::Editor(id.clone()).link();
    if entry == blank_entry(kind) {
        router.go(editor.with("kind", &kind.id()));
    } else if game.write(Command::PutEntry {
        entry: entry.with_id(id),
    }) {
        router.go(editor);
    }
}

/// As [`create_entry`]. A copied game goes on offering the classes of the original.
pub fn copy_entry(entry: Entry) {
    let (game, router) = (use_game(), use_router());
    let Entry::Game(original) = entry else {
        return create_entry(entry);
    };
    let id = homebrew_id(Id(seed() % Id::LIMIT));
    let entry = Entry::Game(Arc::new(original.variant())).with_id(id.clone());
    if game.write(Command::PutEntry { entry }) {
        router.go(Route::Editor(id));
    }
}

/// For `dispatch_then`: goes to the monster that was last added to the user's own pack.
pub fn open_newest_entry() -> impl Fn() + Copy + Send + Sync + 'static {
    let (game, router) = (use_game(), use_router());
    move || {
        let save = game.save();
        let own = save.homebrew.pack(&save.homebrew.own);
        if let Some(monster) = own.and_then(|pack| pack.monsters.last()) {
            router.go(Route::Entry(monster.id.clone()));
        }
    }
}
