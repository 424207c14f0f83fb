//! Armour class.

use garde::Validate;
use serde::{Deserialize, Serialize};

/// Always ascending, as 20 − the descending figure. How it is shown is a house
/// rule.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Validate,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[garde(transparent)]
pub struct ArmourClass(#[garde(range(min = -99, max = 99))] pub i64);
