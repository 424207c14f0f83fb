//! The library: search across every pack, and a page for each entry.

pub mod class;
pub mod class_editor;
pub mod homebrew;
pub mod item;
pub mod monster;
pub mod monster_editor;
pub mod spell;
mod table;

use crate::app::packs;
use crate::app::prelude::*;
use crate::app::widgets::picker::{count, entry_name, found_caption, search_box};
use crate::app::widgets::prose::prose;
use six_twenties::content::library::Found;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::search::Query;
use six_twenties::units::{SpellLevel, read_choice};

const AT_A_TIME: i64 = 25;

pub fn address(id: &str) -> Link {
    Link::parse("library").with("id", &id)
}

pub fn view() -> Node {
    let (link, status) = (link(), packs::status());
    let Some(id) = link.get("id") else {
        return screen(t!("Library"))
            .kid(search())
            .kid(status)
            .kid(homebrew::pack_list());
    };
    match packs::library().find(id) {
        Ok(found) if link.get("edit").is_some() => homebrew::editor(&found.entry),
        Ok(found) => page(&found),
        Err(missing) => screen(t!("Library")).kid(if packs::are_all_in() {
            alert(text(&missing))
        } else {
            status
        }),
    }
}

fn search() -> Node {
    let link = link();
    let kind = link
        .get("kind")
        .and_then(|id| read_choice(id, EntryKind::VARIANTS).ok());
    let (level, hit_dice) = (input::optional("level"), input::optional("hit-dice"));
    let typed = Form::new(
        link.get("q").unwrap_or_default().to_string(),
        |typed: String| {
            address::replace((*self::link()).clone().with("q", &typed).with("shown", &""));
        },
    );
    let query = Query {
        text: (*typed.value).clone(),
        kind,
        spell_level: level.value.map(SpellLevel),
        hit_dice: *hit_dice.value,
    };
    let (found, shown) = (
        packs::library().search(&query),
        (*input::number("shown", AT_A_TIME).value).max(1),
    );
    let kinds = Form::new(kind.map_or(0, |kind| kind as usize + 1), |place: usize| {
        let kind = place
            .checked_sub(1)
            .map_or("", |place| EntryKind::VARIANTS[place].id());
        address::replace(
            (*self::link())
                .clone()
                .with("kind", &kind)
                .with("level", &"")
                .with("hit-dice", &""),
        );
    });
    let filters = fields()
        .kid(select(
            t!("Kind"),
            [vec![t!("Everything")], names::<EntryKind>()].concat(),
            kinds,
        ))
        .when(
            kind == Some(EntryKind::Spell) || query.spell_level.is_some(),
            || optional_stepper(t!("Spell level"), level, 0..=9, 1),
        )
        .when(
            kind == Some(EntryKind::Monster) || query.hit_dice.is_some(),
            || optional_stepper(t!("Hit dice"), hit_dice, LEVEL, 1),
        )
        .when(
            kind.is_none_or(|kind| !matches!(kind, EntryKind::Spell | EntryKind::Monster)),
            || action(Icon::Add, t!("Add your own")).tap(homebrew::add),
        );
    let line = |found: &Found| {
        el("li").kid(
            el("a")
                .class("whole")
                .attr("href", text(&address(found.entry.id())))
                .kid(found_caption(found))
                .kid(Icon::Forward.node()),
        )
    };
    stack()
        .kid(search_box(typed))
        .kid(filters)
        .kid(count(found.len()))
        .kid(
            list()
                .class("results")
                .kids(found.iter().take(shown as usize).map(line)),
        )
        .when(found.len() as i64 > shown, || {
            button(t!("Show more")).puts("shown", &(shown + 2 * AT_A_TIME))
        })
}

fn page(found: &Found) -> Node {
    let body = match &found.entry {
        Entry::Monster(monster) => monster::page(monster),
        Entry::Spell(spell) => spell::page(spell),
        Entry::Item(item) => item::page(item),
        Entry::Class(class) => class::page(class),
        Entry::Table(table) => table::page(table),
        Entry::Note(note) => prose(&note.text),
    };
    screen(entry_name(&found.entry))
        .kid(tag("p", join!("{0} · {1}", found.entry.kind(), found.pack.name)).class("subtitle"))
        .kid(body)
        .kid(homebrew::tools(found))
}

/// A button for each character, for what an entry can give them.
pub fn for_each_character(label: Text, command: &dyn Fn(Id) -> Command) -> Node {
    let campaign = campaign();
    let chips = campaign.characters.iter().map(|character| {
        bare_button("chip")
            .say(super::sheet::name(character))
            .does(command(character.id))
    });
    if campaign.characters.is_empty() {
        nothing()
    } else {
        div("field").kid(tag("span", label)).kid(row().kids(chips))
    }
}
