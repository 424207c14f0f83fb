//! A hex, put into words.

use crate::app::prelude::*;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::region::Region;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::rules::hex::HexNumber;

/// All that the map shows of a hex, in a line.
pub fn hex_summary(region: &Region, number: HexNumber, audience: Audience) -> String {
    let hex = region.hex(number);
    let domain = region
        .domain_of(number)
        .map(|domain| join!("{0}: {1}", t!(names.domain), domain.name))
        .unwrap_or_default();
    if !audience.knows(region, number) {
        return listed(&[t!(wilds.unseen), domain], " · ");
    }
    let mut parts = vec![
        hex.place.name.clone(),
        text(&hex.terrain),
        only_if(hex.road, t!(wilds.road)),
        only_if(hex.river, t!(wilds.river)),
        text(&hex.settlement),
        domain,
    ];
    for &state in LairState::VARIANTS {
        let count = audience.count(hex, state);
        parts.extend((count > 0).then(|| join!("{0}: {1}", state, count)));
    }
    parts.extend(
        (hex.watches > 0).then(|| t!(wilds.watches_searched[watches], watches = hex.watches)),
    );
    parts.extend((audience.sees_preparations() && !hex.stocked).then(|| t!(wilds.not_stocked)));
    parts.extend(audience.sees_secured(hex).then(|| t!(wilds.secured)));
    for (place, group) in region.groups.iter().enumerate() {
        parts.extend((group.hex == number).then(|| t!(wilds.group_number, number = place + 1)));
    }
    listed(&parts, " · ")
}
