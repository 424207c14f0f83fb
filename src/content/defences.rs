//! What a monster shrugs off, and how it mends.

use crate::dice::Notation;
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::DamageKind;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Defences {
    pub immune_to: Vec<DamageKind>,
    /// Unless it is magic.
    pub immune_to_ordinary: Vec<DamageKind>,
    pub always_saves_against: Vec<DamageKind>,
    pub half_damage_from: Vec<DamageKind>,
    pub never: Vec<ConditionKind>,
    #[garde(dive)]
    pub regeneration: Option<Regeneration>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Regeneration {
    #[garde(range(min = 0, max = 999))]
    pub per_round: i64,
    /// The rounds from its first wound until it begins.
    #[garde(range(min = 0, max = 99))]
    pub delay: i64,
    /// Damage of these kinds does not mend.
    pub stopped_by: Vec<DamageKind>,
    /// The rounds until it gets up after being slain. None means never.
    #[garde(dive)]
    pub rises_after: Notation,
}
