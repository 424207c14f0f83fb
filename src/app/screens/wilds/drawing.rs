//! The map as SVG. Each block of hexes has one path for each sort of mark, so that
//! the largest map has few elements, the browser can skip the blocks that are out
//! of view, and a change redraws only its own block.

use super::signs::{HEXAGON, Layers, Point, Sign};
use crate::app::platform::map::Viewport;
use crate::app::prelude::*;
use leptos::ev::MouseEvent;
use leptos::{html, svg};
use six_twenties::campaign::wilds::group::Group;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::region::Hex;
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::wilderness::{Settlement, Terrain};
use std::iter::repeat_n;

const COLUMN: i64 = 30;
const HALF_HEIGHT: i64 = 17;
/// From a hex's centre to its corners.
const RADIUS: i64 = 20;
/// The side of a block, in hexes.
const BLOCK: i64 = 10;
const LAIR_SPACING: i64 = 6;
const LAIRS_DRAWN: usize = 5;
const TOKEN_SPACING: i64 = 12;
const ZOOM_STEP: f64 = 1.4;

fn point(hex: HexNumber) -> Point {
    let (across, down) = hex.centre();
    (across * COLUMN + 6, down * HALF_HEIGHT)
}

fn hex_at((columns, rows): (i64, i64), (x, y): (f64, f64)) -> Option<HexNumber> {
    let gap =
        |hex: &HexNumber| (point(*hex).0 - x as i64).pow(2) + (point(*hex).1 - y as i64).pow(2);
    HexNumber::all(columns, rows)
        .min_by_key(gap)
        .filter(|hex| gap(hex) <= RADIUS.pow(2))
}

#[component]
pub fn HexMap(on_tap: Callback<HexNumber>) -> impl IntoView {
    let size = use_game().select(|campaign| (campaign.region.width, campaign.region.height));
    view! {
        <Afresh key=move || format!("{:?}", size.get())>
            <SizedMap size=size.get_untracked() on_tap />
        </Afresh>
    }
}

/// It opens with the first group in the middle.
#[component]
fn SizedMap(size: (i64, i64), on_tap: Callback<HexNumber>) -> impl IntoView {
    let game = use_game();
    let (columns, rows) = size;
    let (width, height) = (columns * COLUMN + 32, (2 * rows + 2) * HALF_HEIGHT + 6);

    let (frame, drawing) = (NodeRef::<html::Div>::new(), NodeRef::<svg::Svg>::new());
    let viewport = StoredValue::new_local(None::<Viewport>);
    Effect::new(move || {
        if let Some((frame, drawing)) = frame.get().zip(drawing.get()) {
            let party = untrack(|| {
                game.with(|campaign| campaign.region.groups.first().map(|group| group.hex))
            });
            let (x, y) = point(party.unwrap_or(HexNumber::FIRST));
            viewport.set_value(Some(Viewport::new(
                frame.into(),
                drawing,
                width as f64,
                (x as f64, y as f64),
            )));
        }
    });
    let zoom_by = move |factor: f64| {
        if let Some(viewport) = &*viewport.read_value() {
            viewport.zoom_by(factor);
        }
    };
    let tap = move |click: MouseEvent| {
        let place = viewport.with_value(|viewport| viewport.as_ref()?.tapped(&click));
        if let Some(hex) = place.and_then(|place| hex_at(size, place)) {
            on_tap.run(hex);
        }
    };

    let starts = |side: i64| (1..=side).step_by(BLOCK as usize);
    let blocks = starts(columns)
        .flat_map(|column| starts(rows).map(move |row| view! { <Block column row /> }));
    let across =
        (1..=columns).map(|column| numeral(column, (point(HexNumber::new(column, 1)).0, 12)));
    let down = (1..=rows).map(|row| numeral(row, (8, point(HexNumber::new(1, row)).1 + 3)));
    let (blocks, numerals) = (blocks.collect_view(), across.chain(down).collect_view());
    view! {
        <div class="atlas">
            <div
                node_ref=frame
                id="hexes"
                tabindex="0"
                role="img"
                aria-label=t!(wilds.the_hex_map)
            >
                <svg node_ref=drawing viewBox=format!("0 0 {width} {height}") aria-hidden="true" on:click=tap>
                    <g>{blocks}</g>
                    <g>{numerals}</g>
                    <Tokens />
                </svg>
            </div>
            <div class="zooms">
                <IconButton icon=Icon::ZoomIn label=t!(wilds.zoom_in) on:click=move |_| zoom_by(ZOOM_STEP) />
                <IconButton icon=Icon::ZoomOut label=t!(wilds.zoom_out) on:click=move |_| zoom_by(1.0 / ZOOM_STEP) />
            </div>
        </div>
    }
}

fn numeral(number: i64, (x, y): Point) -> impl IntoView {
    view! { <text x=x y=y>{number}</text> }
}

/// All that the map shows of a hex. It is much cheaper to compare than to draw.
#[derive(Clone, PartialEq)]
struct Look {
    number: HexNumber,
    terrain: Terrain,
    settlement: Settlement,
    is_secured: bool,
    lairs: [(LairState, usize); 3],
}

impl Look {
    fn of(number: HexNumber, hex: &Hex, audience: Audience) -> Self {
        let states = [LairState::Found, LairState::Cleared, LairState::Hidden];
        Look {
            number,
            terrain: hex.terrain,
            settlement: hex.settlement,
            // A mark on every empty hex would crowd the map.
            is_secured: (hex.watches > 0 || !hex.lairs.is_empty()) && audience.sees_secured(hex),
            lairs: states.map(|state| (state, audience.count(hex, state))),
        }
    }

    fn draw(&self, ground: &mut Layers, marks: &mut Layers) {
        let centre @ (x, y) = point(self.number);
        ground.draw(Sign::ground(self.terrain), centre);
        marks.draw(Sign::terrain(self.terrain), centre);
        if let Some(sign) = Sign::settlement(self.settlement) {
            marks.draw(sign, centre);
        }
        if self.is_secured {
            marks.draw(Sign::SECURED, centre);
        }
        let lairs = self
            .lairs
            .iter()
            .flat_map(|&(state, count)| repeat_n(state, count))
            .take(LAIRS_DRAWN);
        let first = x - (lairs.clone().count() as i64 - 1) * LAIR_SPACING / 2;
        for (state, place) in lairs.zip(0..) {
            marks.draw(Sign::lair(state), (first + place * LAIR_SPACING, y + 9));
        }
    }
}

/// The block whose first hex is in this column and row.
#[component]
fn Block(column: i64, row: i64) -> impl IntoView {
    let preferences = use_preferences();
    let looks = use_game().select(move |campaign| {
        let (region, audience) = (&campaign.region, preferences.audience());
        let numbers = (0..BLOCK * BLOCK)
            .map(|place| HexNumber::new(column + place / BLOCK, row + place % BLOCK));
        let on_the_map = numbers.filter(|number| region.contains(*number));
        Vec::from_iter(on_the_map.map(|number| Look::of(number, region.hex(number), audience)))
    });
    let drawn = move || {
        let (mut ground, mut marks) = (Layers::default(), Layers::default());
        for look in looks.read().iter() {
            look.draw(&mut ground, &mut marks);
        }
        view! {
            <g class="ground">{ground.paths()}</g>
            <g>{marks.paths()}</g>
        }
    };
    view! { <g>{drawn}</g> }
}

/// The groups, side by side where they share a hex, and where they are heading.
#[component]
fn Tokens() -> impl IntoView {
    let groups = use_game().select(|campaign| campaign.region.groups.clone());
    let drawn = move || {
        let (groups, mut layers, mut numerals) = (groups.read(), Layers::default(), Vec::new());
        for (place, group) in groups.iter().enumerate() {
            let (x, y) = point(group.hex);
            if let Some((to_x, to_y)) = group.destination.map(point) {
                layers.draw(Sign("route", &format!("L{to_x} {to_y}{HEXAGON}")), (x, y));
            }
            let fellows = |groups: &[Group]| {
                groups.iter().filter(|each| each.hex == group.hex).count() as i64
            };
            let first = x - (fellows(&groups) - 1) * TOKEN_SPACING / 2;
            let centre = (first + fellows(&groups[..place]) * TOKEN_SPACING, y);
            layers.draw(Sign::PARTY, centre);
            numerals.push(numeral(place as i64 + 1, centre));
        }
        view! {
            <g>{layers.paths()}</g>
            <g class="token">{numerals}</g>
        }
    };
    view! { <g>{drawn}</g> }
}
