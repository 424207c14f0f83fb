//! A pack of content: one that ships with the app, or a referee's homebrew.

use super::{charts::Charts, class::Class, item::Item, lore::Lore, monster::Monster, spell::Spell, table::Table};
use crate::campaign::unique;
use crate::refusal::Checked;
use crate::words::Words;
use std::rc::Rc;

term!(EntryKind "entry" {
    Monster "monster",
    Spell "spell",
    Item "item",
    Class "class",
    Note "note",
    Table "table",
});
term!(NoteKind "note" { Rule "rule", Class "class", Race "race", Condition "condition" });

record! {
    pub struct Pack {
        pub id: String,
        pub name: Words,
        pub licence: String,
        pub classes: Vec<Rc<Class>>,
        pub monsters: Vec<Rc<Monster>>,
        pub spells: Vec<Rc<Spell>>,
        pub items: Vec<Rc<Item>>,
        pub notes: Vec<Rc<Note>>,
        pub tables: Vec<Rc<Table>>,
pub lore: Vec<Lore>,
        pub given_names: Vec<String>,
        pub epithets: Vec<Words>,
        pub charts: Option<Rc<Charts>>,
    } where check_entries
}

record! {
    /// Prose to look up, which the app does not apply.
    pub struct Note {
        pub id: String,
        pub name: Words,
        pub kind: NoteKind,
        pub text: Words,
    }
}

/// Declares [`Entry`], and a pack's handling of each of its lists.
macro_rules! entries {
    ($($kind:ident in $list:ident),+) => {
        #[derive(Clone, Debug, PartialEq)]
        pub enum Entry { $($kind(Rc<$kind>)),+ }

        impl Entry {
            pub fn kind(&self) -> EntryKind {
                match self { $(Self::$kind(_) => EntryKind::$kind),+ }
            }

            pub fn id(&self) -> &str {
                match self { $(Self::$kind(entry) => &entry.id),+ }
            }

            pub fn name(&self) -> &Words {
                match self { $(Self::$kind(entry) => &entry.name),+ }
            }

            pub fn with_id(mut self, id: String) -> Self {
                match &mut self { $(Self::$kind(entry) => Rc::make_mut(entry).id = id),+ }
                self
            }
        }

        impl Pack {
            pub fn entries(&self) -> Vec<Entry> {
                let mut entries = Vec::new();
                $(for entry in &self.$list { entries.push(Entry::$kind(entry.clone())); })+
                entries
            }

            pub fn find(&self, id: &str) -> Option<Entry> {
                $(if let Some(entry) = self.$list.iter().find(|entry| entry.id == id) {
                    return Some(Entry::$kind(entry.clone()));
                })+
                None
            }

            pub fn remove(&mut self, id: &str) {
                $(self.$list.retain(|entry| entry.id != id);)+
            }

            pub fn put(&mut self, entry: Entry) {
                self.remove(entry.id());
                match entry { $(Entry::$kind(entry) => self.$list.push(entry)),+ }
            }
        }
    };
}

entries!(Monster in monsters, Spell in spells, Item in items, Class in classes, Note in notes, Table in tables);

impl Pack {
    fn check_entries(&self) -> Checked {
        let entries = self.entries();
        let nameless = entries.iter().find(|entry| entry.id().is_empty()).map(Entry::name);
        match nameless.or(self.id.is_empty().then_some(&self.name)) {
            Some(name) => Err(refusal!(NoId, *name)),
            None => unique("id", entries.iter().map(Entry::id).collect()),
        }
    }
}
