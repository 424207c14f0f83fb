//! One hex: going there, its lairs, and the referee's notes.

use super::{for_players, hex_title, index, lair};
use crate::app::prelude::*;
use six_twenties::campaign::commands::groups::Groups;
use six_twenties::campaign::commands::lairs::Lairs;
use six_twenties::campaign::commands::mapping::{Brush, Mapping};
use six_twenties::campaign::wilds::hex::{HexNumber, distance};
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::region::Region;

pub fn open(number: HexNumber) {
    dialog::open(hex_title(number), move || {
        let (region, secrets) = (&campaign().region, !for_players());
        let known = region.hex(number).lairs.iter().filter(|lair| secrets || lair.state != LairState::Hidden);
        stack()
            .kid(hint(index::summary(number)))
            .kid(going(region, number))
            .kid(list().kids(known.map(|each| lair::line(each))))
            .when(secrets, || for_the_referee(region, number))
    });
}

fn going(region: &Region, number: HexNumber) -> Node {
    let away: Vec<_> = region.groups.iter().enumerate().filter(|(_, group)| group.hex != number).collect();
    let head =
        |label: Text, which: Option<usize>| action(Icon::Travel, label).does(Groups::Head(which, number).command());
    let each = away
        .iter()
        .filter(|_| region.groups.len() > 1)
        .map(|(place, _)| head(t!("Group {0}", place + 1), Some(*place)));
    let all = away.iter().map(|(_, group)| distance(group.hex, number)).max();
    buttons()
        .maybe(all.map(|hexes| head(t!("Travel here ({0} {0:hex|hexes})", hexes), None).primary()))
        .kids(each)
        .when(region.groups.is_empty() || all.is_some(), || {
            action(Icon::Place, t!("Put the party here"))
                .class_if(all.is_none(), "primary")
                .does(Groups::Gather(number).command())
        })
}

fn for_the_referee(region: &Region, number: HexNumber) -> Node {
    let hex = region.hex(number);
    let unmade = hex.unmade.iter().enumerate().map(|(place, denizen)| {
        let name = region.denizen(*denizen).map_or("?".into(), |denizen| text(&denizen.name));
        let look = bare_button("whole").kid(caption(name.clone(), t!("Hidden. Tap to roll its details.")));
        el("li")
            .kid(look.does_then(Lairs::LookInto(number, place).command(), lair::open_newest))
            .kid(icon_button(Icon::Bin, t!("Remove {0}", name)).does_here(Lairs::Unstock(number, place).command()))
    });
    let stocking = buttons()
        .kid(
            action(Icon::Dice, if hex.stocked { t!("Stock again") } else { t!("Stock this hex") })
                .does_here(Mapping::Stock(number).command()),
        )
        .kid(action(Icon::Add, t!("Add a lair")).tap(move || lair::add(Some(number))));
    let paint = move |terrain, settlement| {
        store::write(Mapping::Paint(number, Brush { terrain, settlement, reach: 0 }).command())
    };
    let notes = Form::new(hex.notes.clone(), move |notes| store::write(Mapping::Note(number, notes).command()));
    let land = fields()
        .kid(menu(t!("Terrain"), Form::new(hex.terrain, move |terrain| paint(Some(terrain), None))))
        .kid(menu(t!("Settlement"), Form::new(hex.settlement, move |settlement| paint(None, Some(settlement)))))
        .kid(paragraphs(t!("Notes"), notes));
    stack().kid(list().kids(unmade)).kid(stocking).kid(land)
}
