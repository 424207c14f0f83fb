//! What is half written, and outlasts its dialog. Encounters outlast their tab too.

use crate::app::platform::storage::Scope;
use leptos::prelude::*;
use six_twenties::campaign::encounter::Encounter;
use six_twenties::campaign::journal::Appointment;
use six_twenties::units::{Id, json};

const KEY: &str = "drafts";

/// Each has the id of its campaign.
#[derive(Clone, Copy)]
pub struct Drafts(RwSignal<Vec<(Id, Encounter)>>);

/// What was typed under "Schedule an event" and left there, with the id of its campaign.
#[derive(Clone, Copy)]
pub struct UnscheduledEvent(pub StoredValue<Option<(Id, Appointment)>>);

fn kept() -> Option<Vec<(Id, Encounter)>> {
    json::read(&Scope::Device.recall(KEY)?).ok()
}

pub(super) fn provide() {
    provide_context(Drafts(RwSignal::new(kept().unwrap_or_default())));
    provide_context(UnscheduledEvent(StoredValue::new(None)));
}

pub fn use_drafts() -> Drafts {
    expect_context()
}

impl Drafts {
    pub fn of(self, campaign: Id) -> Vec<Encounter> {
        let all = self.0.read();
        let here = all.iter().filter(|(owner, _)| *owner == campaign);
        here.map(|(_, draft)| draft.clone()).collect()
    }

    pub fn find(self, campaign: Id, encounter: Id) -> Option<Encounter> {
        let mut drafts = self.of(campaign).into_iter();
        drafts.find(|draft| draft.id == encounter)
    }

    /// With no draft, the encounter's is forgotten.
    pub fn put(self, campaign: Id, encounter: Id, draft: Option<Encounter>) {
        self.0.update(|all| {
            // Another tab may have drafts of its own.
            if let Some(latest) = kept() {
                *all = latest;
            }
            all.retain(|(owner, old)| (*owner, old.id) != (campaign, encounter));
            all.extend(draft.map(|draft| (campaign, draft)));
            Scope::Device.remember(KEY, &json::write(&*all));
        });
    }
}
