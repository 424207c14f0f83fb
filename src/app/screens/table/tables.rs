//! Every rollable table.

use super::muster;
use crate::app::packs;
use crate::app::prelude::*;
use crate::app::screens::library::{self, homebrew};
use crate::app::widgets::picker::entry_name;
use six_twenties::content::pack::Entry;

pub fn view() -> Node {
    let tables = packs::with_basics(&|library| {
        list()
            .class("results")
            .kids(library.offered().into_iter().filter_map(|found| {
                let (Entry::Table(table), name) = (&found.entry, entry_name(&found.entry)) else {
                    return None;
                };
                let roll = icon_button(Icon::Dice, t!("Roll on {0}", name))
                    .class("boxed")
                    .does(Command::Consult {
                        table: table.clone(),
                    });
                Some(
                    signpost(
                        text(&library::address(&table.id)),
                        name,
                        text(&table.dice.0),
                    )
                    .kid(roll),
                )
            }))
    });
    let tools = buttons()
        .kid(
            action(Icon::Add, t!("Add a table"))
                .tap(|| homebrew::create(Entry::Table(Arc::default()))),
        )
        .kid(action(Icon::Dice, t!("Dungeon encounter")).tap(muster::stock));
    super::page(t!("Tables"))
        .kid(tools)
        .kid(hint(t!("The critical tables and the death table are ours, not the author’s. Edit them as you like.")))
        .kid(tables)
}
