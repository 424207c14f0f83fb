//! Drawing the map, and stocking it.

use super::fauna::Fauna;
use super::{bin, domains};
use crate::campaign::bin::Thing;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::save::Save;
use crate::campaign::wilds::region::{Place, Region};
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::{Blueprint, Brush, Paint};
use crate::rules::hex::HexNumber;
use crate::rules::lairs::MOST_LAIRS;
use crate::rules::landscape;
use std::sync::Arc;

pub fn begin(
    save: &mut Save,
    Blueprint {
        width,
        height,
        seed,
    }: Blueprint,
    cx: &mut Context,
) -> Outcome {
    let mut region = Region {
        width,
        height,
        ..Region::default()
    };
    for (number, terrain, settlement) in seed
        .map(|seed| landscape::generate(width, height, seed))
        .unwrap_or_default()
    {
        let hex = region.hex_mut(number)?;
        (hex.terrain, hex.settlement) = (terrain, settlement);
    }
    cx.tell(Event::Mapped { width, height });
    replace(save, region, cx)
}

/// The old map goes to the bin, and the party comes home from it. Prepared
/// lairs stay.
pub fn replace(save: &mut Save, mut region: Region, cx: &mut Context) -> Outcome {
    let old = &mut save.campaign.region;
    region.prepared = std::mem::take(&mut old.prepared);
    region.lairs_made = region.lairs_made.max(old.lairs_made);
    region.groups.clear();
    let old = std::mem::replace(old, region);
    if old.has_map() {
        bin::put(save, Thing::Map(Arc::new(old)), cx);
    }
    Ok(())
}

pub fn resize(region: &mut Region, width: i64, height: i64, cx: &mut Context) -> Outcome {
    (region.width, region.height) = (width, height);
    let inside =
        |hex: HexNumber| HexNumber::new(hex.column().min(width), hex.row().clamp(1, height));
    for group in &mut region.groups {
        if group.hex != inside(group.hex) {
            group.enter(inside(group.hex));
        }
        group.destination = group.destination.map(inside);
    }
    cx.tell(Event::Mapped { width, height });
    Ok(())
}

pub fn paint(region: &mut Region, centre: HexNumber, brush: Brush, cx: &mut Context) -> Outcome {
    region.check_on_map(centre)?;
    let covered = Vec::from_iter(
        region
            .numbers()
            .filter(|each| centre.distance(*each) <= brush.reach),
    );
    if let Paint::Domain(domain @ Some(_)) = brush.paint {
        return domains::claim(region, domain, &covered, cx);
    }
    for &number in &covered {
        match brush.paint {
            Paint::Terrain(terrain) => region.hex_mut(number)?.terrain = terrain,
            Paint::Settlement(settlement) => region.hex_mut(number)?.settlement = settlement,
            Paint::Road(road) => region.hex_mut(number)?.road = road,
            Paint::River(river) => region.hex_mut(number)?.river = river,
            Paint::Seen(seen) => region.hex_mut(number)?.seen = seen,
            Paint::Domain(nobody) => domains::claim(region, nobody, &[number], cx)?,
        }
    }
    cx.tell(Event::HexEdited { hex: centre });
    Ok(())
}

pub fn name_place(region: &mut Region, hex: HexNumber, place: Place, cx: &mut Context) -> Outcome {
    let name = place.name.trim().to_string();
    region.hex_mut(hex)?.place = Place {
        shelters: place.shelters && !name.is_empty(),
        name,
    };
    cx.tell(Event::HexEdited { hex });
    Ok(())
}

pub fn note(region: &mut Region, hex: HexNumber, notes: String, cx: &mut Context) -> Outcome {
    region.hex_mut(hex)?.notes = notes;
    cx.tell(Event::HexEdited { hex });
    Ok(())
}

pub fn stock_hex(region: &mut Region, hex: HexNumber, cx: &mut Context) -> Outcome {
    region.check_on_map(hex)?;
    let dice = cx
        .rules
        .wilderness
        .land(region.hex(hex).terrain)
        .lairs
        .clone();
    let wild = cx.roll_any(Purpose::Lairs, &dice)?.unwrap_or(0);
    let lairs = stock(region, hex, wild, &Fauna::of(&cx.library), cx)?;
    cx.tell(Event::Stocked { hex, lairs });
    Ok(())
}

pub fn stock_the_rest(region: &mut Region, cx: &mut Context) -> Outcome {
    let unstocked: Vec<HexNumber> = region.unstocked().collect();
    let (fauna, mut lairs) = (Fauna::of(&cx.library), 0);
    for hex in &unstocked {
        lairs += stock_in_secret(region, *hex, &fauna, cx)?;
    }
    cx.tell(Event::StockedRegion {
        hexes: unstocked.len() as i64,
        lairs,
    });
    Ok(())
}

/// Says how many lairs it added.
pub fn stock_in_secret(
    region: &mut Region,
    hex: HexNumber,
    fauna: &Fauna,
    cx: &mut Context,
) -> Outcome<i64> {
    let dice = cx
        .rules
        .wilderness
        .land(region.hex(hex).terrain)
        .lairs
        .clone();
    stock(region, hex, cx.roll_aside(&dice)?, fauna, cx)
}

fn stock(
    region: &mut Region,
    number: HexNumber,
    wild: i64,
    fauna: &Fauna,
    cx: &mut Context,
) -> Outcome<i64> {
    let hex = region.hex(number);
    let wanted = cx
        .rules
        .wilderness
        .lairs(wild, hex.settlement)
        .min(MOST_LAIRS);
    // Nothing lairs in water, unless the referee puts it there.
    let wanted = if hex.terrain.is_water() { 0 } else { wanted };
    let mut unmade = Vec::new();
    for _ in hex.lairs.len() as i64..wanted {
        let monster = fauna.pick(region.hex(number), &mut cx.dice)?;
        unmade.push(region.admit(monster));
    }
    let hex = region.hex_mut(number)?;
    (hex.stocked, hex.unmade) = (true, unmade);
    Ok(hex.unmade.len() as i64)
}
