//! The log keeps events rather than sentences, so that it reads in either language.

use super::Id;
use crate::content::is_default;
use crate::value::Value;
use crate::words::Words;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Only the last page is ever rewritten, so a tap stores little however long the log is.
const EVENTS_ON_A_PAGE: usize = 120;
const MOST_PAGES: usize = 100;

term!(Happening "happening" {
    Overruled "overruled",
    Rolled "rolled",
    TestPassed "test-passed",
    TestFailed "test-failed",
    RollSaved "roll-saved",
    RollForgotten "roll-forgotten",
    Joined "joined",
    Binned "binned",
    Restored "restored",
    Destroyed "destroyed",
    Edited "edited",
    Changed "changed",
    Saved "saved",
    FailedSave "failed-save",
    Damaged "damaged",
    Healed "healed",
    Wasted "wasted",
    WastedToTheBone "wasted-to-the-bone",
    Drained "drained",
    Wounded "wounded",
    WoundChangesNothing "wound-changes-nothing",
    Cursed "cursed",
    CursedByPercent "cursed-by-percent",
    Cured "cured",
    DrainRestored "drain-restored",
    Died "died",
    Paid "paid",
    Levelled "levelled",
    Improved "improved",
    NotImproved "not-improved",
    Missed "missed",
    Hit "hit",
    HitUpTo "hit-up-to",
    Threshold "threshold",
    Critical "critical",
    Dealt "dealt",
    MayDisarm "may-disarm",
    MayStun "may-stun",
    ExtraAttack "extra-attack",
    RulesChanged "rules-changed",
    Imported "imported",
});

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub time: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub who: Words,
    pub what: Happening,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<Value>,
}

/// All that one command did.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub step: i64,
    pub campaign: Id,
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone: bool,
    pub events: Vec<Event>,
}

pub type Page = Vec<Rc<Entry>>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Log {
    pub pages: Vec<Rc<Page>>,
}

impl Log {
    /// Latest first.
    pub fn entries(&self) -> impl Iterator<Item = &Rc<Entry>> {
        self.pages.iter().rev().flat_map(|page| page.iter().rev())
    }

    pub fn record(&mut self, campaign: Id, events: Vec<Event>) -> Rc<Entry> {
        let step = self.entries().next().map_or(1, |entry| entry.step.wrapping_add(1));
        let entry = Rc::new(Entry { step, campaign, undone: false, events });
        let has_room =
            |page: &&mut Rc<Page>| page.iter().map(|entry| entry.events.len()).sum::<usize>() < EVENTS_ON_A_PAGE;
        match self.pages.last_mut().filter(has_room) {
            Some(page) => Rc::make_mut(page).push(entry.clone()),
            None => self.pages.push(Rc::new(vec![entry.clone()])),
        }
        self.pages.drain(..self.pages.len().saturating_sub(MOST_PAGES));
        entry
    }

    pub fn mark(&mut self, step: i64, undone: bool) {
        for page in self.pages.iter_mut().rev() {
            if let Some(place) = page.iter().rposition(|entry| entry.step == step) {
                Rc::make_mut(&mut Rc::make_mut(page)[place]).undone = undone;
                return;
            }
        }
    }
}
