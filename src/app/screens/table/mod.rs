//! The referee's table: party, fight, clock, tables and log.

pub mod campaigns;
mod clash;
pub mod clock;
mod combatants;
pub mod conditions;
pub mod fight;
pub mod hoard;
pub mod log;
mod muster;
pub mod party;
pub mod tables;

use crate::app::prelude::*;

/// A screen with the links to its fellows.
pub fn page(title: Text) -> Node {
    let here = link();
    let page = |path: &'static str, icon: Icon, label: Text| {
        tab(join!("#/{0}", path), icon, label, here.path == path)
    };
    let pages = div("tabs pages")
        .kid(page("party", Icon::Party, t!("Party")))
        .kid(page("fight", Icon::Fight, t!("Fight")))
        .kid(page("time", Icon::Clock, t!("Clock")))
        .when(rules().exploring, || page("hexes", Icon::Map, t!("Map")))
        .kid(page("tables", Icon::Tables, t!("Tables")))
        .kid(page("log", Icon::Log, t!("Log")));
    screen(title).class("untitled").kid(pages)
}

fn nobody() -> Node {
    notice(t!("There is nobody in the party yet.")).kid(link_button(
        "#/".into(),
        Icon::Characters,
        t!("Characters"),
    ))
}
