//! Searching the library, on its own screen or in a dialog.

use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::content::item::ItemKind;
use six_twenties::content::library::Found;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::search::Query;
use six_twenties::units::{Copper, SpellLevel};

pub fn hit_dice(monster: &Monster) -> Text {
    let dice = if monster.hit_dice == 0 {
        "½".into()
    } else {
        text(&monster.hit_dice)
    };
    join!(
        "{0}{1}{2}",
        dice,
        if monster.plus == 0 {
            "".into()
        } else {
            signed(monster.plus)
        },
        "*".repeat(monster.specials as usize)
    )
}

pub fn spell_level(level: SpellLevel) -> Text {
    if level == SpellLevel::CANTRIP {
        t!("cantrip")
    } else {
        t!("level {0}", level)
    }
}

pub fn entry_name(entry: &Entry) -> Text {
    if entry.name().is_empty() {
        text(&entry.kind())
    } else {
        text(entry.name())
    }
}

fn summary(found: &Found) -> Text {
    let mut parts = match &found.entry {
        Entry::Monster(monster) => vec![
            t!("{0} HD", hit_dice(monster)),
            t!("AC {0}", armour_class(monster.ac)),
            if monster.drains() {
                t!("drains")
            } else {
                "".into()
            },
        ],
        Entry::Spell(spell) => vec![t!("Spell"), spell_level(spell.level), terms(&spell.lists)],
        Entry::Item(item) => vec![
            text(&if item.magic {
                ItemKind::Magic
            } else {
                item.kind
            }),
            if item.lot > 1 {
                join!("×{0}", item.lot)
            } else {
                "".into()
            },
            if item.cost > Copper::ZERO {
                coins(item.cost)
            } else {
                "".into()
            },
        ],
        Entry::Note(note) => vec![text(&note.kind)],
        entry => vec![text(&entry.kind())],
    };
    parts.push(text(&found.pack.name));
    listed(&parts, " · ")
}

pub fn found_caption(found: &Found) -> Node {
    el("span")
        .class("caption")
        .kid(tag("b", entry_name(&found.entry)).in_language_of(found.entry.name()))
        .kid(tag("small", summary(found)))
}

pub fn search_box(form: Form<String>) -> Node {
    exact_input()
        .set("type", "search")
        .attr("placeholder", t!("Search by name"))
        .label(t!("Search by name"))
        .holding("input", form)
}

pub fn count(found: usize) -> Node {
    hint(if found == 0 {
        t!("Nothing has that name.")
    } else {
        t!("{0} found", found)
    })
    .set("role", "status")
}

type Line = Rc<dyn Fn(&Found) -> Option<Node>>;

/// Opens a search among one kind of entry. `line` makes a result's row, or passes it over.
pub fn pick(title: Text, kind: EntryKind, line: Line) {
    dialog::edit(title, String::new(), move |typed| {
        results(typed.clone(), &typed.value, kind, &*line)
    });
}

pub fn results(
    typed: Form<String>,
    wanted: &str,
    kind: EntryKind,
    line: &dyn Fn(&Found) -> Option<Node>,
) -> Node {
    let found = packs::library().search(&Query {
        text: wanted.into(),
        kind: Some(kind),
        ..Query::default()
    });
    let lines: Vec<Node> = found
        .iter()
        .filter_map(line)
        .take(if wanted.is_empty() { 60 } else { 25 })
        .collect();
    stack()
        .class("picker")
        .kid(search_box(typed))
        .kid(packs::status())
        .when(lines.is_empty(), || count(0))
        .kid(list().kids(lines))
}

/// A row that is one button.
pub fn choice_of(found: &Found, chosen: impl Fn() + 'static) -> Node {
    el("li").kid(bare_button("whole").kid(found_caption(found)).tap(chosen))
}
