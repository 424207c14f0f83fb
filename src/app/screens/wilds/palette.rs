//! Choosing what a tap on the map paints.

use super::signs::Swatch;
use crate::app::prelude::*;
use six_twenties::engine::{Brush, Paint};
use six_twenties::rules::wilderness::{Settlement, Terrain};

/// How many hexes a brush covers, by its reach.
const SIZES: [i64; 3] = [1, 7, 19];

#[component]
pub fn Palette(brush: Model<Brush>) -> impl IntoView {
    let pot = move |label: String, paint: Paint| {
        let dipped = move || Brush {
            paint,
            ..brush.get()
        };
        let terrain = if let Paint::Terrain(terrain) = paint {
            Some(terrain)
        } else {
            None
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
        .map(|terrain| pot(text(terrain), Paint::Terrain(*terrain)));
    let settlements = Settlement::VARIANTS
        .iter()
        .map(|kind| pot(text(kind), Paint::Settlement(*kind)));
    let features = [
        pot(t!(wilds.road), Paint::Road(true)),
        pot(t!(wilds.river), Paint::River(true)),
        pot(t!(wilds.seen), Paint::Seen(true)),
        pot(t!(wilds.unseen), Paint::Seen(false)),
    ];
    let domains = use_game().select(|campaign| {
        Vec::from_iter(
            campaign
                .region
                .domains
                .iter()
                .map(|each| (each.id, each.name.clone())),
        )
    });
    let claims = move || {
        let claim = |(id, name)| pot(t!(wilds.claim_for, name), Paint::Domain(Some(id)));
        domains.get().into_iter().map(claim).collect_view()
    };
    let sizes = SIZES.map(|hexes| t!(wilds.hexes[hexes], hexes)).to_vec();
    let reach = brush.part(
        |brush| brush.reach as usize,
        |brush, reach| brush.reach = reach as i64,
    );
    view! {
        <div class="stack">
            <div class="pots">{terrains.collect_view()}</div>
            <div class="pots">{features.collect_view()} {settlements.collect_view()} {redrawn(claims)}</div>
            <p class="hint">{t!(wilds.second_tap_removes)}</p>
            <Segments label=t!(wilds.a_tap_paints) options=sizes value=reach />
        </div>
    }
}
