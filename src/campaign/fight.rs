//! A fight in progress.

use super::companion::Companion;
use super::life::Condition;
use crate::content::monster::Monster;
use crate::rules::encounter::Side;
use crate::units::json::is_default;
use crate::units::{FORTUNE, HasId, Id, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

/// What a band is to the fight's lair.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum Tie {
    #[default]
    Stranger,
    Occupant,
    Leader,
    Young,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Fight {
    /// 0 until initiative is first rolled.
    #[garde(range(min = 0, max = 999_999_999))]
    pub round: i64,
    #[garde(dive)]
    pub bands: Vec<Band>,
    pub surprised: Vec<Side>,
    /// This round's, first to last.
    #[garde(dive)]
    pub initiative: Vec<Turn>,
    /// The lair that is being attacked.
    pub lair: Option<Id>,
    /// Characters who are elsewhere, as when the party has split up.
    pub absent: Vec<Id>,
}

/// Monsters of one sort.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Band {
    pub id: Id,
    #[garde(dive)]
    pub monster: Arc<Monster>,
    #[garde(dive, length(max = 10_000))]
    pub members: Vec<Foe>,
    pub fled: bool,
    /// A check of morale is due.
    pub shaken: bool,
    pub tie: Tie,
    /// The companion that this is. It fights for the party.
    pub companion: Option<Id>,
}

impl HasId for Band {
    fn id(&self) -> Id {
        self.id
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Foe {
    pub id: Id,
    #[garde(range(min = 0, max = 9_999))]
    pub hit_points: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub maximum: i64,
    #[garde(dive)]
    pub conditions: Vec<Condition>,
}

impl HasId for Foe {
    fn id(&self) -> Id {
        self.id
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Turn {
    /// With no name, it is the whole side's.
    pub name: Words,
    pub side: Side,
    #[garde(range(min = -999, max = 999))]
    pub roll: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fighter {
    Character(Id),
    Foe(Id),
}

impl Band {
    pub fn side(&self) -> Side {
        if self.companion.is_some() {
            Side::Party
        } else {
            Side::Monsters
        }
    }

    pub fn slain(&self) -> i64 {
        self.members
            .iter()
            .filter(|foe| foe.hit_points == 0)
            .count() as i64
    }

    pub fn standing(&self) -> usize {
        self.members
            .iter()
            .filter(|foe| foe.hit_points > 0 && !self.fled)
            .count()
    }

    /// Each member with its name. They are numbered if there are several.
    pub fn named(&self) -> impl Iterator<Item = (&Foe, Words)> {
        self.members
            .iter()
            .enumerate()
            .map(|(place, foe)| (foe, self.name_at(place)))
    }

    pub(super) fn name_at(&self, place: usize) -> Words {
        let name = &self.monster.name;
        if self.members.len() == 1 {
            name.clone()
        } else {
            name.then(&(place + 1).to_string().into())
        }
    }
}

impl Fight {
    pub fn enemies(&self) -> impl Iterator<Item = &Band> {
        self.bands
            .iter()
            .filter(|band| band.side() == Side::Monsters)
    }

    /// Every enemy is slain or routed.
    pub fn is_won(&self) -> bool {
        self.enemies().all(|band| band.standing() == 0)
    }

    /// For the slain and the routed.
    pub fn xp(&self) -> i64 {
        let beaten = |band: &Band| (band.members.len() - band.standing()) as i64 * band.monster.xp;
        self.enemies()
            .map(beaten)
            .fold(0, i64::saturating_add)
            .min(*FORTUNE.end())
    }

    /// Whether the companion could be brought in.
    pub fn lacks(&self, companion: &Companion) -> bool {
        !companion.dead
            && self
                .bands
                .iter()
                .all(|band| band.companion != Some(companion.id))
    }
}
