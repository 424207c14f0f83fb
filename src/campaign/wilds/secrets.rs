//! What the players may not see.

use super::lair::{Lair, LairState};
use super::region::{Hex, Region};
use crate::campaign::log::entry::{LogEntry, LogLine};
use crate::campaign::log::event::{Event, Purpose, ThingKind};
use crate::rules::encounter::Side;
use crate::rules::hex::HexNumber;
use std::sync::Arc;

/// Who is looking at the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Audience {
    Referee,
    Players,
}

impl Audience {
    pub fn sees(self, state: LairState) -> bool {
        self == Self::Referee || state != LairState::Hidden
    }

    /// Of a note, a written line or an appointment.
    pub fn may_read(self, public: bool) -> bool {
        public || self == Self::Referee
    }

    /// The players know only the land that the party has seen.
    pub fn knows(self, region: &Region, number: HexNumber) -> bool {
        let hex = region.hex(number);
        self == Self::Referee
            || hex.seen
            || self.sees_in_play(hex)
            || region
                .groups
                .iter()
                .any(|group| group.hex.distance(number) <= 1)
    }

    pub fn lairs(self, hex: &Hex) -> impl Iterator<Item = &Arc<Lair>> {
        hex.lairs.iter().filter(move |lair| self.sees(lair.state))
    }

    /// How many lairs of the hex are seen to be in this state.
    pub fn count(self, hex: &Hex, state: LairState) -> usize {
        if self.sees(state) {
            hex.count(state)
        } else {
            0
        }
    }

    /// That a hex never had a lair is a secret.
    pub fn sees_secured(self, hex: &Hex) -> bool {
        hex.is_secured() && (self == Self::Referee || !hex.lairs.is_empty())
    }

    /// Whether anything is seen to have happened in the hex.
    pub fn sees_in_play(self, hex: &Hex) -> bool {
        hex.watches > 0
            || self.lairs(hex).next().is_some()
            || (self == Self::Referee && !hex.notes.is_empty())
    }

    /// What is left to find in a hex, once it has been stocked.
    pub fn hidden_lairs(self, hex: &Hex) -> Option<usize> {
        (hex.stocked && self.sees_preparations()).then(|| hex.count(LairState::Hidden))
    }

    /// Notes, stocking, prepared lairs, the inside of a lair, and the tools that
    /// change them.
    pub fn sees_preparations(self) -> bool {
        self == Self::Referee
    }

    pub fn sees_hit_points(self, side: Side) -> bool {
        self == Self::Referee || side == Side::Party
    }

    pub fn sees_in_the_bin(self, kind: ThingKind) -> bool {
        self.sees_preparations()
            || !matches!(
                kind,
                ThingKind::Lair
                    | ThingKind::LairTreasure
                    | ThingKind::Encounter
                    | ThingKind::Note
                    | ThingKind::Appointment
            )
    }

    pub fn is_told(self, event: &Event) -> bool {
        match event {
            Event::MovedToBin { kind, .. }
            | Event::TakenFromBin { kind, .. }
            | Event::DeletedForGood { kind, .. } => self.sees_in_the_bin(*kind),
            Event::Written { public, .. }
            | Event::FallsDue { public, .. }
            | Event::DealtWith { public, .. } => self.may_read(*public),
            // A good search roll that finds nothing would tell the players that
            // nothing is left.
            Event::Rolled {
                purpose: Purpose::Search | Purpose::Lairs | Purpose::GettingLost,
                ..
            }
            | Event::Stocked { .. }
            | Event::StockedRegion { .. }
            | Event::Restocked { .. }
            | Event::NoteKept { .. }
            | Event::Scheduled { .. }
            | Event::EncounterPrepared { .. }
            | Event::EncounterBegins { .. }
            | Event::LeftToReferee { .. }
            | Event::UnknownTreasure { .. }
            | Event::HexEdited { .. }
            | Event::LairMade { .. }
            | Event::LairEdited { .. }
            | Event::LairRerolled { .. }
            | Event::LairPlaced { .. }
            | Event::LairShelved { .. }
            | Event::LairRemoved { .. } => self.sees_preparations(),
            _ => true,
        }
    }

    /// What was undone may have shown a lair that is hidden again.
    pub fn sees_entry(self, entry: &LogEntry) -> bool {
        self.sees_preparations() || !entry.undone
    }

    pub fn told(self, lines: &[LogLine]) -> Vec<LogLine> {
        let open = lines.iter().filter(|line| self.is_told(&line.event));
        open.cloned().collect()
    }
}
