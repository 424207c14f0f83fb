//! Choosing what a tap on the map paints.

use super::signs::Swatch;
use crate::app::prelude::*;
use six_twenties::engine::Brush;
use six_twenties::rules::wilderness::{Settlement, Terrain};

/// How many hexes a brush covers, by its reach.
const SIZES: [i64; 3] = [1, 7, 19];

#[component]
pub fn Palette(brush: Model<Brush>) -> impl IntoView {
    let pot = move |label: String, terrain: Option<Terrain>, settlement: Option<Settlement>| {
        let dipped = move || Brush {
            terrain,
            settlement,
            ..brush.get()
        };
        view! {
            <Chip pressed=move || brush.get() == dipped() on:click=move |_| _ = brush.set(dipped())>
                {terrain.map(|terrain| view! { <Swatch terrain /> })}
                {label}
            </Chip>
        }
    };
    let terrains = Terrain::VARIANTS
        .iter()
        .map(|terrain| pot(text(terrain), Some(*terrain), None));
    let settlements = Settlement::VARIANTS
        .iter()
        .map(|kind| pot(text(kind), None, Some(*kind)));
    let sizes = SIZES.map(|hexes| t!(wilds.hexes[hexes], hexes)).to_vec();
    let reach = brush.part(
        |brush| brush.reach as usize,
        |brush, reach| brush.reach = reach as i64,
    );
    view! {
        <div class="stack">
            <div class="buttons">{terrains.collect_view()}</div>
            <div class="buttons">{settlements.collect_view()}</div>
            <Segments label=t!(wilds.a_tap_paints) options=sizes value=reach />
        </div>
    }
}
