//! A screen for each address.

pub mod bin;
mod calculators;
mod characters;
mod create;
mod dice;
pub mod library;

mod rules;
pub mod settings;
pub mod sheet;
pub mod table;
mod wilds;

use super::later;
use super::prelude::*;

type Screen = fn() -> Node;

/// The item of the navigation that a path sits under.
pub fn section(path: &str) -> &str {
    match path {
        "character" | "create" => "",
        "fight" | "time" | "hexes" | "lair" | "tables" | "log" => "party",
        "training" | "hit-points" | "attack" | "spell-points" | "skills" | "recovery"
        | "search" => "rules",
        own => own,
    }
}

/// What it takes to play a character comes with the first download.
fn first(path: &str) -> Option<Screen> {
    Some(match path {
        "" => characters::view,
        "character" => sheet::view,

        _ => return None,
    })
}

/// Only [`super::later`] may name this, or these screens join the first download.
pub fn others(path: &str) -> Screen {
    match path {
        "create" => create::view,
        "dice" => dice::view,
        "library" => library::view,
        "party" => table::party::view,
        "fight" => table::fight::view,
        "time" => table::clock::view,
        "tables" => table::tables::view,
        "log" => table::log::view,
        "hexes" => wilds::view,
        "lair" => wilds::lair::view,
        "rules" => rules::view,
        "training" => calculators::training::view,
        "hit-points" => calculators::hit_points::view,
        "attack" => calculators::attack::view,
        "spell-points" => calculators::spell_points::view,
        "skills" => calculators::skills::view,
        "recovery" => calculators::recovery::view,
        "search" => calculators::search::view,
        "import" => settings::import::view,
        "settings" => settings::view,
        _ => nowhere,
    }
}

pub fn view() -> Node {
    let link = link();
    let screen = first(&link.path).map_or_else(
        || later::with(&|later| (later.screen)(&link.path)()),
        |screen| screen(),
    );
    screen.key(&join!(
        "{0} {1} {2}",
        link.path,
        link.get("id").unwrap_or_default(),
        link.get("edit").unwrap_or_default()
    ))
}

fn nowhere() -> Node {
    screen(t!("Nothing here"))
        .kid(alert(t!(
            "This address leads nowhere. What it showed may have been deleted."
        )))
        .kid(link_button("#/".into(), Icon::Characters, t!("Characters")))
}
