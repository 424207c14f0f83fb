//! The hex map.

use super::group::Group;
use super::hex::{self, HexNumber, LONGEST_SIDE};
use super::lair::{Lair, LairState};
use crate::campaign::Id;
use crate::content::monster::{Monster, Terrain};
use crate::refusal::{Checked, FORTUNE, Refusal, at_most};
use crate::rules::wilderness::Settlement;
use crate::words::Words;
use std::rc::Rc;

pub const MOST_GROUPS: usize = 12;

/// Hexes past its end are blank.
pub type Row = Vec<Hex>;

record! {
    pub struct Region {
        /// 0 until there is a map.
        pub width: i64 => 0..=LONGEST_SIDE,
        pub height: i64 => 0..=LONGEST_SIDE,
        pub rows: Vec<Rc<Row>>,
        /// The monsters that the map was stocked with. It only grows, since hexes point into it.
        pub denizens: Rc<Vec<Denizen>>,
        /// Lairs that are on no hex yet.
        pub prepared: Rc<Vec<Rc<Lair>>>,
        pub lairs_made: Id => FORTUNE,
        pub groups: Vec<Group>,
        /// The day of the latest watch, and the watches spent on it.
        pub day: i64 => FORTUNE,
        pub watches: i64,
    } where check_size
}

record! {
    pub struct Hex {
        pub terrain: Terrain,
        pub settlement: Settlement,
        pub stocked: bool,
        /// Hidden lairs that nobody has looked into, as places among the region's denizens.
        pub unmade: Vec<i64>,
        pub lairs: Vec<Rc<Lair>>,
        /// Watches searched.
        pub watches: i64 => FORTUNE,
        pub notes: String,
    }
}

record! {
    pub struct Denizen {
        pub id: String,
        pub name: Words,
    }
}

impl Hex {
    pub fn count(&self, state: LairState) -> usize {
        let unmade = if state == LairState::Hidden { self.unmade.len() } else { 0 };
        unmade + self.lairs.iter().filter(|lair| lair.state == state).count()
    }

    pub fn is_secured(&self) -> bool {
        self.stocked && self.count(LairState::Hidden) + self.count(LairState::Found) == 0
    }
}

impl Denizen {
    pub fn of(monster: &Monster) -> Self {
        Denizen { id: monster.id.clone(), name: monster.name.clone() }
    }
}

impl Region {
    pub fn contains(&self, hex: HexNumber) -> bool {
        let (column, row) = hex::column_and_row(hex);
        (1..=self.width).contains(&column) && (1..=self.height).contains(&row)
    }

    /// Column by column.
    pub fn numbers(&self) -> impl Iterator<Item = HexNumber> + use<> {
        let height = self.height;
        (0..self.width * height).map(move |place| hex::number(place / height + 1, place % height + 1))
    }

    /// A hex that is off the map is blank.
    pub fn hex(&self, hex: HexNumber) -> &Hex {
        thread_local!(static BLANK: &'static Hex = Box::leak(Box::default()));
        let (column, row) = hex::column_and_row(hex);
        let stored = self.rows.get((row - 1) as usize).and_then(|row| row.get((column - 1) as usize));
        stored.unwrap_or_else(|| BLANK.with(|blank| *blank))
    }

    pub fn check_on_map(&self, hex: HexNumber) -> Checked {
        if self.contains(hex) { Ok(()) } else { Err(refusal!(OffTheMap, hex::label(hex))) }
    }

    pub fn hex_mut(&mut self, hex: HexNumber) -> Result<&mut Hex, Refusal> {
        self.check_on_map(hex)?;
        let (column, row) = hex::column_and_row(hex);
        Ok(grown_to(Rc::make_mut(grown_to(&mut self.rows, row as usize - 1)), column as usize - 1))
    }

    /// The next hex on the straightest way.
    pub fn step(&self, from: HexNumber, to: HexNumber) -> HexNumber {
        let ways = hex::neighbours(from).into_iter().filter(|next| self.contains(*next));
        ways.min_by_key(|next| (hex::distance(*next, to), hex::crow_flight(*next, to))).unwrap_or(to)
    }

    pub fn denizen(&self, place: i64) -> Result<&Denizen, Refusal> {
        self.denizens.get(place as usize).ok_or_else(|| refusal!(Gone))
    }

    /// The monster's place among the denizens.
    pub fn admit(&mut self, monster: &Monster) -> i64 {
        let known = self.denizens.iter().position(|denizen| denizen.id == monster.id);
        known.unwrap_or_else(|| {
            Rc::make_mut(&mut self.denizens).push(Denizen::of(monster));
            self.denizens.len() - 1
        }) as i64
    }

    /// Every lair that is made, with its hex unless it is only prepared.
    pub fn lairs(&self) -> Vec<(Option<HexNumber>, &Rc<Lair>)> {
        let mut lairs: Vec<_> = self.prepared.iter().map(|lair| (None, lair)).collect();
        for hex in self.numbers() {
            lairs.extend(self.hex(hex).lairs.iter().map(|lair| (Some(hex), lair)));
        }
        lairs
    }

    pub fn lair(&self, id: Id) -> Result<(Option<HexNumber>, Rc<Lair>), Refusal> {
        let found = self.lairs().into_iter().find(|(_, lair)| lair.id == id);
        found.map(|(hex, lair)| (hex, lair.clone())).ok_or_else(|| refusal!(Gone))
    }

    pub fn lairs_at(&mut self, hex: Option<HexNumber>) -> Result<&mut Vec<Rc<Lair>>, Refusal> {
        Ok(match hex {
            Some(hex) => &mut self.hex_mut(hex)?.lairs,
            None => Rc::make_mut(&mut self.prepared),
        })
    }

    pub fn lair_mut(&mut self, id: Id) -> Result<&mut Lair, Refusal> {
        let lair = self.lairs_at(self.lair(id)?.0)?.iter_mut().find(|lair| lair.id == id);
        lair.map(Rc::make_mut).ok_or_else(|| refusal!(Gone))
    }

    /// Leaves only what differs from `sound`, for checking.
    pub fn forget_what_it_shares(&mut self, sound: &Region) {
        self.rows.retain(|row| !sound.rows.iter().any(|known| Rc::ptr_eq(known, row)));
        if Rc::ptr_eq(&self.denizens, &sound.denizens) {
            self.denizens = Rc::default();
        }
        if Rc::ptr_eq(&self.prepared, &sound.prepared) {
            self.prepared = Rc::default();
        }
    }

    fn check_size(&self) -> Checked {
        at_most("rows", self.rows.len(), LONGEST_SIDE as usize)?;
        at_most("groups", self.groups.len(), MOST_GROUPS)
    }
}

pub fn grown_to<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
    list.resize_with(list.len().max(place + 1), T::default);
    &mut list[place]
}
