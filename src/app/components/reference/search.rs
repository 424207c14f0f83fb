//! The way to the calculator for searching a hex.

use crate::app::prelude::*;
use crate::app::state::route::Calculator;
use six_twenties::analysis::search;
use six_twenties::rules::wilderness::Terrain;

pub fn search_link(terrain: Terrain, groups: usize, aerial: bool) -> Link {
    let link = Route::Calculator(Calculator::Search)
        .link()
        .with("groups", &groups);
    search::with_land(link, terrain, aerial, &use_game().rules().wilderness)
}
