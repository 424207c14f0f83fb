//! The hex map.

use super::domain::Domain;
use super::group::Group;
use super::lair::{Denizen, Lair, LairState};
use crate::campaign::refusal::Refusal;
use crate::content::monster::Monster;
use crate::rules::hex::{HexNumber, LONGEST_SIDE};
use crate::rules::wilderness::{MOST_GROUPS, Settlement, Terrain, Wilderness};
use crate::units::json::is_default;
use crate::units::{self, GameTime, Id};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Hexes past its end are blank.
pub type HexRow = Vec<Hex>;

static BLANK: Hex = Hex {
    terrain: Terrain::Clear,
    settlement: Settlement::Wild,
    stocked: false,
    unmade: Vec::new(),
    lairs: Vec::new(),
    watches: 0,
    notes: String::new(),
    road: false,
    river: false,
    place: Place {
        name: String::new(),
        shelters: false,
    },
    seen: false,
};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Region {
    /// 0 until there is a map.
    #[garde(range(min = 0, max = LONGEST_SIDE))]
    pub width: i64,
    #[garde(range(min = 0, max = LONGEST_SIDE))]
    pub height: i64,
    /// What falls outside the map is kept, and comes back if it grows again.
    #[garde(dive, length(max = LONGEST_SIDE as usize))]
    pub rows: Vec<Arc<HexRow>>,
    /// The monsters that the map was stocked with. It only grows, since hexes
    /// point into it.
    #[garde(dive)]
    pub denizens: Arc<Vec<Denizen>>,
    /// Lairs that are on no hex yet.
    #[garde(dive)]
    pub prepared: Vec<Arc<Lair>>,
    #[garde(range(min = 0, max = 999_999_999))]
    pub lairs_made: i64,
    #[garde(dive, length(max = MOST_GROUPS))]
    pub groups: Vec<Group>,
    #[garde(dive, length(max = 100))]
    pub domains: Vec<Domain>,
    /// The end of a camp that an encounter has broken into.
    #[garde(dive)]
    pub camp_ends: Option<GameTime>,
    /// The day of the latest watch, and the watches spent on it.
    #[garde(range(min = 0, max = 999_999_999))]
    pub day: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub watches: i64,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Hex {
    pub terrain: Terrain,
    pub settlement: Settlement,
    pub stocked: bool,
    /// Hidden lairs that nobody has looked into, as places among the region's
    /// denizens.
    pub unmade: Vec<usize>,
    #[garde(dive)]
    pub lairs: Vec<Arc<Lair>>,
    /// Watches searched.
    #[garde(range(min = 0, max = 999_999_999))]
    pub watches: i64,
    pub notes: String,
    pub road: bool,
    pub river: bool,
    #[garde(dive)]
    pub place: Place,
    /// The party has been in it or beside it, or has been shown it.
    pub seen: bool,
}

/// A town, a ruin or a well. With no name, there is none.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Place {
    #[garde(length(chars, max = 200))]
    pub name: String,
    /// A group here needs no rations or water, and is safe at night.
    pub shelters: bool,
}

impl Hex {
    /// A waterskin cannot be filled here.
    pub fn is_dry(&self, wilderness: &Wilderness) -> bool {
        !self.river
            && (self.terrain == Terrain::Sea || wilderness.dry_terrains.contains(&self.terrain))
    }

    /// Nobody loses their way from here.
    pub fn has_a_landmark(&self) -> bool {
        self.road || self.river || !self.place.name.is_empty()
    }

    pub fn count(&self, state: LairState) -> usize {
        let unmade = if state == LairState::Hidden {
            self.unmade.len()
        } else {
            0
        };
        unmade + self.lairs.iter().filter(|lair| lair.state == state).count()
    }

    pub fn is_secured(&self) -> bool {
        self.stocked && self.count(LairState::Hidden) + self.count(LairState::Found) == 0
    }
}

impl Region {
    pub fn has_map(&self) -> bool {
        self.width > 0
    }

    pub fn contains(&self, hex: HexNumber) -> bool {
        (1..=self.width).contains(&hex.column()) && (1..=self.height).contains(&hex.row())
    }

    /// Column by column.
    pub fn numbers(&self) -> impl Iterator<Item = HexNumber> + use<> {
        HexNumber::all(self.width, self.height)
    }

    /// A hex that has never been touched is blank.
    pub fn hex(&self, hex: HexNumber) -> &Hex {
        let row = self.rows.get((hex.row() - 1) as usize);
        row.and_then(|row| row.get((hex.column() - 1) as usize))
            .unwrap_or(&BLANK)
    }

    pub fn check_on_map(&self, hex: HexNumber) -> Result<(), Refusal> {
        if self.contains(hex) {
            Ok(())
        } else {
            Err(Refusal::OffTheMap { hex })
        }
    }

    pub fn hex_mut(&mut self, hex: HexNumber) -> Result<&mut Hex, Refusal> {
        self.check_on_map(hex)?;
        let row = Arc::make_mut(grown_to(&mut self.rows, hex.row() as usize - 1));
        Ok(grown_to(row, hex.column() as usize - 1))
    }

    /// A hex and those around it, as far as they are on the map.
    pub fn around(&self, hex: HexNumber) -> impl Iterator<Item = HexNumber> {
        hex.neighbours()
            .into_iter()
            .chain([hex])
            .filter(|each| self.contains(*each))
    }

    /// Marks what can be seen from a hex.
    pub fn look_around(&mut self, hex: HexNumber) -> Result<(), Refusal> {
        let unseen = Vec::from_iter(self.around(hex).filter(|each| !self.hex(*each).seen));
        for each in unseen {
            self.hex_mut(each)?.seen = true;
        }
        Ok(())
    }

    pub fn group(&self, id: Id) -> Result<&Group, Refusal> {
        units::find(&self.groups, id).ok_or(Refusal::Gone)
    }

    pub fn group_mut(&mut self, id: Id) -> Result<&mut Group, Refusal> {
        units::find_mut(&mut self.groups, id).ok_or(Refusal::Gone)
    }

    pub fn domain_mut(&mut self, id: Id) -> Result<&mut Domain, Refusal> {
        units::find_mut(&mut self.domains, id).ok_or(Refusal::Gone)
    }

    pub fn domain_of(&self, hex: HexNumber) -> Option<&Domain> {
        self.domains
            .iter()
            .find(|domain| domain.hexes.contains(&hex))
    }

    /// The domain's hexes that are on the map.
    pub fn hexes_of(&self, domain: &Domain) -> impl Iterator<Item = HexNumber> {
        domain
            .hexes
            .iter()
            .copied()
            .filter(|hex| self.contains(*hex))
    }

    pub fn has_secured(&self, domain: &Domain) -> bool {
        self.hexes_of(domain).next().is_some()
            && self.hexes_of(domain).all(|hex| self.hex(hex).is_secured())
    }

    pub fn leave_groups(&mut self, character: Id) {
        for group in &mut self.groups {
            group.members.retain(|member| *member != character);
        }
    }

    pub fn unstocked(&self) -> impl Iterator<Item = HexNumber> {
        self.numbers().filter(|hex| !self.hex(*hex).stocked)
    }

    /// Whose the hex's unmade lairs are.
    pub fn unmade(&self, hex: HexNumber) -> impl Iterator<Item = &Denizen> {
        self.hex(hex)
            .unmade
            .iter()
            .filter_map(|place| self.denizens.get(*place))
    }

    /// If the denizens are lost, the hexes that named them are to be stocked
    /// again.
    pub fn unstock_the_unknown(&mut self) {
        let known = self.denizens.len();
        let is_unknown = |hex: &Hex| hex.unmade.iter().any(|place| *place >= known);
        for row in self
            .rows
            .iter_mut()
            .filter(|row| row.iter().any(is_unknown))
        {
            for hex in Arc::make_mut(row).iter_mut().filter(|hex| is_unknown(hex)) {
                (hex.stocked, hex.unmade) = (false, Vec::new());
            }
        }
    }

    /// Removes one of the hex's unmade lairs of this monster. They are all
    /// alike.
    pub fn take_unmade(&mut self, hex: HexNumber, monster: &str) -> Result<Denizen, Refusal> {
        let mut unmade = self
            .hex(hex)
            .unmade
            .iter()
            .map(|place| self.denizens.get(*place))
            .enumerate();
        let found = unmade.find_map(|(place, denizen)| {
            Some((place, denizen.filter(|each| each.id == monster)?.clone()))
        });
        let (place, denizen) = found.ok_or(Refusal::Gone)?;
        self.hex_mut(hex)?.unmade.remove(place);
        Ok(denizen)
    }

    /// The monster's place among the denizens.
    pub fn admit(&mut self, monster: &Monster) -> usize {
        let known = self
            .denizens
            .iter()
            .position(|denizen| denizen.id == monster.id);
        known.unwrap_or_else(|| {
            Arc::make_mut(&mut self.denizens).push(Denizen::of(monster));
            self.denizens.len() - 1
        })
    }

    /// Every monster that the map names.
    pub fn monsters(&self) -> impl Iterator<Item = &Denizen> {
        let hexes = self.rows.iter().flat_map(|row| row.iter());
        let lairs = hexes
            .flat_map(|hex| &hex.lairs)
            .chain(&self.prepared)
            .map(|lair| &lair.monster);
        let met = self
            .groups
            .iter()
            .flat_map(|group| &group.encounter)
            .map(|encounter| &encounter.monster);
        self.denizens.iter().chain(lairs).chain(met)
    }

    /// Follows a monster that has taken another id in the library.
    pub fn change_monster_id(&mut self, old: &str, new: &str) {
        let hexes = self.rows.iter_mut().flat_map(Arc::make_mut);
        let lairs = hexes
            .flat_map(|hex| &mut hex.lairs)
            .chain(&mut self.prepared);
        let lairs = lairs.map(|lair| &mut Arc::make_mut(lair).monster);
        let met = self
            .groups
            .iter_mut()
            .flat_map(|group| &mut group.encounter)
            .map(|encounter| &mut encounter.monster);
        for denizen in Arc::make_mut(&mut self.denizens)
            .iter_mut()
            .chain(lairs)
            .chain(met)
            .filter(|each| each.id == old)
        {
            denizen.id = new.into();
        }
    }

    /// Every lair that is made, with its hex unless it is only prepared.
    pub fn lairs(&self) -> impl Iterator<Item = (Option<HexNumber>, &Arc<Lair>)> {
        let placed = self.numbers().flat_map(|hex| {
            self.hex(hex)
                .lairs
                .iter()
                .map(move |lair| (Some(hex), lair))
        });
        self.prepared.iter().map(|lair| (None, lair)).chain(placed)
    }

    pub fn newest_lair(&self) -> Option<&Arc<Lair>> {
        self.lairs()
            .map(|(_, lair)| lair)
            .max_by_key(|lair| lair.serial)
    }

    pub fn lair(&self, id: Id) -> Result<(Option<HexNumber>, Arc<Lair>), Refusal> {
        let found = self.lairs().find(|(_, lair)| lair.id == id);
        found
            .map(|(hex, lair)| (hex, lair.clone()))
            .ok_or(Refusal::Gone)
    }

    pub fn lairs_at(&mut self, hex: Option<HexNumber>) -> Result<&mut Vec<Arc<Lair>>, Refusal> {
        Ok(match hex {
            Some(hex) => &mut self.hex_mut(hex)?.lairs,
            None => &mut self.prepared,
        })
    }

    pub fn lair_mut(&mut self, id: Id) -> Result<&mut Lair, Refusal> {
        let (hex, _) = self.lair(id)?;
        units::find_mut(self.lairs_at(hex)?, id)
            .map(Arc::make_mut)
            .ok_or(Refusal::Gone)
    }

    pub fn remove_lair(&mut self, id: Id) -> Result<Arc<Lair>, Refusal> {
        let (hex, _) = self.lair(id)?;
        units::remove(self.lairs_at(hex)?, id).ok_or(Refusal::Gone)
    }
}

pub fn grown_to<T: Default>(list: &mut Vec<T>, place: usize) -> &mut T {
    list.resize_with(list.len().max(place + 1), T::default);
    &mut list[place]
}
