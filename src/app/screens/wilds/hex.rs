//! One hex: going there, its lairs, and the referee's notes.

use super::{hex_title, index, lair};
use crate::app::prelude::*;
use six_twenties::campaign::wilds::region::Region;
use six_twenties::engine::Brush;
use six_twenties::rules::hex::HexNumber;

pub fn open(number: HexNumber) {
    dialog::open(hex_title(number), move || {
        let (region, secrets) = (&campaign().region, address::audience().sees_preparations());
        let known = address::audience().lairs(region.hex(number));
        stack()
            .kid(hint(index::summary(number)))
            .kid(going(region, number))
            .kid(list().kids(known.map(|each| lair::line(each))))
            .when(secrets, || for_the_referee(region, number))
    });
}

fn going(region: &Region, number: HexNumber) -> Node {
    let away: Vec<_> = region
        .groups
        .iter()
        .enumerate()
        .filter(|(_, group)| group.hex != number)
        .collect();
    let head = |label: Text, group: Option<Id>| {
        action(Icon::Travel, label).does(Command::HeadFor { group, hex: number })
    };
    let each = away
        .iter()
        .filter(|_| region.groups.len() > 1)
        .map(|(place, group)| head(t!("Group {0}", place + 1), Some(group.id)));
    let all = away
        .iter()
        .map(|(_, group)| group.hex.distance(number))
        .max();
    buttons()
        .maybe(all.map(|hexes| head(t!("Travel here ({0} {0:hex|hexes})", hexes), None).primary()))
        .kids(each)
        .when(region.groups.is_empty() || all.is_some(), || {
            action(Icon::Place, t!("Put the party here"))
                .class_if(all.is_none(), "primary")
                .does(Command::Gather { hex: number })
        })
}

fn for_the_referee(region: &Region, number: HexNumber) -> Node {
    let hex = region.hex(number);
    let unmade = region.unmade(number).map(|denizen| {
        let name = text(&denizen.name);
        let look = bare_button("whole").kid(caption(
            name.clone(),
            t!("Hidden. Tap to roll its details."),
        ));
        el("li")
            .kid(look.does_then(
                Command::LookIntoLair {
                    hex: number,
                    monster: denizen.id.clone(),
                },
                lair::open_newest,
            ))
            .kid(
                icon_button(Icon::Bin, t!("Remove {0}", name)).does_here(Command::Unstock {
                    hex: number,
                    monster: denizen.id.clone(),
                }),
            )
    });
    let stocking = buttons()
        .kid(
            action(
                Icon::Dice,
                if hex.stocked {
                    t!("Stock again")
                } else {
                    t!("Stock this hex")
                },
            )
            .does_here(Command::StockHex { hex: number }),
        )
        .kid(action(Icon::Add, t!("Add a lair")).tap(move || lair::add(Some(number))));
    let paint = move |terrain, settlement| {
        store::write(Command::Paint {
            hex: number,
            brush: Brush {
                terrain,
                settlement,
                reach: 0,
            },
        })
    };
    let notes = saving(hex.notes.clone(), move |notes| Command::NoteHex {
        hex: number,
        notes,
    });
    let land = fields()
        .kid(menu(
            t!("Terrain"),
            Form::new(hex.terrain, move |terrain| paint(Some(terrain), None)),
        ))
        .kid(menu(
            t!("Settlement"),
            Form::new(hex.settlement, move |settlement| {
                paint(None, Some(settlement))
            }),
        ))
        .kid(paragraphs(t!("Notes"), notes));
    stack().kid(list().kids(unmade)).kid(stocking).kid(land)
}
