//! What is wrong with something that was typed or read, and where.

use super::words::Words;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fmt::Display;
use strum::VariantArray;
use thiserror::Error;

/// A fault, with the entries and fields that lead to it.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{path:?}: {fault:?}")]
pub struct Invalid {
    pub path: Vec<Words>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    PercentileNeedsEighteen,
    /// There are not as many numbers as classes.
    OneForEachClass {
        classes: usize,
    },
    NotANumber {
        text: String,
    },
    NotAPrice {
        text: String,
    },
    NotAChoice {
        text: String,
        choices: String,
    },
    OutOfRange {
        number: i64,
        least: i64,
        most: i64,
    },
    TooLow {
        least: i64,
    },
    TooHigh {
        most: i64,
    },
    TooMany {
        most: i64,
    },
    BadDice {
        text: String,
    },
    NotJson {
        line: usize,
        column: usize,
    },
    WrongShape {
        wanted: Shape,
    },
    WrongCount {
        wanted: usize,
    },
    UnknownField {
        name: String,
    },
    MissingField {
        name: String,
    },
    Repeated {
        name: String,
    },
    NoId {
        name: Words,
    },
    /// No row of a table covers these totals.
    Gap {
        from: i64,
        to: i64,
    },
    /// Rows with different effects were made into one, with a new text.
    EffectsDiffer {
        from: i64,
        to: i64,
    },
    /// Several rows of a table cover these totals.
    Overlap {
        from: i64,
        to: i64,
    },
    /// A table's dice are too intricate for its rows to be checked.
    TooIntricate,
    Unreadable,
}

/// The sorts of JSON value.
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
pub enum Shape {
    #[default]
    Text,
    Number,
    Flag,
    List,
    Fields,
}

impl Invalid {
    /// Names the entry or the field that holds the place of the fault.
    pub fn within(mut self, name: impl Into<Words>) -> Self {
        self.path.insert(0, name.into());
        self
    }
}

impl From<Fault> for Invalid {
    fn from(fault: Fault) -> Self {
        Invalid {
            path: Vec::new(),
            fault,
        }
    }
}

impl Fault {
    /// serde and garde carry only a text, and the app must be able to tell a
    /// fault in either language.
    pub(crate) fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl From<Fault> for garde::Error {
    fn from(fault: Fault) -> Self {
        garde::Error::new(fault.encode())
    }
}

/// A check that no id or name comes twice.
pub fn unique<T: Ord + Display>(names: impl IntoIterator<Item = T>) -> garde::Result {
    let mut seen = BTreeSet::new();
    match names.into_iter().find_map(|name| seen.replace(name)) {
        Some(name) => Err(Fault::Repeated {
            name: name.to_string(),
        }
        .into()),
        None => Ok(()),
    }
}
