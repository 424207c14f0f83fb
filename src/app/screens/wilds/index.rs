//! The map as a list, for the keyboard or for use beside a paper map.

use super::drawing::swatch;
use super::{hex, hex_title};
use crate::app::prelude::*;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::rules::hex::HexNumber;

const AT_A_TIME: i64 = 24;

pub fn summary(number: HexNumber) -> Text {
    let (region, audience) = (&campaign().region, address::audience());
    let hex = region.hex(number);
    let mut parts = vec![text(&hex.terrain), text(&hex.settlement)];
    for state in LairState::VARIANTS
        .iter()
        .filter(|state| audience.count(hex, **state) > 0)
    {
        parts.push(join!("{0}: {1}", *state, hex.count(*state)));
    }
    parts.extend((hex.watches > 0).then(|| t!("{0} {0:watch|watches} searched", hex.watches)));
    parts.extend((audience.sees_preparations() && !hex.stocked).then(|| t!("Not stocked")));
    parts.extend(audience.sees_secured(hex).then(|| t!("Secured")));
    for (place, _) in region
        .groups
        .iter()
        .enumerate()
        .filter(|(_, group)| group.hex == number)
    {
        parts.push(t!("Group {0}", place + 1));
    }
    listed(&parts, " · ")
}

pub fn view() -> Node {
    let (region, audience) = (&campaign().region, address::audience());
    let (typed, noteworthy) = (input::text("q", ""), input::yes("noted", false));
    let is_noteworthy = |number: HexNumber| {
        audience.sees_in_play(region.hex(number))
            || region.groups.iter().any(|group| group.hex == number)
    };
    let digits = typed
        .value
        .replace(|letter: char| !letter.is_ascii_digit(), "");
    let numbered =
        |hex: &HexNumber| hex.to_string().starts_with(&digits) || hex.0.to_string() == digits;
    let mut hexes = region
        .numbers()
        .filter(numbered)
        .filter(|hex| !*noteworthy.value || is_noteworthy(*hex));
    let line = |number: HexNumber| {
        let whole = bare_button("whole")
            .kid(swatch(region.hex(number).terrain))
            .kid(caption(hex_title(number), summary(number)));
        el("li").kid(whole.tap(move || hex::open(number)))
    };
    let shown = (*input::number("shown", AT_A_TIME).value).max(1);
    let lines = list().kids(hexes.by_ref().take(shown as usize).map(line));
    let search = input()
        .set("inputmode", "numeric")
        .holding("input", typed.clone());
    let filters = fields()
        .kid(labelled(t!("Column and row, as in 0312"), search))
        .kid(toggle(t!("Only hexes in play"), noteworthy.clone()));
    stack()
        .kid(filters)
        .kid(lines)
        .when(hexes.next().is_some(), || {
            button(t!("Show more")).puts("shown", &(shown + 2 * AT_A_TIME))
        })
}
