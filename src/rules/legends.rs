//! Antiche Leggende. Only its outline is known, so every number is typed from
//! the book.

use crate::dice::Expression;
use crate::units::ByVariant;
use crate::units::json::is_default;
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
pub enum Race {
    #[default]
    #[serde(rename = "umani")]
    Human,
    #[serde(rename = "draconici")]
    Draconic,
    #[serde(rename = "elfi")]
    Elf,
    #[serde(rename = "nani")]
    Dwarf,
    #[serde(rename = "felinidi")]
    Feline,
}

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
pub enum Talent {
    #[default]
    #[serde(rename = "conoscenza")]
    Knowledge,
    #[serde(rename = "percezione")]
    Perception,
    #[serde(rename = "resistenza")]
    Endurance,
    #[serde(rename = "retorica")]
    Rhetoric,
    #[serde(rename = "scaltrezza")]
    Cunning,
    #[serde(rename = "colpire")]
    Hit,
    #[serde(rename = "difendersi")]
    Defend,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Legend {
    pub race: Race,
    /// The game's skills.
    #[garde(inner(range(min = -99, max = 99)))]
    pub talents: ByVariant<Talent, i64, 7>,
}

/// It must meet or beat the difficulty.
pub fn check_roll(modifiers: i64) -> Expression {
    Expression::dice(1, 20).plus(modifiers)
}
