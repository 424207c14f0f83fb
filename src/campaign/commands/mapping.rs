//! Drawing the map, and stocking it.

use super::Order;
use crate::campaign::Save;
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::wilds::hex::{self, HexNumber, LONGEST_SIDE};
use crate::campaign::wilds::{landscape, region::Region};
use crate::content::library::Library;
use crate::content::monster::{Monster, MonsterKind, Terrain};
use crate::dice::Cup;
use crate::refusal::{Refusal, within};
use crate::rules::wilderness::Settlement;
use std::rc::Rc;

const MOST_LAIRS: i64 = 20;

#[derive(Clone, Copy, Default)]
pub struct Brush {
    pub terrain: Option<Terrain>,
    pub settlement: Option<Settlement>,
    /// In hexes beyond the one that is tapped.
    pub reach: i64,
}

pub enum Mapping {
    /// Replaces the map. Without a seed it is blank.
    Begin {
        width: i64,
        height: i64,
        seed: Option<i64>,
    },
    /// What falls outside is kept, and comes back if the map grows again.
    Resize {
        width: i64,
        height: i64,
    },
    Paint(HexNumber, Brush),
    Note(HexNumber, String),
    /// Lairs that are already made stay, and count towards the number.
    Stock(HexNumber),
    /// Every hex that is not stocked yet.
    StockTheRest,
}

impl Order for Mapping {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let region = &mut save.campaign.region;
        match self {
            Self::Begin { width, height, seed } => {
                *region =
                    Region { prepared: region.prepared.clone(), lairs_made: region.lairs_made, ..Region::default() };
                resize(region, *width, *height, play)?;
                seed.map(|seed| landscape::generate(region, seed)).transpose()?;
            }
            Self::Resize { width, height } => resize(region, *width, *height, play)?,
            Self::Paint(centre, brush) => {
                region.check_on_map(*centre)?;
                for number in region.numbers().filter(|each| hex::distance(*centre, *each) <= brush.reach) {
                    let hex = region.hex_mut(number)?;
                    hex.terrain = brush.terrain.unwrap_or(hex.terrain);
                    hex.settlement = brush.settlement.unwrap_or(hex.settlement);
                }
                tell!(play, HexEdited, hex::label(*centre));
            }
            Self::Note(hex, notes) => {
                region.hex_mut(*hex)?.notes = notes.clone();
                tell!(play, HexEdited, hex::label(*hex));
            }
            Self::Stock(hex) => {
                let dice = play.rules.wilderness.land(region.hex_mut(*hex)?.terrain).lairs.expression()?;
                let wild = dice.map(|dice| play.roll(Purpose::Lairs, &dice)).transpose()?;
                stock(region, *hex, wild.unwrap_or(0), &Fauna::of(&play.library), play)?;
                tell!(play, Stocked, hex::label(*hex), region.hex(*hex).unmade.len());
            }
            Self::StockTheRest => {
                let (fauna, mut hexes, mut lairs) = (Fauna::of(&play.library), 0usize, 0);
                for hex in region.numbers() {
                    if stock_in_secret(region, hex, &fauna, play)? {
                        (hexes, lairs) = (hexes + 1, lairs + region.hex(hex).unmade.len());
                    }
                }
                tell!(play, StockedRegion, hexes, lairs);
            }
        }
        Ok(())
    }
}

fn resize(region: &mut Region, width: i64, height: i64, play: &mut Play) -> Done {
    within(&"width", width, 1..=LONGEST_SIDE)?;
    within(&"height", height, 1..=LONGEST_SIDE)?;
    (region.width, region.height) = (width, height);
    let inside = |number: HexNumber| {
        let (column, row) = hex::column_and_row(number);
        hex::number(column.min(width), row.clamp(1, height))
    };
    for group in &mut region.groups {
        (group.hex, group.destination) = (inside(group.hex), group.destination.map(inside));
    }
    tell!(play, Mapped, width, height);
    Ok(())
}

/// The monsters on offer that live on land.
pub struct Fauna(Vec<Rc<Monster>>);

impl Fauna {
    pub fn of(library: &Library) -> Self {
        Fauna(library.monsters().into_iter().filter(|monster| !monster.terrains.is_empty()).collect())
    }

    /// Small monsters are commoner than great ones, and people commoner where the land is settled.
    pub fn pick(&self, terrain: Terrain, settlement: Settlement, cup: &mut Cup) -> Result<&Rc<Monster>, Refusal> {
        let weight = |monster: &Monster| match monster.kind {
            _ if !monster.terrains.contains(&terrain) => 0,
            MonsterKind::Human => 8 << settlement as usize,
            _ => (10 - monster.hit_dice).max(1) as usize,
        };
        let mut lot = cup.below(self.0.iter().map(|monster| weight(monster)).sum());
        let drawn = self.0.iter().find(|monster| lot.checked_sub(weight(monster)).map(|rest| lot = rest).is_none());
        drawn.ok_or_else(|| refusal!(NoMonsters, terrain))
    }
}

/// Says whether the hex needed it.
pub fn stock_in_secret(region: &mut Region, hex: HexNumber, fauna: &Fauna, play: &mut Play) -> Done<bool> {
    let needed = !region.hex(hex).stocked;
    if needed {
        let wild = play.roll_aside(&play.rules.clone().wilderness.land(region.hex(hex).terrain).lairs)?;
        stock(region, hex, wild, fauna, play)?;
    }
    Ok(needed)
}

fn stock(region: &mut Region, number: HexNumber, wild: i64, fauna: &Fauna, play: &mut Play) -> Done {
    let hex = region.hex(number);
    let (terrain, settlement, mut unmade) = (hex.terrain, hex.settlement, Vec::new());
    for _ in hex.lairs.len() as i64..play.rules.wilderness.lairs(wild, settlement).min(MOST_LAIRS) {
        unmade.push(region.admit(fauna.pick(terrain, settlement, &mut play.cup)?));
    }
    let hex = region.hex_mut(number)?;
    (hex.stocked, hex.unmade) = (true, unmade);
    Ok(())
}
