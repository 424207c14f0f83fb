//! A character's sheet.

pub mod attacks;
mod companions;
pub mod details;
mod exploring;
pub mod gear;
mod history;
pub mod ledger;
mod legend;
mod losses;
mod magic;
mod play;
mod remedies;
mod retainers;
mod skills;
mod spells;
pub mod stats;
pub mod training;
pub mod vitals;
pub mod weapons;

use crate::app::prelude::*;
use crate::app::{later, packs};
use six_twenties::content::class::Class;
use six_twenties::engine::Edit;

pub fn address(id: Id) -> Link {
    Link::parse("character").with("id", &id)
}

pub fn open_newest(tab: &str) {
    if let Some(newest) = campaign().characters.last() {
        address::go(address(newest.id).with("tab", &tab));
    }
}

pub fn name(character: &Character) -> Text {
    if character.name.trim().is_empty() {
        t!("Nameless")
    } else {
        text(&character.name)
    }
}

pub fn calling(character: &Character) -> Text {
    let race = character
        .legend
        .as_ref()
        .map_or("".into(), |legend| text(&legend.race));
    listed(
        &[
            race,
            text(&character.class.name),
            t!("level {0}", character.level),
        ],
        ", ",
    )
}

/// Empty for a class that casts without them.
pub fn spell_points(character: &Character) -> Text {
    let (left, pool) = character.points(&rules());
    if character.class.casting.uses_points() {
        t!("{0}/{1} points", left, pool)
    } else {
        "".into()
    }
}

/// A field of the sheet. Edits are saved as they are made.
pub fn field<T: Clone + 'static>(
    character: &Character,
    value: T,
    edit: impl Fn(T) -> Edit + 'static,
) -> Form<T> {
    let who = character.id;
    saving(value, move |value| Command::Edit {
        who,
        edit: edit(value),
    })
}

/// The character's own copy of the class.
pub fn class_form(character: &Character) -> Form<Class> {
    let class = packs::library().unabridged_class(&character.class);
    field(character, class, |class| Edit::Class(Arc::new(class)))
}

/// Opens a dialog that follows the character as it changes.
pub fn open_on(id: Id, title: Text, body: impl Fn(&Arc<Character>) -> Node + 'static) {
    open_boxed(id, title, Box::new(body));
}

type Body = Box<dyn Fn(&Arc<Character>) -> Node>;

fn open_boxed(id: Id, title: Text, body: Body) {
    dialog::open(title, move || {
        campaign()
            .character(id)
            .map_or_else(|gone| alert(text(&gone)), &body)
    });
}

pub use vitals::conditions;

pub fn view() -> Node {
    let campaign = campaign();
    let Ok(character) = campaign.character(link().id("id").unwrap_or_default()) else {
        return super::nowhere();
    };
    let mut pages = vec![
        ("play", Icon::Attack, t!("Play")),
        ("magic", Icon::Magic, t!("Magic")),
        ("skills", Icon::Skills, t!("Skills")),
        ("gear", Icon::Gear, t!("Gear@tab")),
        ("train", Icon::Training, t!("Train")),
        ("sheet", Icon::Edit, t!("Sheet")),
    ];
    pages.retain(|page| match page.0 {
        "magic" => campaign.rules.casting,
        "skills" => campaign.rules.skills && character.legend.is_none(),
        _ => true,
    });
    let current = pages
        .iter()
        .find(|page| link().get("tab") == Some(page.0))
        .unwrap_or(&pages[0])
        .0;
    let page = match current {
        "play" => play::view(character),
        "sheet" => details::view(character),
        other => later::with(&|later| (later.sheet_page)(other, character)),
    };
    let tabs = pages.into_iter().map(|(id, icon, label)| {
        tab(
            text(&address(character.id).with("tab", &id)),
            icon,
            label,
            id == current,
        )
    });
    screen(name(character))
        .kid(tag("p", calling(character)).class("subtitle"))
        .kid(div("tabs pages").kids(tabs))
        .kid(page.key(&current))
}

/// Only [`later`] may name this, or these pages join the first download.
pub fn other_page(page: &str, character: &Arc<Character>) -> Node {
    match page {
        "magic" => magic::view(character),
        "skills" => skills::view(character),
        "gear" => gear::view(character),
        _ => training::view(character),
    }
}
