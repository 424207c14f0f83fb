//! How a total is tested, or a face picked for a re-roll.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comparison {
    #[serde(rename = "<=")]
    AtMost,
    #[serde(rename = ">=")]
    AtLeast,
    #[serde(rename = "<")]
    Below,
    #[serde(rename = ">")]
    Above,
    #[serde(rename = "=")]
    Equal,
}

impl Comparison {
    /// Longer signs first, as a parser must try them.
    pub const SIGNS: [(&str, Comparison); 7] = [
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("<", Self::Below),
        (">", Self::Above),
        ("=", Self::Equal),
        ("≤", Self::AtMost),
        ("≥", Self::AtLeast),
    ];

    pub fn holds(self, left: i64, right: i64) -> bool {
        match self {
            Self::AtMost => left <= right,
            Self::AtLeast => left >= right,
            Self::Below => left < right,
            Self::Above => left > right,
            Self::Equal => left == right,
        }
    }

    pub fn sign(self) -> &'static str {
        Self::SIGNS[self as usize].0
    }
}
