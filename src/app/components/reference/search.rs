//! The way to the calculator for searching a hex.

use crate::app::prelude::*;
use crate::app::state::route::Calculator;
use six_twenties::rules::wilderness::{Terrain, Wilderness};

/// Carries the campaign's own figures, where they are not the usual ones.
pub fn search_link(terrain: Terrain, groups: usize, aerial: bool) -> Link {
    let link = Route::Calculator(Calculator::Search)
        .link()
        .with("terrain", &terrain.id())
        .with("groups", &groups)
        .with("aerial", &if aerial { "yes" } else { "no" });
    match use_game().rules().wilderness.land(terrain) {
        land if land == Wilderness::default().land(terrain) => link,
        land => link
            .with("target", &land.search_target(aerial))
            .with("encounter", &land.encounter),
    }
}
