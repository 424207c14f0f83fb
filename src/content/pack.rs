//! A pack of content: one that ships with the app, or a referee's homebrew.

use super::charts::Charts;
use super::class::Class;
use super::game::Game;
use super::item::Item;
use super::lore::Lore;
use super::monster::Monster;
use super::race::Race;
use super::spell::Spell;
use super::table::Table;
use crate::units::json::is_default;
use crate::units::{Fault, Words, unique};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum EntryKind {
    #[default]
    Monster,
    Spell,
    Item,
    Class,
    Race,
    Game,
    Note,
    Table,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    #[default]
    Rule,
    Class,
    Race,
    Condition,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(has_ids))]
pub struct Pack {
    /// A pack with the id of one that is here is a new version of it.
    pub id: String,
    pub name: Words,
    pub licence: String,
    /// The id of the game that its spells and items are for. With none, they
    /// suit any.
    pub game: String,
    #[garde(dive, length(max = 100))]
    pub games: Vec<Arc<Game>>,
    #[garde(dive, length(max = 10_000))]
    pub races: Vec<Arc<Race>>,
    #[garde(dive, length(max = 10_000))]
    pub classes: Vec<Arc<Class>>,
    #[garde(dive, length(max = 10_000))]
    pub monsters: Vec<Arc<Monster>>,
    #[garde(dive, length(max = 10_000))]
    pub spells: Vec<Arc<Spell>>,
    #[garde(dive, length(max = 10_000))]
    pub items: Vec<Arc<Item>>,
    #[garde(dive, length(max = 10_000))]
    pub notes: Vec<Arc<Note>>,
    #[garde(dive, length(max = 10_000))]
    pub tables: Vec<Arc<Table>>,
    #[garde(dive, length(max = 10_000))]
    pub lore: Vec<Lore>,
    pub given_names: Vec<String>,
    pub epithets: Vec<Words>,
    #[garde(dive)]
    pub charts: Option<Arc<Charts>>,
}

fn has_ids(pack: &Pack, _: &()) -> garde::Result {
    let entries = pack.entries();
    let lacking = entries
        .iter()
        .find(|entry| entry.id().is_empty())
        .map(Entry::name);
    match lacking.or(pack.id.is_empty().then_some(&pack.name)) {
        Some(name) => Err(Fault::NoId { name: name.clone() }.into()),
        None => unique(entries.iter().map(Entry::id)),
    }
}

/// Prose to look up, which the app does not apply.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Note {
    pub id: String,
    pub name: Words,
    pub kind: NoteKind,
    pub text: Words,
}

/// Anything that the library lists.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Monster(#[garde(dive)] Arc<Monster>),
    Spell(#[garde(dive)] Arc<Spell>),
    Item(#[garde(dive)] Arc<Item>),
    Class(#[garde(dive)] Arc<Class>),
    Game(#[garde(dive)] Arc<Game>),
    Race(#[garde(dive)] Arc<Race>),
    Note(#[garde(dive)] Arc<Note>),
    Table(#[garde(dive)] Arc<Table>),
}

impl Entry {
    fn heading(&self) -> (EntryKind, &str, &Words) {
        match self {
            Self::Monster(each) => (EntryKind::Monster, &each.id, &each.name),
            Self::Spell(each) => (EntryKind::Spell, &each.id, &each.name),
            Self::Item(each) => (EntryKind::Item, &each.id, &each.name),
            Self::Class(each) => (EntryKind::Class, &each.id, &each.name),
            Self::Game(each) => (EntryKind::Game, &each.id, &each.name),
            Self::Race(each) => (EntryKind::Race, &each.id, &each.name),
            Self::Note(each) => (EntryKind::Note, &each.id, &each.name),
            Self::Table(each) => (EntryKind::Table, &each.id, &each.name),
        }
    }

    pub fn kind(&self) -> EntryKind {
        self.heading().0
    }

    pub fn id(&self) -> &str {
        self.heading().1
    }

    pub fn name(&self) -> &Words {
        self.heading().2
    }

    pub fn with_id(mut self, id: String) -> Self {
        match &mut self {
            Self::Monster(each) => Arc::make_mut(each).id = id,
            Self::Spell(each) => Arc::make_mut(each).id = id,
            Self::Item(each) => Arc::make_mut(each).id = id,
            Self::Class(each) => Arc::make_mut(each).id = id,
            Self::Game(each) => Arc::make_mut(each).id = id,
            Self::Race(each) => Arc::make_mut(each).id = id,
            Self::Note(each) => Arc::make_mut(each).id = id,
            Self::Table(each) => Arc::make_mut(each).id = id,
        }
        self
    }
}

impl Pack {
    pub fn entries(&self) -> Vec<Entry> {
        self.entries_where(&|_| true)
    }

    pub fn find(&self, id: &str) -> Option<Entry> {
        self.entries_where(&|each| each == id).pop()
    }

    fn entries_where(&self, wanted: &dyn Fn(&str) -> bool) -> Vec<Entry> {
        let mut entries = Vec::new();
        macro_rules! gather {
        ($($list:ident as $kind:ident),+) => {
            $(entries.extend(self.$list.iter().filter(|each| wanted(&each.id)).cloned().map(Entry::$kind));)+
        };
    }
        gather!(
            monsters as Monster,
            spells as Spell,
            items as Item,
            classes as Class,
            races as Race,
            games as Game,
            notes as Note,
            tables as Table
        );
        entries
    }

    /// Empties the lists of entries, and gives what they held.
    pub fn take_entries(&mut self) -> Vec<Entry> {
        let entries = self.entries();
        self.retain(&|_| false);
        entries
    }

    fn retain(&mut self, wanted: &dyn Fn(&str) -> bool) {
        self.monsters.retain(|each| wanted(&each.id));
        self.spells.retain(|each| wanted(&each.id));
        self.items.retain(|each| wanted(&each.id));
        self.classes.retain(|each| wanted(&each.id));
        self.games.retain(|each| wanted(&each.id));
        self.races.retain(|each| wanted(&each.id));
        self.notes.retain(|each| wanted(&each.id));
        self.tables.retain(|each| wanted(&each.id));
    }

    pub fn remove(&mut self, id: &str) -> Option<Entry> {
        let entry = self.find(id)?;
        self.retain(&|each| each != id);
        Some(entry)
    }

    /// Adds an entry whose id is not in the pack.
    pub fn push(&mut self, entry: Entry) {
        match entry {
            Entry::Monster(each) => self.monsters.push(each),
            Entry::Spell(each) => self.spells.push(each),
            Entry::Item(each) => self.items.push(each),
            Entry::Class(each) => self.classes.push(each),
            Entry::Game(each) => self.games.push(each),
            Entry::Race(each) => self.races.push(each),
            Entry::Note(each) => self.notes.push(each),
            Entry::Table(each) => self.tables.push(each),
        }
    }

    /// The entry takes the place of the one with its id, or is added.
    pub fn put(&mut self, entry: Entry) {
        let mut entries = self.take_entries();
        match entries.iter_mut().find(|each| each.id() == entry.id()) {
            Some(old) => *old = entry,
            None => entries.push(entry),
        }
        entries.into_iter().for_each(|entry| self.push(entry));
    }

    /// Gives an entry another id, here and wherever the pack names it.
    pub fn change_id(&mut self, old: &str, new: &str) {
        let Some(entry) = self.remove(old) else {
            return;
        };
        self.push(entry.with_id(new.into()));
        let follow = |id: &mut String| {
            if id == old {
                *id = new.into();
            }
        };
        for class in self.classes.iter_mut().map(Arc::make_mut) {
            class
                .kit
                .iter_mut()
                .chain(&mut class.weapons)
                .chain(&mut class.first_spells)
                .chain([&mut class.game])
                .for_each(follow);
        }
        for race in self.races.iter_mut().map(Arc::make_mut) {
            let limited = race.limits.iter_mut().map(|limit| &mut limit.class);
            race.classes
                .iter_mut()
                .flatten()
                .chain(limited)
                .chain([&mut race.game])
                .for_each(follow);
        }
        for game in self.games.iter_mut().filter(|game| game.based_on == old) {
            follow(&mut Arc::make_mut(game).based_on);
        }
        follow(&mut self.game);
        for item in self.items.iter_mut().filter(|item| item.ammunition == old) {
            follow(&mut Arc::make_mut(item).ammunition);
        }
        if let Some(charts) = self.charts.as_mut().map(Arc::make_mut) {
            charts
                .magic
                .iter_mut()
                .flat_map(|category| &mut category.items)
                .for_each(follow);
            let rows = charts
                .encounters
                .iter_mut()
                .flat_map(|level| &mut level.rows);
            rows.flat_map(|row| &mut row.monsters).for_each(follow);
        }
    }
}
