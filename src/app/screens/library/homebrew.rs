//! Making, editing and keeping the referee's own entries.

use super::{address, class_editor, item, monster_editor, spell};
use crate::app::prelude::*;
use crate::app::{later, packs};
use six_twenties::content::class::Class;
use six_twenties::content::homebrew::homebrew_id;
use six_twenties::content::item::Item;
use six_twenties::content::library::Found;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, Pack};
use six_twenties::content::spell::Spell;
use six_twenties::formats::export::Export;
use six_twenties::units::SpellLevel;

use crate::app::screens::settings::{credits, house_rules};
use crate::app::widgets::picker::entry_name;

fn editing(entry: &Entry) -> Link {
    address(entry.id()).with("edit", &"yes")
}

pub fn open_newest() {
    let save = store::save();
    let newest = save
        .homebrew
        .pack(&save.homebrew.own)
        .and_then(|pack| pack.monsters.last());
    newest
        .into_iter()
        .for_each(|monster| address::go(address(&monster.id)));
}

pub fn create(entry: Entry) {
    let entry = entry.with_id(homebrew_id(Id(store::seed() % Id::LIMIT)));
    let editor = editing(&entry);
    store::write(Command::PutEntry { entry });
    address::go(editor);
}

pub fn add() {
    dialog::open(t!("Add your own"), || {
        let blanks = [
            Entry::Monster(Arc::new(Monster::plain())),
            Entry::Spell(Arc::new(Spell {
                level: SpellLevel(1),
                ..Spell::default()
            })),
            Entry::Item(Arc::new(Item::default())),
            Entry::Class(Arc::new(Class::unwritten())),
            Entry::Table(Arc::default()),
        ];
        stack().kids(
            blanks.map(|blank| button(text(&blank.kind())).tap(move || create(blank.clone()))),
        )
    });
}

pub fn tools(found: &Found) -> Node {
    let (entry, id) = (found.entry.clone(), found.entry.id());
    let brewed = packs::library().is_homebrew(id);
    let hides_shipped = packs::library().shipped_entry(id).is_some();
    let remove = Command::RemoveEntry { entry: id.into() };
    let remove = || match hides_shipped {
        true => button(t!("Back to the pack’s version")).does(remove),
        false => action(Icon::Bin, t!("Remove"))
            .does_then(remove, || address::go(Link::parse("library"))),
    };
    buttons()
        .kid(link_button(text(&editing(&entry)), Icon::Edit, t!("Edit")))
        .kid(action(Icon::Copy, t!("Copy and edit")).tap(move || create(entry.clone())))
        .when(brewed, remove)
}

fn form<T: Clone + 'static>(value: &Arc<T>, entry: fn(Arc<T>) -> Entry) -> Form<T> {
    Form {
        value: value.clone(),
        write: Rc::new(move |value| {
            store::write(Command::PutEntry {
                entry: entry(Arc::new(value)),
            })
        }),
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
            stack()
                .kid(words(t!("Name"), part!(form.name)))
                .kid(description(part!(form.text)))
        }
    };
    screen(entry_name(entry))
        .kid(
            tag(
                "p",
                t!("Changes are saved to your homebrew as you make them."),
            )
            .class("subtitle"),
        )
        .kid(body)
        .kid(link_button(text(&address(entry.id())), Icon::Done, t!("Done")).primary())
}

fn rename(id: String) {
    dialog::open(t!("Pack"), move || {
        let name = store::save()
            .homebrew
            .pack(&id)
            .map(|pack| pack.name.clone())
            .unwrap_or_default();
        let pack = id.clone();
        let form = saving(name, move |name| Command::NamePack {
            pack: pack.clone(),
            name,
        });
        stack()
            .kid(words(t!("Name"), form))
            .kid(button(t!("Done")).primary().tap(dialog::close))
    });
}

fn remove(pack: &Pack) {
    let question = t!(
        "“{0}” goes to the bin, on the Characters screen, with all its entries.",
        pack.name
    );
    dialog::confirm(
        t!("Remove {0}", pack.name),
        question,
        t!("Move to the bin"),
        Command::RemovePack {
            pack: pack.id.clone(),
        },
    );
}

pub fn pack_list() -> Node {
    let rules = house_rules::form();
    let switch = |pack: &Arc<Pack>| {
        el("li").kid(
            toggle(text(&pack.name), house_rules::pack_switch(&rules, &pack.id)).class("whole"),
        )
    };
    let (save, shipped) = (store::save(), packs::loaded());
    let shipped = shipped
        .iter()
        .filter(|pack| !pack.licence.is_empty())
        .map(|pack| switch(pack).kid(credits::licence_button(pack, t!("Licence"))));
    let brewed = save.homebrew.packs.iter().map(|pack| {
        let (id, to_remove) = (pack.id.clone(), pack.clone());
        let export = Export::Pack(pack.clone());
        switch(pack)
            .when(!pack.licence.is_empty(), || {
                credits::licence_button(pack, t!("Licence"))
            })
            .kid(
                icon_button(Icon::Edit, t!("Rename {0}", pack.name))
                    .tap(move || rename(id.clone())),
            )
            .kid(
                icon_button(Icon::Share, t!("Share {0}", pack.name))
                    .tap(move || later::share(export.clone())),
            )
            .kid(
                icon_button(Icon::Bin, t!("Remove {0}", pack.name)).tap(move || remove(&to_remove)),
            )
    });
    card(t!("Packs"))
        .kid(list().kids(shipped).kids(brewed))
        .kid(
            buttons()
                .kid(action(Icon::Add, t!("Add your own")).tap(add))
                .kid(action(Icon::Upload, t!("Import a pack")).tap(later::import)),
        )
}
