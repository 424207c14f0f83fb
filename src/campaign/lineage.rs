//! Which copies of a character, sent from which devices, this one comes from.

use crate::units::json::is_default;
use crate::units::{Id, Span};
use garde::Validate;
use serde::{Deserialize, Serialize};

const MOST_SENDERS: usize = 12;
/// The longest that a clock can run, in seconds.
const FURTHEST: i64 = 10_000 * Span::YEAR.0;

/// A short fingerprint of one device's line of copies of one character.
pub type Sender = u16;

/// A version vector: the number of the latest copy from each sender, which
/// stands for all of that sender's earlier copies too. The latest news is last.
///
/// ```
/// use six_twenties::campaign::lineage::Version;
///
/// let sent = Version::default().with(7, 1);
/// let returned = sent.with(9, 1);
/// assert!(returned.includes(&sent) && !sent.includes(&returned));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[garde(transparent)]
pub struct Version(#[garde(length(max = MOST_SENDERS))] pub Vec<(Sender, u32)>);

/// It travels with the character. Merging matches gear, ledger entries and the
/// like by what they are, so their ids need not travel.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
pub struct Lineage {
    #[garde(dive)]
    pub version: Version,
    /// How many seconds the campaign's clock is ahead of the character's own,
    /// which is the same on every device.
    #[garde(range(min = -FURTHEST, max = FURTHEST))]
    pub offset: i64,
    /// Days that it has lived on another device, and that are still to come for
    /// the party here. This stays on the device.
    #[garde(range(min = 0, max = FURTHEST / Span::DAY.0))]
    pub days_ahead: i64,
    /// New whenever this sheet takes the place of another, since it does not come
    /// from what was sent of that one. This stays on the device too.
    #[garde(skip)]
    pub branch: Option<Id>,
}

impl Lineage {
    /// For a sheet out of the past. Nothing says which copies were sent before it
    /// and which after, so its next merge asks about each difference.
    pub fn start_afresh(&mut self, branch: Id) {
        self.version = Version::default();
        self.branch = Some(branch);
    }

    /// How much of a move of the campaign's clock it has lived already. Rounds
    /// and turns are always new to it.
    pub fn catch_up(&mut self, span: Span) -> Span {
        let days = self.days_ahead.min(span.count(Span::DAY)).max(0);
        self.days_ahead -= days;
        Span::days(days)
    }

    pub fn shift(&mut self, ahead: Span) {
        self.offset = (self.offset + ahead.0).clamp(-FURTHEST, FURTHEST);
    }
}

impl Version {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Zero if nothing has come from this sender.
    pub fn number(&self, sender: Sender) -> u32 {
        let entry = self.0.iter().find(|(each, _)| *each == sender);
        entry.map_or(0, |(_, number)| *number)
    }

    pub fn includes(&self, other: &Version) -> bool {
        (other.0.iter()).all(|&(sender, number)| self.number(sender) >= number)
    }

    pub fn with(&self, sender: Sender, number: u32) -> Version {
        let mut entries = self.0.clone();
        if number > self.number(sender) {
            entries.retain(|(each, _)| *each != sender);
            entries.push((sender, number));
            entries.drain(..entries.len().saturating_sub(MOST_SENDERS));
        }
        Version(entries)
    }

    /// Whatever either includes.
    pub fn union(&self, other: &Version) -> Version {
        let add = |sum: Version, &(sender, number): &(Sender, u32)| sum.with(sender, number);
        other.0.iter().fold(self.clone(), add)
    }

    /// Whatever both include.
    pub fn intersection(&self, other: &Version) -> Version {
        let least = |&(sender, number): &(Sender, u32)| (sender, number.min(other.number(sender)));
        let entries = self.0.iter().map(least);
        Version(entries.filter(|(_, number)| *number > 0).collect())
    }
}
