//! A part of the party that travels and searches together.

use super::hex::{HEX_NUMBERS, HexNumber};
use super::region::Denizen;
use crate::campaign::character::Character;
use crate::campaign::life::Activity;
use crate::campaign::stats::Stat;
use crate::campaign::{Campaign, Id};
use crate::refusal::FORTUNE;
use crate::rules::time::DAY;
use crate::words::Words;
use std::rc::Rc;

/// For a group whose members are kept on paper.
const USUAL_MOVEMENT: i64 = 120;

record! {
    pub struct Group {
        pub hex: HexNumber = *HEX_NUMBERS.start() => HEX_NUMBERS,
        pub members: Vec<Id> => FORTUNE,
        pub aerial: bool,
        /// In feet a turn, in place of the slowest member's: for mounts, boats and carpets.
        pub movement: Option<i64>,
        /// With nowhere to go, it searches.
        pub destination: Option<HexNumber> => HEX_NUMBERS,
        /// The effort spent towards the next hex.
        pub progress: i64 => 0..=99_999,
        /// What it met in the latest watch.
        pub encounter: Option<Encounter>,
    }
}

record! {
    pub struct Encounter {
        pub monster: Denizen,
        pub number: i64,
    }
}

impl Character {
    /// Whoever is training has stayed in town.
    pub fn can_travel(&self) -> bool {
        !self.dead && self.life.activity != Activity::Training
    }
}

impl Campaign {
    pub fn travellers(&self, group: &Group) -> Vec<&Rc<Character>> {
        self.characters.iter().filter(|each| each.can_travel() && group.members.contains(&each.id)).collect()
    }

    /// Its members' names. It has none if they are kept on paper.
    pub fn group_name(&self, group: &Group) -> Words {
        self.travellers(group).iter().map(|each| each.name.as_str()).collect::<Vec<_>>().join(", ").as_str().into()
    }

    pub fn pace(&self, group: &Group) -> i64 {
        let slowest = self.travellers(group).iter().map(|each| each.stat(Stat::Movement, &self.rules)).min();
        group.movement.or(slowest).unwrap_or(USUAL_MOVEMENT)
    }

    pub fn watches_today(&self) -> i64 {
        if self.region.day == self.time / DAY { self.region.watches } else { 0 }
    }

    pub fn must_camp(&self) -> bool {
        self.watches_today() >= self.rules.wilderness.watches_a_day
    }
}
