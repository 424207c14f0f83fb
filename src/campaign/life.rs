//! How a character spends their days, and what the clock is counting for them.

use super::condition::Condition;
use crate::rules::days::{Activity, Counts};
use crate::rules::hit_points::Hardship;
use crate::rules::training::Way;
use crate::units::json::is_default;
use crate::units::{GameTime, Gold, HasId, Id, Span, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// What changed a character's maximum.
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
pub enum Change {
    #[default]
    Written,
    Level,
    Training,
    Wasting,
    Drain,
    Wound,
    Curse,
    Cure,
    Raised,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Life {
    pub activity: Activity,
    #[garde(dive)]
    pub counts: Counts,
    #[garde(dive)]
    pub course: Option<Course>,
    /// While on the map.
    #[garde(dive)]
    pub afield: Option<Afield>,
    #[garde(dive)]
    pub upkeep: Upkeep,
    #[garde(dive)]
    pub afflictions: Vec<Affliction>,
    #[garde(dive)]
    pub conditions: Vec<Condition>,
    /// The latest changes of the maximum, oldest first.
    #[garde(dive)]
    pub history: Vec<Mark>,
}

/// The part of a life that every tick of the clock moves.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Ticking {
    #[garde(dive)]
    pub counts: Counts,
    /// Towards the next ration, for one who is afield.
    #[garde(dive)]
    pub fed: Span,
}

impl Life {
    pub fn ticking(&self) -> Ticking {
        Ticking {
            counts: self.counts.clone(),
            fed: self.afield.as_ref().map_or(Span::ZERO, |afield| afield.fed),
        }
    }

    pub fn set_ticking(&mut self, Ticking { counts, fed }: Ticking) {
        self.counts = counts;
        if let Some(afield) = &mut self.afield {
            afield.fed = fed;
        }
    }
}

/// The cost of living, which falls due as each month begins.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Upkeep {
    #[garde(dive)]
    pub monthly: Gold,
    /// Of the next payment. It travels with the character, so that no month is
    /// missed or paid twice between devices whose dates differ.
    #[garde(dive)]
    pub due: Option<GameTime>,
    /// For months that could not be paid.
    #[garde(dive)]
    pub owed: Gold,
}

/// Training that is paid for.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Course {
    pub way: Way,
    /// The place of the class that gains the level.
    pub career: usize,
    #[garde(dive)]
    pub length: Span,
    #[garde(dive)]
    pub left: Span,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Afield {
    /// Towards the next day's ration and water.
    #[garde(dive)]
    pub fed: Span,
    /// There is no water to be found here.
    pub dry: bool,
    /// There is food to be had here, so no ration is used.
    pub sheltered: bool,
    #[garde(range(min = 0, max = 999_999_999))]
    pub empty_skins: i64,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Affliction {
    pub id: Id,
    pub hardship: Hardship,
    pub name: Words,
    #[garde(dive)]
    pub until: Option<GameTime>,
}

impl HasId for Affliction {
    fn id(&self) -> Id {
        self.id
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Mark {
    #[garde(dive)]
    pub time: GameTime,
    #[garde(range(min = 0, max = 9_999))]
    pub maximum: i64,
    pub change: Change,
}

impl Affliction {
    pub fn is_disease(&self) -> bool {
        self.hardship == Hardship::Disease
    }

    /// It comes of an empty pack, and lasts until there is food or water.
    pub fn is_privation(&self) -> bool {
        matches!(self.hardship, Hardship::Hunger | Hardship::Thirst) && self.until.is_none()
    }
}
