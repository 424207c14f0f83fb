//! The saved state, and the commands that change it.

#[macro_use]
pub mod play;

pub mod character;
pub mod commands;
pub mod gear;
pub mod log;
pub mod session;
pub mod stats;

use crate::refusal::{Checked, FORTUNE, Refusal, at_most, inside, within};
use crate::rules::{house_rules::HouseRules, time::SPAN};
use character::Character;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub type Id = i64;

/// Everything that the user has made. Copies share whatever did not change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Save {
    /// The one being played.
    pub campaign: Campaign,
    #[serde(default)]
    pub shelved: Vec<Campaign>,
    #[serde(default)]
    pub saved_rolls: Rc<Vec<SavedRoll>>,
    #[serde(default)]
    pub log: log::Log,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SavedRoll {
    pub name: String,
    pub notation: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Campaign {
    pub id: Id,
    pub name: String,
    /// The game date.
    pub time: i64,
    pub rules: Rc<HouseRules>,
    /// In marching order.
    pub characters: Vec<Rc<Character>>,
    pub bin: Vec<Rc<Character>>,
}

impl Default for Save {
    fn default() -> Self {
        let campaign = Campaign { id: 1, ..Campaign::default() };
        Save { campaign, shelved: Vec::new(), saved_rolls: Rc::default(), log: log::Log::default() }
    }
}

impl Save {
    pub fn campaigns(&self) -> impl Iterator<Item = &Campaign> + Clone {
        std::iter::once(&self.campaign).chain(&self.shelved)
    }

    pub fn next_campaign_id(&self) -> Id {
        self.campaigns().map(|campaign| campaign.id).max().unwrap_or(0) + 1
    }

    pub fn check(&self) -> Checked {
        self.check_since(&Save::default())
    }

    /// Checks all that is not shared with `sound`, a save that has passed before.
    pub fn check_since(&self, sound: &Save) -> Checked {
        at_most("campaigns", self.shelved.len() + 1, 100)?;
        at_most("saved_rolls", self.saved_rolls.len(), 200)?;
        unique("campaigns", &mut self.campaigns().map(|campaign| campaign.id))?;
        let blank = Campaign::default();
        for campaign in self.campaigns() {
            campaign.check_since(sound.campaigns().find(|each| each.id == campaign.id).unwrap_or(&blank))?;
        }
        Ok(())
    }
}

impl Campaign {
    pub fn character(&self, id: Id) -> Result<&Rc<Character>, Refusal> {
        Ok(&self.characters[self.place_of(id)?])
    }

    pub fn character_mut(&mut self, id: Id) -> Result<&mut Character, Refusal> {
        let place = self.place_of(id)?;
        Ok(Rc::make_mut(&mut self.characters[place]))
    }

    pub fn place_of(&self, id: Id) -> Result<usize, Refusal> {
        self.characters.iter().position(|character| character.id == id).ok_or_else(|| refusal!(Gone))
    }

    fn everyone(&self) -> impl Iterator<Item = &Rc<Character>> {
        self.characters.iter().chain(&self.bin)
    }

    pub fn next_id(&self) -> Id {
        self.everyone().map(|character| character.id).max().unwrap_or(0) + 1
    }

    fn check_since(&self, sound: &Campaign) -> Checked {
        limit!(self, SPAN => time);
        self.rules.check()?;
        at_most("characters", self.everyone().count(), 1_000)?;
        unique("characters", &mut self.everyone().map(|character| character.id))?;
        for character in self.everyone() {
            if !sound.everyone().any(|known| Rc::ptr_eq(known, character)) {
                inside(&character.name, character.check())?;
            }
        }
        Ok(())
    }
}

fn unique(field: &str, ids: &mut dyn Iterator<Item = Id>) -> Checked {
    let mut seen = Vec::new();
    for id in ids {
        within(&"id", id, FORTUNE)?;
        if seen.contains(&id) {
            return Err(refusal!(Twice, field, id));
        }
        seen.push(id);
    }
    Ok(())
}
