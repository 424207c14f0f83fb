//! Making, editing and keeping the referee's own entries.

use super::{address, class_editor, item, monster_editor, spell};
use crate::app::later;
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::settings::{credits, house_rules};
use crate::app::widgets::picker::entry_name;
use six_twenties::campaign::commands::homebrew::{Homebrew, OWN_PACK};
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, Pack};
use six_twenties::content::{class::Class, item::Item, monster::Monster, spell::Spell};
use six_twenties::save::parcel::Parcel;

fn editing(entry: &Entry) -> Link {
    address(entry.id()).with("edit", &"yes")
}

/// The id is random, so that two referees' entries never hide each other.
pub fn new_id() -> String {
    [OWN_PACK, &(store::seed() as u32).to_string()].join("/")
}

pub fn open_newest() {
    let save = store::save();
    let newest = save.homebrew.iter().find(|pack| pack.id == OWN_PACK).and_then(|pack| pack.monsters.last());
    newest.into_iter().for_each(|monster| address::go(address(&monster.id)));
}

pub fn create(entry: Entry) {
    let entry = entry.with_id(new_id());
    let editor = editing(&entry);
    store::write(Homebrew::Put(entry).command());
    address::go(editor);
}

pub fn add() {
    dialog::open(t!("Add your own"), || {
        let blanks = [
            Entry::Monster(Rc::new(Monster::plain())),
            Entry::Spell(Rc::new(Spell { level: 1, ..Spell::default() })),
            Entry::Item(Rc::new(Item::default())),
            Entry::Class(Rc::new(Class::unwritten())),
            Entry::Table(Rc::default()),
        ];
        stack().kids(blanks.map(|blank| button(text(&blank.kind())).tap(move || create(blank.clone()))))
    });
}

pub fn tools(found: &Found) -> Node {
    let (entry, id) = (found.entry.clone(), found.entry.id());
    let brewed = store::save().homebrew.iter().any(|pack| Rc::ptr_eq(pack, &found.pack));
    let hides_shipped = packs::loaded().iter().any(|pack| pack.find(id).is_some());
    let remove = Homebrew::Remove(id.into()).command();
    let remove = || match hides_shipped {
        true => button(t!("Back to the pack’s version")).does(remove),
        false => action(Icon::Bin, t!("Remove")).does_then(remove, || address::go(Link::parse("library"))),
    };
    buttons()
        .kid(link_button(text(&editing(&entry)), Icon::Edit, t!("Edit")))
        .kid(action(Icon::Copy, t!("Copy and edit")).tap(move || create(entry.clone())))
        .when(brewed, remove)
}

fn form<T: Clone + 'static>(value: &Rc<T>, entry: fn(Rc<T>) -> Entry) -> Form<T> {
    Form {
        value: value.clone(),
        write: Rc::new(move |value| store::write(Homebrew::Put(entry(Rc::new(value))).command())),
    }
}

pub fn editor(entry: &Entry) -> Node {
    let body = match entry {
        Entry::Monster(monster) => monster_editor::view(&form(monster, Entry::Monster)),
        Entry::Spell(spell) => spell::editor(&form(spell, Entry::Spell)),
        Entry::Item(item) => item::editor(&form(item, Entry::Item)),
        Entry::Class(class) => class_editor::view(&form(class, Entry::Class)),
        Entry::Table(table) => super::table::editor(&form(table, Entry::Table)),
        Entry::Note(note) => {
            let form = form(note, Entry::Note);
            stack().kid(words(t!("Name"), part!(form.name))).kid(description(part!(form.text)))
        }
    };
    screen(entry_name(entry))
        .kid(tag("p", t!("Changes are saved to your homebrew as you make them.")).class("subtitle"))
        .kid(body)
        .kid(link_button(text(&address(entry.id())), Icon::Done, t!("Done")).primary())
}

pub fn shelves() -> Node {
    let rules = house_rules::form();
    let switch = |pack: &Rc<Pack>| {
        el("li").kid(toggle(text(&pack.name), house_rules::pack_switch(&rules, &pack.id)).class("whole"))
    };
    let (save, shipped) = (store::save(), packs::loaded());
    let shipped = shipped
        .iter()
        .filter(|pack| !pack.licence.is_empty())
        .map(|pack| switch(pack).kid(credits::licence_button(pack, t!("Licence"))));
    let brewed = save.homebrew.iter().enumerate().map(|(place, pack)| {
        let parcel = Parcel::Pack(pack.clone());
        switch(pack)
            .when(!pack.licence.is_empty(), || credits::licence_button(pack, t!("Licence")))
            .kid(icon_button(Icon::Share, t!("Share {0}", pack.name)).tap(move || later::share(parcel.clone())))
            .kid(icon_button(Icon::Bin, t!("Remove {0}", pack.name)).does(Homebrew::RemovePack(place).command()))
    });
    card(t!("Packs")).kid(list().kids(shipped).kids(brewed)).kid(
        buttons()
            .kid(action(Icon::Add, t!("Add your own")).tap(add))
            .kid(action(Icon::Upload, t!("Import a pack")).tap(later::import)),
    )
}
