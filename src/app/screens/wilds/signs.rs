//! The signs that the map is drawn with, and its key.

use crate::app::prelude::*;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::rules::wilderness::{Settlement, Terrain};

/// Shapes start from the centre of their hex.
pub const HEXAGON: &str = "m-10-17h20l10 17-10 17h-20l-10-17z";
const GLYPHS: [&str; 12] = [
    "",
    "m-7 2l-1-5m4 5v-6m9 6l1-5m-4 5v-6",
    "m-8 2a3 3 0 1 1 5 0m5 0a3 3 0 1 1 5 0",
    "m-9-2q4-4 8 0t8 0m-13 4h8",
    "m-8 1l4-3 3 3 4-4 5 3",
    "m-10 2q5-9 10 0m-2-3q5-7 11 3",
    "m-9 1l4-8 4 8zm4 0v3m6-3l4-8 4 8zm4 0v3",
    "m-11 3l7-12 4 7 3-4 7 9",
    "m-9 0h18m-14 3h10m-5-3v-7m-2 7l-3-5m7 5l3-5",
    "m0 4v-9q-5-4-8 1m8-1q5-4 8 1m-8-1q-4 1-5 5m5-5q4 1 5 5",
    "m-6 0q3-3 6 0t6 0",
    "m-9-3q3-3 6 0t6 0t6 0m-18 6q3-3 6 0t6 0t6 0",
];
const FLAG: &str = "m-2 3v-6l5 2-5 2";
const TOWER: &str = "m-3 3v-6h2v2h2v-2h2v6z";
const HOUSE: &str = "m-3 3v-4l3-3 3 3v4z";
const STRETCH: &str = "m-5 0h10";
const BORDER: &str = "m-8-14h16l9 14-9 14h-16l-9-14z";
const RING: &str = "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0";
const CROSS: &str = "m-2-2l4 4m0-4l-4 4";
const DISC: &str = "m-7-3a7 7 0 1 0 14 0a7 7 0 1 0-14 0";

const WHOLE_HEX: &str = "-20 -18 40 36";
const CLOSE_UP: &str = "-6 -6 12 12";

pub type Point = (i64, i64);

/// A class of the style sheet, and a shape.
#[derive(Clone, Copy)]
pub struct Sign<'a>(pub &'static str, pub &'a str);

impl Sign<'static> {
    pub const SECURED: Self = Sign("secured", BORDER);
    pub const PARTY: Self = Sign("party", DISC);
    pub const UNSEEN: Self = Sign("uncharted", HEXAGON);
    pub const PLACE: Self = Sign("lair", HOUSE);
    pub const ROAD: Self = Sign("road", STRETCH);
    pub const RIVER: Self = Sign("river", STRETCH);
    pub const DOMAIN: Self = Sign("domain", STRETCH);

    pub fn ground(terrain: Terrain) -> Self {
        Sign(terrain.id(), HEXAGON)
    }

    pub fn terrain(terrain: Terrain) -> Self {
        Sign("glyph", GLYPHS[terrain as usize])
    }

    pub fn settlement(settlement: Settlement) -> Option<Self> {
        match settlement {
            Settlement::Wild => None,
            Settlement::Borderlands => Some(Sign("line", FLAG)),
            Settlement::Civilised => Some(Sign("solid", TOWER)),
        }
    }

    pub fn lair(state: LairState) -> Self {
        match state {
            LairState::Hidden => Sign("glyph", RING),
            LairState::Found => Sign("lair", RING),
            LairState::Cleared => Sign("line", CROSS),
        }
    }
}

/// Signs merged into one path for each class, in the order in which the paths
/// were begun.
#[derive(Default)]
pub struct Layers(Vec<(&'static str, String)>);

impl Layers {
    pub fn draw(&mut self, Sign(class, shape): Sign, (x, y): Point) {
        let place = self
            .0
            .iter()
            .position(|layer| layer.0 == class)
            .unwrap_or_else(|| {
                self.0.push((class, String::new()));
                self.0.len() - 1
            });
        self.0[place]
            .1
            .extend(["M", &x.to_string(), " ", &y.to_string(), shape]);
    }

    pub fn paths(self) -> impl IntoView {
        self.0
            .into_iter()
            .map(|(class, path)| view! { <path class=class d=path /> })
            .collect_view()
    }
}

#[component]
fn Sample(view_box: &'static str, children: Children) -> impl IntoView {
    view! { <svg class="sample" viewBox=view_box aria-hidden="true">{children()}</svg> }
}

/// A hex of the terrain, as the map draws it.
#[component]
pub fn Swatch(#[prop(into)] terrain: Signal<Terrain>) -> impl IntoView {
    let paths = move || {
        let mut layers = Layers::default();
        layers.draw(Sign::ground(terrain.get()), (0, 0));
        layers.draw(Sign::terrain(terrain.get()), (0, 2));
        layers.paths()
    };
    view! { <Sample view_box=WHOLE_HEX>{paths}</Sample> }
}

#[component]
pub fn MapKey() -> impl IntoView {
    let entry = |sign: Sign, view_box: &'static str, meaning: String| {
        let mut layers = Layers::default();
        layers.draw(sign, (0, 0));
        view! {
            <span>
                <Sample view_box>{layers.paths()}</Sample>
                {meaning}
            </span>
        }
    };
    let terrain = |&terrain: &Terrain| {
        view! {
            <span>
                <Swatch terrain />
                {text(&terrain)}
            </span>
        }
    };
    let settlement =
        move |kind: &Settlement| Some(entry(Sign::settlement(*kind)?, CLOSE_UP, text(kind)));
    let lair = move |state: &LairState| entry(Sign::lair(*state), CLOSE_UP, text(state));
    view! {
        <Fold title=t!(wilds.key_map)>
            <div class="legend">
                {Terrain::VARIANTS.iter().map(terrain).collect_view()}
                {Settlement::VARIANTS.iter().filter_map(settlement).collect_view()}
                {LairState::VARIANTS.iter().map(lair).collect_view()}
                {entry(Sign::SECURED, WHOLE_HEX, t!(wilds.secured))}
                {entry(Sign::ROAD, CLOSE_UP, t!(wilds.road))}
                {entry(Sign::RIVER, CLOSE_UP, t!(wilds.river))}
                {entry(Sign::PLACE, CLOSE_UP, t!(wilds.named_place))}
                {entry(Sign::DOMAIN, CLOSE_UP, t!(wilds.border))}
                {entry(Sign::UNSEEN, WHOLE_HEX, t!(wilds.unseen))}
            </div>
        </Fold>
    }
}
