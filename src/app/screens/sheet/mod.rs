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
use six_twenties::campaign::commands::sheet::Sheet;

type Page = (&'static str, Icon, Text, fn(&Rc<Character>) -> Node);

pub fn address(id: Id) -> Link {
    Link::parse("character").with("id", &id)
}

pub fn open_newest(tab: &str) {
    if let Some(newest) = campaign().characters.last() {
        address::go(address(newest.id).with("tab", &tab));
    }
}

pub fn name(character: &Character) -> Text {
    if character.name.trim().is_empty() { t!("Nameless") } else { text(&character.name) }
}

pub fn calling(character: &Character) -> Text {
    let race = character.legend.as_ref().map_or("".into(), |legend| text(&legend.race));
    listed(&[race, text(&character.class.name), t!("level {0}", character.level)], ", ")
}

/// Edits are saved as they are made.
pub fn form(character: &Rc<Character>) -> Form<Character> {
    let id = character.id;
    Form {
        value: character.clone(),
        write: Rc::new(move |written| store::write(Sheet::Rewrite(Box::new(written)).by(id))),
    }
}

/// Opens a dialog that follows the character as it changes.
pub fn open_on(id: Id, title: Text, body: impl Fn(&Rc<Character>) -> Node + 'static) {
    open_boxed(id, title, Box::new(body));
}

type Body = Box<dyn Fn(&Rc<Character>) -> Node>;

fn open_boxed(id: Id, title: Text, body: Body) {
    dialog::open(title, move || campaign().character(id).map_or_else(|gone| alert(text(&gone)), &body));
}

pub use vitals::conditions;

pub fn view() -> Node {
    let campaign = campaign();
    let Ok(character) = campaign.character(*input::number("id", 0).value) else { return super::nowhere() };
    let mut pages: Vec<Page> = vec![
        ("play", Icon::Attack, t!("Play"), play::view),
        ("magic", Icon::Magic, t!("Magic"), magic::view),
        ("skills", Icon::Skills, t!("Skills"), skills::view),
        ("gear", Icon::Gear, t!("Gear"), gear::view),
        ("train", Icon::Training, t!("Train"), training::view),
        ("sheet", Icon::Edit, t!("Sheet"), details::view),
    ];
    pages.retain(|page| match page.0 {
        "magic" => campaign.rules.casting,
        "skills" => campaign.rules.skills && character.legend.is_none(),
        _ => true,
    });
    let (current, _, _, page) = *pages.iter().find(|page| link().get("tab") == Some(page.0)).unwrap_or(&pages[0]);
    let tabs = pages
        .into_iter()
        .map(|(id, icon, label, _)| tab(text(&address(character.id).with("tab", &id)), icon, label, id == current));
    screen(name(character))
        .kid(tag("p", calling(character)).class("subtitle"))
        .kid(div("tabs pages").kids(tabs))
        .kid(page(character).key(&current))
}
