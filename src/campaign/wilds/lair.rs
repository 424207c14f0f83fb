//! A lair. It keeps its own words and treasure, so that no later table changes
//! it.

use crate::campaign::encounter::Troop;
use crate::campaign::hoard::Hoard;
use crate::content::library::{Library, NotInLibrary};
use crate::content::monster::Monster;
use crate::rules::encounter::LARGEST_BAND;
use crate::units::json::is_default;
use crate::units::{GameTime, HasId, Id, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
pub enum LairState {
    #[default]
    Hidden,
    Found,
    Cleared,
}

/// In the order in which they are rolled.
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
pub enum LairPart {
    #[default]
    Site,
    Number,
    Leader,
    Young,
    Treasure,
    Sign,
    Complication,
}

/// A monster of the library, by its id.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Denizen {
    pub id: String,
    pub name: Words,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Lair {
    pub id: Id,
    /// How many lairs its campaign had made, with this one.
    #[garde(range(min = 0, max = 999_999_999))]
    pub serial: i64,
    #[garde(dive)]
    pub monster: Denizen,
    pub state: LairState,
    /// When it was cleared.
    #[garde(dive)]
    pub cleared: Option<GameTime>,
    /// Since then, other monsters have moved into the hex in its place.
    pub succeeded: bool,
    pub site: Words,
    /// The adults, with their leader.
    #[garde(range(min = 0, max = LARGEST_BAND))]
    pub number: i64,
    pub leader: Words,
    /// Who lived in it when it was cleared, in case that is taken back.
    #[garde(dive)]
    pub former: Option<Garrison>,
    #[garde(range(min = 0, max = LARGEST_BAND))]
    pub young: i64,
    /// What the young are like.
    pub brood: Words,
    #[garde(dive)]
    pub treasure: Hoard,
    /// What gives it away from afar.
    pub sign: Words,
    pub complication: Words,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Garrison {
    #[garde(range(min = 1, max = LARGEST_BAND))]
    pub number: i64,
    pub leader: Words,
}

impl HasId for Lair {
    fn id(&self) -> Id {
        self.id
    }
}

impl Denizen {
    pub fn of(monster: &Monster) -> Self {
        Denizen {
            id: monster.id.clone(),
            name: monster.name.clone(),
        }
    }
}

impl Lair {
    /// A lone monster is described by `leader`, but is no stronger for it.
    pub fn has_leader(&self) -> bool {
        self.number > 1 && !self.leader.is_empty()
    }

    /// Its leader, if it has one, and the other adults.
    pub fn defenders(&self, library: &Library) -> Result<(Option<Troop>, Troop), NotInLibrary> {
        let monster = library.monster(&self.monster.id)?;
        if !self.has_leader() {
            return Ok((None, Troop::of(monster, self.number)));
        }
        let leader = Troop::of(monster.leader(library.charts()?).into(), 1);
        Ok((Some(leader), Troop::of(monster, self.number - 1)))
    }

    pub fn can_be_attacked(&self) -> bool {
        self.number > 0
    }

    pub fn has_young_to_tame(&self) -> bool {
        self.young > 0 && self.state != LairState::Hidden
    }

    pub fn uses(&self, line: &Words) -> bool {
        [
            &self.site,
            &self.sign,
            &self.complication,
            &self.leader,
            &self.brood,
        ]
        .contains(&line)
    }

    /// The words of a part that has any.
    pub fn line_mut(&mut self, part: LairPart) -> Option<&mut Words> {
        match part {
            LairPart::Site => Some(&mut self.site),
            LairPart::Leader => Some(&mut self.leader),
            LairPart::Young => Some(&mut self.brood),
            LairPart::Sign => Some(&mut self.sign),
            LairPart::Complication => Some(&mut self.complication),
            LairPart::Number | LairPart::Treasure => None,
        }
    }
}
