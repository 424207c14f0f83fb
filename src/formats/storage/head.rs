//! The head: a small text that names the parts of one version of the save.

use crate::formats::damage::Damage;
use crate::formats::store::HEADS;
use crate::units::json::is_default;
use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use std::fmt;
use std::str::FromStr;

const PARTS: &str = "six-twenties/data/";
const COPIES: &str = "six-twenties/copy/";
/// So many of its forebears a head remembers.
const LINEAGE: usize = 20;

/// One write of the save. No two tabs have the same `writer`, so they never
/// choose the same key.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, SerializeDisplay, DeserializeFromStr,
)]
pub struct Commit {
    pub revision: u32,
    pub writer: u32,
}

/// One version of one part.
#[derive(Clone, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct PartName {
    pub commit: Commit,
    pub role: String,
}

/// The latest commits that went into a save, newest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Lineage(Vec<Commit>);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Head {
    #[serde(rename = "six-twenties")]
    pub format: i64,
    pub lineage: Lineage,
    /// In the order in which they are put together.
    pub parts: Vec<PartName>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: Damage,
    /// It is the first to hold what format 1 stored.
    #[serde(default, skip_serializing_if = "is_default")]
    pub migrated: bool,
}

impl Commit {
    /// Of the two copies of its head.
    pub fn keys(self) -> [String; 2] {
        [format!("{HEADS}{self}"), format!("{HEADS}{self}+")]
    }

    pub fn of_head(key: &str) -> Option<Self> {
        key.strip_prefix(HEADS)?.trim_end_matches('+').parse().ok()
    }
}

impl PartName {
    pub fn key(&self) -> String {
        format!("{PARTS}{self}")
    }

    /// Of its first copy and its second.
    pub fn keys(&self) -> [String; 2] {
        [self.key(), format!("{COPIES}{self}")]
    }

    pub fn of_key(key: &str) -> Option<Self> {
        key.strip_prefix(PARTS)
            .or(key.strip_prefix(COPIES))?
            .parse()
            .ok()
    }
}

pub fn is_second_copy(key: &str) -> bool {
    key.starts_with(COPIES) || (key.ends_with('+') && Commit::of_head(key).is_some())
}

impl Lineage {
    pub fn of(commits: impl IntoIterator<Item = Commit>) -> Self {
        let mut commits = Vec::from_iter(commits);
        commits.sort_by(|one, other| other.cmp(one));
        commits.dedup();
        Lineage(commits)
    }

    pub fn with(&self, other: &Lineage) -> Self {
        Self::of(self.0.iter().chain(&other.0).copied())
    }

    pub fn followed_by(&self, commit: Commit) -> Self {
        Self::of(self.0.iter().copied().take(LINEAGE - 1).chain([commit]))
    }

    pub fn newest(&self) -> Option<Commit> {
        self.0.first().copied()
    }

    pub fn contains(&self, commit: Commit) -> bool {
        self.0.contains(&commit)
    }

    /// Whether the commit went into this save, lately or long ago.
    pub fn has_seen(&self, commit: Commit) -> bool {
        self.contains(commit)
            || self
                .0
                .get(LINEAGE - 1)
                .is_some_and(|oldest| commit < *oldest)
    }
}

impl fmt::Display for Commit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}-{:x}", self.revision, self.writer)
    }
}

impl fmt::Display for PartName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.commit, self.role)
    }
}

impl FromStr for Commit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(revision, writer): (&str, &str)| {
            Some(Commit {
                revision: revision.parse().ok()?,
                writer: u32::from_str_radix(writer, 16).ok()?,
            })
        };
        text.split_once('-').and_then(read).ok_or("not a commit")
    }
}

impl FromStr for PartName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (commit, role) = text.split_once('/').ok_or("not the name of a part")?;
        Ok(PartName {
            commit: commit.parse()?,
            role: role.into(),
        })
    }
}
