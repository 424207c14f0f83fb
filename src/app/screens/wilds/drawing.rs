//! The map as SVG. Each block of hexes has one path for each sort of mark, so that the largest map has
//! few elements and the browser can skip the blocks that are out of view.

use crate::app::address::audience;
use crate::app::browser::map;
use crate::app::prelude::*;
use six_twenties::campaign::wilds::group::Group;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::region::{Hex, Region};
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::wilderness::{Settlement, Terrain};

const COLUMN: i64 = 30;
const HALF_HEIGHT: i64 = 17;
const BLOCK: i64 = 10;
const LAIR_SPACING: i64 = 6;
const LAIRS_DRAWN: usize = 5;

/// Shapes start from the centre of their hex.
const HEXAGON: &str = "m-10-17h20l10 17-10 17h-20l-10-17z";
const GLYPHS: [&str; 10] = [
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
];
const FLAG: &str = "m-2-9v-6l5 2-5 2";
const TOWER: &str = "m-3-9v-6h2v2h2v-2h2v6z";
const SECURED: &str = "m-8-14h16l9 14-9 14h-16l-9-14z";
const RING: &str = "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0";
const CROSS: &str = "m-2-2l4 4m0-4l-4 4";

/// The paths of a block, by class, in the order in which they were begun.
#[derive(Default)]
struct Layers(Vec<(&'static str, String)>);

impl Layers {
    fn draw(&mut self, class: &'static str, (x, y): (i64, i64), shape: &str) {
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

    fn marks(&mut self, hex: &Hex, (x, y): (i64, i64), audience: Audience) {
        self.draw("glyph", (x, y), GLYPHS[hex.terrain as usize]);
        match hex.settlement {
            Settlement::Wild => {}
            Settlement::Borderlands => self.draw("line", (x, y), FLAG),
            Settlement::Civilised => self.draw("solid", (x, y), TOWER),
        }
        // A mark on every empty hex would crowd the map.
        if audience.sees_secured(hex) && (hex.watches > 0 || !hex.lairs.is_empty()) {
            self.draw("secured", (x, y), SECURED);
        }
        let signs = [
            (LairState::Found, "lair", RING),
            (LairState::Cleared, "line", CROSS),
            (LairState::Hidden, "glyph", RING),
        ];
        let shown = signs
            .iter()
            .flat_map(|sign| (0..audience.count(hex, sign.0)).map(move |_| sign));
        let first = x - (shown.clone().take(LAIRS_DRAWN).count() as i64 - 1) * LAIR_SPACING / 2;
        for (place, (_, class, shape)) in shown.take(LAIRS_DRAWN).enumerate() {
            self.draw(class, (first + place as i64 * LAIR_SPACING, y + 9), shape);
        }
    }

    fn node(self) -> Node {
        el("g").kids(
            self.0
                .into_iter()
                .map(|(class, path)| el("path").class(class).attr("d", path.into())),
        )
    }
}

fn point(hex: HexNumber) -> (i64, i64) {
    let (across, down) = hex.centre();
    (across * COLUMN + 6, down * HALF_HEIGHT)
}

fn at(node: Node, (x, y): (i64, i64)) -> Node {
    node.attr("x", x.to_string().into())
        .attr("y", y.to_string().into())
}

fn block(region: &Region, (columns, rows): (i64, i64), audience: Audience) -> Node {
    let numbers = (0..BLOCK * BLOCK)
        .map(|place| HexNumber::new(columns + place / BLOCK + 1, rows + place % BLOCK + 1));
    let (mut ground, mut marks) = (Layers::default(), Layers::default());
    for number in numbers.filter(|number| region.contains(*number)) {
        let hex = region.hex(number);
        ground.draw(hex.terrain.id(), point(number), HEXAGON);
        marks.marks(hex, point(number), audience);
    }
    el("g").kid(ground.node().class("ground")).kid(marks.node())
}

fn tokens(region: &Region) -> Node {
    let (mut layers, mut numbers) = (Layers::default(), el("g").class("token"));
    for (place, group) in region.groups.iter().enumerate() {
        let (x, y) = point(group.hex);
        if let Some((to_x, to_y)) = group.destination.map(point) {
            layers.draw(
                "route",
                (x, y),
                &["L", &to_x.to_string(), " ", &to_y.to_string(), HEXAGON].concat(),
            );
        }
        let fellows = |groups: &[_]| {
            groups
                .iter()
                .filter(|each: &&Group| each.hex == group.hex)
                .count() as i64
        };
        let x = x + 12 * fellows(&region.groups[..place]) - 6 * (fellows(&region.groups) - 1);
        layers.draw("party", (x, y), "m-7-3a7 7 0 1 0 14 0a7 7 0 1 0-14 0");
        numbers = numbers.kid(at(tag("text", text(&(place + 1))), (x, y)));
    }
    el("g").kid(layers.node()).kid(numbers)
}

pub fn map(on_tap: fn(HexNumber)) -> Node {
    let (campaign, audience) = (campaign(), audience());
    let region = &campaign.region;
    let (across, down) = (
        (region.width + BLOCK - 1) / BLOCK,
        (region.height + BLOCK - 1) / BLOCK,
    );
    let blocks = (0..across * down).map(|place| {
        block(
            region,
            (place / down * BLOCK, place % down * BLOCK),
            audience,
        )
    });
    let columns = (1..=region.width).map(|column| {
        at(
            tag("text", text(&column)),
            (point(HexNumber::new(column, 1)).0, 12),
        )
    });
    let rows = (1..=region.height).map(|row| {
        at(
            tag("text", text(&row)),
            (8, point(HexNumber::new(1, row)).1 + 3),
        )
    });
    let size = [
        region.width * COLUMN + 32,
        (2 * region.height + 2) * HALF_HEIGHT + 6,
    ]
    .map(|side| side.to_string());
    let view_box = Text::from(["0 0", &size[0], &size[1]].join(" "));
    let tapped = move |event: &web_sys::Event| {
        if let [x, y] = map::tapped(event)[..] {
            let gap = |hex: &HexNumber| {
                (point(*hex).0 - i64::from(x)).pow(2) + (point(*hex).1 - i64::from(y)).pow(2)
            };
            self::campaign()
                .region
                .numbers()
                .min_by_key(gap)
                .filter(|hex| gap(hex) <= 400)
                .into_iter()
                .for_each(on_tap);
        }
    };
    let drawing = el("svg")
        .key(&view_box)
        .attr("viewBox", view_box)
        .set("aria-hidden", "true")
        .on("click", Rc::new(tapped))
        .kid(el("g").kids(blocks))
        .kid(el("g").kids(columns).kids(rows))
        .kid(tokens(region));
    let (x, y) = point(
        region
            .groups
            .first()
            .map_or(HexNumber::new(1, 1), |group| group.hex),
    );
    map::mount(x as i32, y as i32);
    let frame = el("div")
        .set("id", "hexes")
        .set("tabindex", "0")
        .set("role", "img");
    let zooms = div("zooms")
        .kid(icon_button(Icon::ZoomIn, t!("Zoom in")).tap(|| map::zoom_by(1.4)))
        .kid(icon_button(Icon::ZoomOut, t!("Zoom out")).tap(|| map::zoom_by(1.0 / 1.4)));
    div("atlas")
        .kid(
            frame
                .label(t!("The hex map. The list shows the same hexes as text."))
                .kid(drawing),
        )
        .kid(zooms)
}

fn sample(view_box: &'static str, layers: Layers) -> Node {
    el("svg")
        .class("sample")
        .set("viewBox", view_box)
        .set("aria-hidden", "true")
        .kid(layers.node())
}

pub fn swatch(terrain: Terrain) -> Node {
    let mut layers = Layers::default();
    layers.draw(terrain.id(), (0, 0), HEXAGON);
    layers.draw("glyph", (0, 2), GLYPHS[terrain as usize]);
    sample("-20 -18 40 36", layers)
}

pub fn key() -> Node {
    let mark = |class: &'static str, shape: &str, down: i64, meaning: &dyn Show| {
        let mut layers = Layers::default();
        layers.draw(class, (0, down), shape);
        el("span")
            .kid(sample(
                if class == "secured" {
                    "-20 -18 40 36"
                } else {
                    "-6 -6 12 12"
                },
                layers,
            ))
            .say(text(meaning))
    };
    let legend = div("legend")
        .kids(
            Terrain::VARIANTS
                .iter()
                .map(|terrain| el("span").kid(swatch(*terrain)).say(text(terrain))),
        )
        .kid(mark("line", FLAG, 12, &Settlement::Borderlands))
        .kid(mark("solid", TOWER, 12, &Settlement::Civilised))
        .kid(mark("glyph", RING, 0, &LairState::Hidden))
        .kid(mark("lair", RING, 0, &LairState::Found))
        .kid(mark("line", CROSS, 0, &LairState::Cleared))
        .kid(mark("secured", SECURED, 0, &t!("Secured")));
    fold(t!("Key to the map")).kid(legend)
}
