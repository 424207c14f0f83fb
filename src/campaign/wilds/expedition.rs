//! Who is on the map, and how far they can go today.

use super::group::Group;
use crate::campaign::character::Character;
use crate::campaign::log::entry::Subject;
use crate::campaign::stat::Stat;
use crate::campaign::state::Campaign;
use crate::rules::days::Activity;
use crate::rules::wilderness::USUAL_MOVEMENT;
use crate::units::Span;
use std::sync::Arc;

impl Character {
    /// Whoever is training has stayed in town.
    pub fn can_travel(&self) -> bool {
        !self.dead && self.life.activity != Activity::Training
    }

    pub fn travels_with(&self, group: &Group) -> bool {
        self.can_travel() && group.members.contains(&self.id)
    }
}

impl Campaign {
    pub fn travellers(&self, group: &Group) -> Vec<&Arc<Character>> {
        self.characters
            .iter()
            .filter(|each| each.travels_with(group))
            .collect()
    }

    /// Its members. It has no name if they are kept on paper.
    pub fn group_subject(&self, group: &Group) -> Subject {
        let travellers = self.travellers(group);
        let names: Vec<&str> = travellers.iter().map(|each| each.name.as_str()).collect();
        Subject {
            name: names.join(", ").into(),
            characters: travellers.iter().map(|each| each.id).collect(),
        }
    }

    /// A group with no members is kept on paper, and may be of any size.
    pub fn can_split(&self, group: &Group) -> bool {
        group.members.is_empty() || self.travellers(group).len() > 1
    }

    /// It stays where it fell, in case anyone is raised.
    pub fn has_fallen(&self, group: &Group) -> bool {
        !group.members.is_empty() && self.travellers(group).is_empty()
    }

    /// An encounter has woken the camp, and the night is not over.
    pub fn rest_of_the_night(&self) -> Option<Span> {
        let end = self.region.camp_ends.filter(|end| *end > self.time)?;
        Some(end - self.time)
    }

    pub fn pace(&self, group: &Group) -> i64 {
        let slowest = self
            .travellers(group)
            .iter()
            .map(|each| each.stat(Stat::Movement, &self.rules))
            .min();
        group.movement.or(slowest).unwrap_or(USUAL_MOVEMENT)
    }

    pub fn watches_today(&self) -> i64 {
        if self.region.day == self.time.day() {
            self.region.watches
        } else {
            0
        }
    }

    pub fn must_camp(&self) -> bool {
        self.watches_today() >= self.rules.wilderness.watches_a_day
    }
}
