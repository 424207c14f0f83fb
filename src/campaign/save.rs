//! Everything that the user has made.

use super::bin::{Binned, monsters_in};
use super::saved_roll::SavedRoll;
use super::state::Campaign;
use crate::campaign::wilds::lair::Denizen;
use crate::content::homebrew::Homebrew;
use crate::content::library::Library;
use crate::content::monster::Monster;
use crate::content::pack::Pack;
use crate::units::json::is_default;
use crate::units::{Id, unique};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::iter;
use std::sync::Arc;

/// Copies share whatever did not change, so undo and storage are both cheap.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(has_each_id_once))]
pub struct Save {
    /// The one being played.
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub campaign: Campaign,
    #[garde(dive, length(max = 5_000))]
    pub others: Vec<Campaign>,
    #[garde(dive)]
    pub homebrew: Homebrew,
    #[garde(dive, length(max = 10_000))]
    pub saved_rolls: Vec<SavedRoll>,
    /// Oldest first.
    #[garde(dive)]
    pub bin: Vec<Arc<Binned>>,
}

impl Default for Save {
    fn default() -> Self {
        Save {
            campaign: Campaign {
                id: Id(1),
                ..Campaign::default()
            },
            others: Default::default(),
            homebrew: Default::default(),
            saved_rolls: Default::default(),
            bin: Default::default(),
        }
    }
}

fn has_each_id_once(save: &Save, _: &()) -> garde::Result {
    unique(save.campaigns().map(|campaign| campaign.id))?;
    // Storage knows a prepared lair by its id, and a page by its first step.
    for Campaign { region, log, .. } in save.campaigns() {
        unique(region.prepared.iter().map(|lair| lair.id))?;
        unique(log.pages.iter().map(|page| page.steps().0))?;
    }
    unique(save.saved_rolls.iter().map(|roll| roll.id))?;
    unique(save.bin.iter().map(|binned| binned.id))
}

impl Save {
    /// The open one first.
    pub fn campaigns(&self) -> impl Iterator<Item = &Campaign> + Clone {
        iter::once(&self.campaign).chain(&self.others)
    }

    pub fn campaigns_mut(&mut self) -> impl Iterator<Item = &mut Campaign> {
        iter::once(&mut self.campaign).chain(&mut self.others)
    }

    pub fn campaign_with(&self, id: Id) -> Option<&Campaign> {
        self.campaigns().find(|campaign| campaign.id == id)
    }

    /// Makes this the campaign that is being played.
    pub fn open(&mut self, campaign: Campaign) {
        self.others
            .push(std::mem::replace(&mut self.campaign, campaign));
    }

    pub fn next_campaign_number(&self) -> i64 {
        self.campaigns()
            .map(|campaign| campaign.number)
            .max()
            .unwrap_or(0)
            + 1
    }

    pub fn library(&self, shipped: &[Arc<Pack>]) -> Library {
        Library {
            homebrew: self.homebrew.packs.clone(),
            retired: self.homebrew.retired.clone(),
            shipped: shipped.to_vec(),
            switched_off: self.campaign.rules.packs_off.clone(),
            favoured_game: self.campaign.rules.game.clone(),
        }
    }

    /// The step of the latest command.
    pub fn last_step(&self) -> u64 {
        self.campaigns()
            .map(|campaign| campaign.log.last_step())
            .max()
            .unwrap_or(0)
    }

    /// There is nothing here that an import could replace.
    pub fn is_blank(&self) -> bool {
        self.campaigns().all(Campaign::is_blank)
            && self.homebrew.packs.is_empty()
            && self.saved_rolls.is_empty()
    }

    /// Every monster that a map or a lair names, in the bin too.
    pub fn denizens(&self) -> impl Iterator<Item = &Denizen> {
        self.campaigns()
            .flat_map(|campaign| campaign.region.monsters())
            .chain(monsters_in(&self.bin))
    }

    /// Keeps those of these monsters that have left the homebrew but that a map
    /// still names.
    pub fn retire(&mut self, candidates: impl IntoIterator<Item = Arc<Monster>>) {
        let mut wanted: BTreeSet<&str> =
            self.denizens().map(|denizen| denizen.id.as_str()).collect();
        for monster in self.homebrew.monsters() {
            wanted.remove(monster.id.as_str());
        }
        let all = candidates
            .into_iter()
            .chain(self.homebrew.retired.iter().cloned());
        self.homebrew.retired = all
            .filter(|monster| wanted.remove(monster.id.as_str()))
            .collect();
    }

    /// Gives a campaign another id, which what came from it to the bin follows.
    pub fn change_campaign_id(&mut self, old: Id, new: Id) {
        for campaign in self.campaigns_mut().filter(|campaign| campaign.id == old) {
            campaign.id = new;
        }
        for binned in self.bin.iter_mut().filter(|binned| binned.campaign == old) {
            Arc::make_mut(binned).campaign = new;
        }
    }
}
