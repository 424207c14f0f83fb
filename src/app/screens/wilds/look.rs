//! What the map shows of one hex, and how that is drawn.

use super::signs::{Layers, Point, Sign};
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::campaign::wilds::region::{Hex, Region};
use six_twenties::campaign::wilds::secrets::Audience;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::wilderness::{Settlement, Terrain};
use std::iter::repeat_n;

pub const COLUMN: i64 = 30;
pub const HALF_HEIGHT: i64 = 17;
const LAIR_SPACING: i64 = 6;
const LAIRS_DRAWN: usize = 5;
/// From a hex's centre to the signs in its corners.
const CORNER: i64 = 14;

pub fn point(hex: HexNumber) -> Point {
    let (across, down) = hex.centre();
    (across * COLUMN + 6, down * HALF_HEIGHT)
}

/// From the bottom up.
#[derive(Default)]
pub struct Sheets {
    pub ground: Layers,
    pub rivers: Layers,
    pub marks: Layers,
}

/// For each of a hex's neighbours, whether something is on that side.
type Sides = [bool; 6];

/// It is much cheaper to compare than to draw.
#[derive(Clone, Default, PartialEq)]
pub struct Look {
    number: HexNumber,
    /// None if the land is not known.
    terrain: Option<Terrain>,
    settlement: Settlement,
    is_secured: bool,
    has_a_place: bool,
    lairs: [(LairState, usize); 3],
    road: Option<Sides>,
    river: Option<Sides>,
    border: Sides,
}

/// Where a road or a river goes on to. Three hexes that all touch are joined by
/// two stretches, not by a triangle.
fn course(region: &Region, number: HexNumber, has_it: fn(&Hex) -> bool) -> Sides {
    let carries = |hex: HexNumber| region.contains(hex) && has_it(region.hex(hex));
    number.neighbours().map(|next| {
        let mut beside = number
            .neighbours()
            .into_iter()
            .filter(|hex| hex.distance(next) == 1);
        carries(next) && !(next.column() == number.column() && beside.any(carries))
    })
}

/// A river that ends beside water runs into it.
fn river(region: &Region, number: HexNumber) -> Sides {
    let mut sides = course(region, number, |hex| hex.river);
    let is_water = |hex: &HexNumber| region.contains(*hex) && region.hex(*hex).terrain.is_water();
    if let Some(mouth) = number.neighbours().iter().position(is_water)
        && sides.iter().filter(|flows| **flows).count() < 2
    {
        sides[mouth] = true;
    }
    sides
}

impl Look {
    pub fn of(region: &Region, number: HexNumber, audience: Audience) -> Self {
        let outside = region.domain_of(number).map(|domain| {
            number
                .neighbours()
                .map(|next| !domain.hexes.contains(&next))
        });
        let unknown = Look {
            number,
            border: outside.unwrap_or_default(),
            ..Look::default()
        };
        if !audience.knows(region, number) {
            return unknown;
        }
        let hex = region.hex(number);
        let states = [LairState::Found, LairState::Cleared, LairState::Hidden];
        Look {
            terrain: Some(hex.terrain),
            settlement: hex.settlement,
            // A mark on every empty hex would crowd the map.
            is_secured: (hex.watches > 0 || !hex.lairs.is_empty()) && audience.sees_secured(hex),
            has_a_place: !hex.place.name.is_empty(),
            lairs: states.map(|state| (state, audience.count(hex, state))),
            road: hex.road.then(|| course(region, number, |hex| hex.road)),
            river: hex.river.then(|| river(region, number)),
            ..unknown
        }
    }

    /// The way from its centre to that of each neighbour on these sides.
    fn towards(&self, sides: Sides) -> impl Iterator<Item = Point> {
        let (x, y) = point(self.number);
        let neighbours = self.number.neighbours().into_iter().zip(sides);
        let centres = neighbours
            .filter(|(_, is_wanted)| *is_wanted)
            .map(|(next, _)| point(next));
        centres.map(move |(next_x, next_y)| (next_x - x, next_y - y))
    }

    /// `sign` is drawn as it is where the course leads nowhere.
    fn draw_course(&self, sign: Sign, sides: Sides, layers: &mut Layers) {
        if !sides.contains(&true) {
            layers.draw(sign, point(self.number));
        }
        for (x, y) in self.towards(sides) {
            let to_the_edge = format!("l{} {}", x / 2, y / 2);
            layers.draw(Sign(sign.0, &to_the_edge), point(self.number));
        }
    }

    pub fn draw(
        &self,
        Sheets {
            ground,
            rivers,
            marks,
        }: &mut Sheets,
    ) {
        let centre @ (x, y) = point(self.number);
        ground.draw(self.terrain.map_or(Sign::UNSEEN, Sign::ground), centre);
        if let Some(sides) = self.river {
            self.draw_course(Sign::RIVER, sides, rivers);
        }
        if let Some(sides) = self.road {
            self.draw_course(Sign::ROAD, sides, marks);
        }
        for (across, down) in self.towards(self.border) {
            // The edge is at right angles to the way to the neighbour.
            let (run, rise) = (-down * 10 / HALF_HEIGHT, across * HALF_HEIGHT / COLUMN);
            let edge = format!("m{} {}l{run} {rise}", (across - run) / 2, (down - rise) / 2);
            marks.draw(Sign(Sign::DOMAIN.0, &edge), centre);
        }
        if let Some(terrain) = self.terrain {
            marks.draw(Sign::terrain(terrain), (x, y + 1));
        }
        if let Some(sign) = Sign::settlement(self.settlement) {
            marks.draw(sign, (x - CORNER, y));
        }
        if self.has_a_place {
            marks.draw(Sign::PLACE, (x + CORNER, y));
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
            marks.draw(
                Sign::lair(state),
                (
                    first + place * LAIR_SPACING,
                    y + if self.has_a_place { 6 } else { 9 },
                ),
            );
        }
    }
}
