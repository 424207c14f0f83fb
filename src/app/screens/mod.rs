//! A screen for each address.

mod calculators;
mod characters;
mod create;
mod dice;
mod library;

mod rules;
pub mod settings;
mod sheet;
mod table;
mod wilds;

use super::prelude::*;

/// Each path, the item of the navigation that it sits under, and its screen.
type Route = (&'static str, &'static str, fn() -> Node);

const ROUTES: &[Route] = &[
    ("", "", characters::view),
    ("character", "", sheet::view),
    ("create", "", create::view),
    ("library", "library", library::view),
    ("dice", "dice", dice::view),
    ("party", "party", table::party::view),
    ("fight", "party", table::fight::view),
    ("time", "party", table::clock::view),
    ("hexes", "party", wilds::view),
    ("lair", "party", wilds::lair::view),
    ("tables", "party", table::tables::view),
    ("log", "party", table::log::view),
    ("recovery", "rules", calculators::recovery::view),
    ("rules", "rules", rules::view),
    ("training", "rules", calculators::training::view),
    ("hit-points", "rules", calculators::hit_points::view),
    ("attack", "rules", calculators::attack::view),
    ("spell-points", "rules", calculators::spell_points::view),
    ("skills", "rules", calculators::skills::view),
    ("search", "rules", calculators::search::view),
    ("settings", "settings", settings::view),
];

fn route(path: &str) -> Route {
    ROUTES.iter().copied().find(|route| route.0 == path).unwrap_or(("nowhere", "nowhere", nowhere))
}

pub fn section(path: &str) -> &'static str {
    route(path).1
}

pub fn view() -> Node {
    let link = link();
    let (path, _, screen) = route(&link.path);
    screen().key(&join!("{0} {1} {2}", path, link.get("id").unwrap_or_default(), link.get("edit").unwrap_or_default()))
}

fn nowhere() -> Node {
    screen(t!("Nothing here"))
        .kid(alert(t!("This address leads nowhere. What it showed may have been deleted.")))
        .kid(link_button("#/".into(), Icon::Characters, t!("Characters")))
}
