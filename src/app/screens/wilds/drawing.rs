//! The map as SVG. Each block of hexes has one path for each sort of mark, so that
//! the largest map has few elements, the browser can skip the blocks that are out
//! of view, and a change redraws only its own block.

use super::look::{COLUMN, HALF_HEIGHT, Look, Sheets, point};
use super::signs::{HEXAGON, Layers, Point, Sign};
use crate::app::platform::map::Viewport;
use crate::app::prelude::*;
use leptos::ev::MouseEvent;
use leptos::{html, svg};
use six_twenties::campaign::wilds::group::Group;
use six_twenties::rules::hex::HexNumber;

/// From a hex's centre to its corners.
const RADIUS: i64 = 20;
/// The side of a block, in hexes.
const BLOCK: i64 = 10;
const TOKEN_SPACING: i64 = 12;
const ZOOM_STEP: f64 = 1.4;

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
                (width as f64, height as f64),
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
    let firsts = Vec::from_iter(
        starts(columns).flat_map(|column| starts(rows).map(move |row| HexNumber::new(column, row))),
    );
    let blocks = firsts
        .iter()
        .map(|first| view! { <Block numbers=block_from(*first, size) /> })
        .collect_view();
    // Laying out the digits takes longer than all the rest of the map.
    let numbered = gradually(1, move || firsts.clone());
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
                    <g>
                        <Each each=numbered key={|first: &HexNumber| first.0} let:first>
                            {hex_numbers(&block_from(first.get(), size))}
                        </Each>
                    </g>
                    <PlaceNames />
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

/// The hexes of the block that begins with this one.
fn block_from(first: HexNumber, (columns, rows): (i64, i64)) -> Vec<HexNumber> {
    let all = (0..BLOCK * BLOCK)
        .map(|place| HexNumber::new(first.column() + place / BLOCK, first.row() + place % BLOCK));
    all.filter(|hex| hex.column() <= columns && hex.row() <= rows)
        .collect()
}

#[component]
fn Block(numbers: Vec<HexNumber>) -> impl IntoView {
    let preferences = use_preferences();
    let looks = use_game().select(move |campaign| {
        let audience = preferences.audience();
        Vec::from_iter(
            numbers
                .iter()
                .map(|number| Look::of(&campaign.region, *number, audience)),
        )
    });
    let drawn = move || {
        let mut sheets = Sheets::default();
        for look in looks.read().iter() {
            look.draw(&mut sheets);
        }
        view! {
            <g class="ground">{sheets.ground.paths()}</g>
            <g>{sheets.rivers.paths()}</g>
            <g>{sheets.marks.paths()}</g>
        }
    };
    view! { <g>{drawn}</g> }
}

/// One element holds them all, with a place for each digit.
fn hex_numbers(numbers: &[HexNumber]) -> impl IntoView + use<> {
    let (mut digits, mut across, mut down) = (String::new(), String::new(), String::new());
    for number in numbers {
        let (x, y) = point(*number);
        digits += &number.to_string();
        for offset in [-6, -2, 2, 6] {
            across += &format!("{} ", x + offset);
            down += &format!("{} ", y - 10);
        }
    }
    view! { <text class="hex-numbers" x=across y=down>{digits}</text> }
}

/// Over all the blocks, since a name is wider than its hex.
#[component]
fn PlaceNames() -> impl IntoView {
    let preferences = use_preferences();
    let places = use_game().select(move |campaign| {
        let (region, audience) = (&campaign.region, preferences.audience());
        let named = region
            .numbers()
            .filter(|hex| !region.hex(*hex).place.name.is_empty());
        let known = named.filter(|hex| audience.knows(region, *hex));
        Vec::from_iter(known.map(|hex| (point(hex), region.hex(hex).place.name.clone())))
    });
    let name = |((x, y), name): (Point, String)| view! { <text x=x y={y + 15}>{name}</text> };
    view! { <g class="place-names">{move || places.get().into_iter().map(name).collect_view()}</g> }
}

/// The groups, side by side where they share a hex, and where they are heading.
#[component]
fn Tokens() -> impl IntoView {
    let (game, preferences) = (use_game(), use_preferences());
    let groups = game.select(|campaign| campaign.region.groups.clone());
    // To the players it is a straight line, since a detour would show what they have not seen.
    let routes = game.select(move |campaign| {
        let route = |group: &Group| {
            let destination = group.destination?;
            let is_shown = preferences.audience().sees_preparations();
            let way = is_shown.then(|| {
                campaign
                    .region
                    .route(group, destination, &campaign.rules.wilderness)
            });
            let steps = way
                .flatten()
                .unwrap_or(vec![destination])
                .into_iter()
                .map(point);
            Some((
                point(group.hex),
                String::from_iter(steps.map(|(x, y)| format!("L{x} {y}"))) + HEXAGON,
            ))
        };
        Vec::from_iter(campaign.region.groups.iter().filter_map(route))
    });
    let drawn = move || {
        let (groups, mut layers, mut numerals) = (groups.read(), Layers::default(), Vec::new());
        for (start, route) in routes.read().iter() {
            layers.draw(Sign("route", route), *start);
        }
        for (place, group) in groups.iter().enumerate() {
            let (x, y) = point(group.hex);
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
