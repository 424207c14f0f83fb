//! What every document of ours has: the number of its format.

use crate::units::packing::{MOST_BYTES, MOST_MEGABYTES, UnpackError};
use crate::units::{Invalid, json};
use serde::Deserialize;
use thiserror::Error;

/// Raise this, and add a migration, whenever an older app could not read what
/// is written.
pub const FORMAT: i64 = 2;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum ImportError {
    TooLarge {
        megabytes: usize,
    },
    /// It is neither UTF-8 nor marked as UTF-16.
    NotText {
        line: usize,
    },
    NotOurs,
    NewerFormat {
        format: i64,
    },
    BrokenLink,
    /// A short link refers to something that is not in the shipped packs here.
    UnknownEntry,
    /// It is only one of the codes of a loop.
    PartOfALoop,
    /// It is a copy of stored data, none of which can be read.
    NothingReadable,
    Invalid(#[from] Invalid),
}

impl From<UnpackError> for ImportError {
    fn from(error: UnpackError) -> Self {
        match error {
            UnpackError::Garbled => Self::BrokenLink,
            UnpackError::TooLarge => Self::TooLarge {
                megabytes: MOST_MEGABYTES,
            },
        }
    }
}

pub fn check_size(bytes: usize) -> Result<(), ImportError> {
    if bytes > MOST_BYTES {
        Err(UnpackError::TooLarge.into())
    } else {
        Ok(())
    }
}

/// The format of a document that this version can read.
pub fn format_of(text: &str) -> Result<i64, ImportError> {
    #[derive(Deserialize)]
    struct Envelope {
        #[serde(rename = "six-twenties")]
        format: Option<i64>,
    }

    match json::read::<Envelope>(text)?.format {
        Some(format @ 1..=FORMAT) => Ok(format),
        Some(format) if format > FORMAT => Err(ImportError::NewerFormat { format }),
        _ => Err(ImportError::NotOurs),
    }
}
