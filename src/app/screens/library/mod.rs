//! The library: search across every pack, and a page and an editor for each entry.

mod class;
mod editor;
mod entry;
mod game;
mod lookup;
mod monster;
mod packs;
mod race;
mod search;
mod table;

pub use editor::EditorScreen;
pub use entry::EntryScreen;
pub use search::LibraryScreen;
