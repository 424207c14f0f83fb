//! The map as a list, for the keyboard or for use beside a paper map.

use super::drawing::{shows_secured, swatch};
use super::{for_players, hex, hex_title};
use crate::app::prelude::*;
use six_twenties::campaign::wilds::hex::{HexNumber, label};
use six_twenties::campaign::wilds::lair::LairState;

const AT_A_TIME: i64 = 24;

pub fn summary(number: HexNumber) -> Text {
    let (region, secrets) = (&campaign().region, !for_players());
    let hex = region.hex(number);
    let mut parts = vec![text(&hex.terrain), text(&hex.settlement)];
    for state in LairState::ALL.iter().skip(usize::from(!secrets)).filter(|state| hex.count(**state) > 0) {
        parts.push(join!("{0}: {1}", *state, hex.count(*state)));
    }
    parts.extend((hex.watches > 0).then(|| t!("{0} {0:watch|watches} searched", hex.watches)));
    parts.extend((secrets && !hex.stocked).then(|| t!("Not stocked")));
    parts.extend((shows_secured(hex, secrets) || (secrets && hex.is_secured())).then(|| t!("Secured")));
    for (place, _) in region.groups.iter().enumerate().filter(|(_, group)| group.hex == number) {
        parts.push(t!("Group {0}", place + 1));
    }
    listed(&parts, " · ")
}

pub fn view() -> Node {
    let (region, secrets) = (&campaign().region, !for_players());
    let (typed, noteworthy) = (input::text("q", ""), input::yes("noted", false));
    let is_noteworthy = |number: HexNumber| {
        let hex = region.hex(number);
        hex.watches > 0
            || hex.lairs.iter().any(|lair| secrets || lair.state != LairState::Hidden)
            || (secrets && !hex.notes.is_empty())
            || region.groups.iter().any(|group| group.hex == number)
    };
    let digits = typed.value.replace(|letter: char| !letter.is_ascii_digit(), "");
    let numbered = |hex: &HexNumber| label(*hex).starts_with(&digits) || hex.to_string() == digits;
    let mut hexes = region.numbers().filter(numbered).filter(|hex| !*noteworthy.value || is_noteworthy(*hex));
    let line = |number: HexNumber| {
        let whole = bare_button("whole")
            .kid(swatch(region.hex(number).terrain))
            .kid(caption(hex_title(number), summary(number)));
        el("li").kid(whole.tap(move || hex::open(number)))
    };
    let shown = (*input::number("shown", AT_A_TIME).value).max(1);
    let lines = list().kids(hexes.by_ref().take(shown as usize).map(line));
    let search = input().set("inputmode", "numeric").holding("input", typed.clone());
    let filters = fields()
        .kid(labelled(t!("Column and row, as in 0312"), search))
        .kid(toggle(t!("Only hexes in play"), noteworthy.clone()));
    stack()
        .kid(filters)
        .kid(lines)
        .when(hexes.next().is_some(), || button(t!("Show more")).puts("shown", &(shown + 2 * AT_A_TIME)))
}
