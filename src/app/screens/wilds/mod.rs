//! The wilderness: the map, its hexes and lairs, and the groups that cross it.

mod drawing;
mod groups;
mod hex;
mod index;
pub mod lair;
mod region;
pub mod taming;

use super::table;
use crate::app::address::for_players;
use crate::app::packs;
use crate::app::prelude::*;
use six_twenties::rules::hex::HexNumber;

fn hex_title(hex: HexNumber) -> Text {
    t!("Hex {0}", hex)
}

fn players_switch() -> Node {
    icon_button(Icon::Eye, t!("Players’ view"))
        .class("boxed")
        .pressed(for_players())
        .tap(|| {
            // The latest news may be a secret too.
            store::toast().set(None);
            address::put("players", &if for_players() { "" } else { "yes" });
        })
}

pub fn view() -> Node {
    let page = table::page(t!("Hex map"));
    if !rules().exploring {
        return page.kid(notice(t!("That rule is switched off in the settings.")));
    }
    page.kid(packs::with_basics(&|_| {
        let first = if !campaign().region.has_map() {
            card(t!("A new map")).kid(region::new_map())
        } else {
            atlas()
        };
        let ours = hint(t!(
            "These procedures are ours, and the terrains of monsters are model-labelled. "
        ))
        .kid(anchor("#/rules?id=wilderness".into(), t!("See the rules")));
        let aside = stack()
            .kid(groups::view())
            .when(!for_players(), lair::prepared)
            .when(!for_players(), region::tools);
        div("wilds").kid(first).kid(aside.kid(ours))
    }))
}

fn atlas() -> Node {
    const VIEWS: [&str; 3] = ["map", "list", "paint"];
    let mut labels = vec![t!("Map"), t!("List"), t!("Paint")];
    labels.truncate(if for_players() { 2 } else { 3 });
    let chosen = link().one_of("view", &VIEWS[..labels.len()], VIEWS[0]);
    let view = VIEWS
        .iter()
        .position(|view| Ok(*view) == chosen)
        .unwrap_or(0);
    let views = segments(
        t!("View"),
        labels,
        Form::new(view, |view| address::put("view", &VIEWS[view])),
    );
    let atlas = stack().kid(row().kid(views.class("unlabelled")).kid(players_switch()));
    match VIEWS[view] {
        "list" => atlas.kid(groups::next_watch()).kid(index::view()),
        "paint" => {
            let paint = |hex| {
                store::write(Command::Paint {
                    hex,
                    brush: region::brush().get(),
                })
            };
            atlas.kid(drawing::map(paint)).kid(region::palette())
        }
        _ => atlas
            .kid(groups::next_watch())
            .kid(drawing::map(hex::open))
            .kid(drawing::key()),
    }
}
