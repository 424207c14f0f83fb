//! The saved state, and the commands that change it.

#[macro_use]
pub mod play;

pub mod character;
pub mod commands;
pub mod fight;
pub mod gear;
pub mod hoard;
pub mod life;
pub mod log;
pub mod session;
pub mod skills;
pub mod spellbook;
pub mod stats;
pub mod wilds;

use crate::content::{class::Class, library::Library, pack::Pack};
use crate::refusal::{Checked, FORTUNE, Refusal, at_most};
use crate::rules::{
    house_rules::HouseRules,
    time::{HOUR, SPAN},
};
use crate::stored::Stored;
use crate::value::ToValue;
use character::Character;
use std::rc::Rc;

pub type Id = i64;

record! {
    /// Everything that the user has made. Copies share whatever did not change.
    pub struct Save {
        /// The one being played.
        pub campaign: Campaign = Campaign { id: 1, ..Campaign::default() },
        pub shelved: Vec<Campaign>,
        pub homebrew: Rc<Vec<Rc<Pack>>>,
        pub saved_rolls: Rc<Vec<SavedRoll>>,
        pub log: log::Log,
    } where check_ids
}

record! {
    pub struct SavedRoll {
        pub name: String,
        pub notation: String,
    }
}

record! {
    pub struct Campaign {
        pub id: Id => FORTUNE,
        pub name: String,
        /// The game date.
        pub time: i64 = 8 * HOUR => SPAN,
        pub rules: Rc<HouseRules>,
        /// In marching order.
        pub characters: Vec<Rc<Character>>,
        pub bin: Vec<Rc<Character>>,
        /// The party's shared treasure.
        pub hoard: hoard::Hoard,
        pub fight: Option<fight::Fight>,
pub region: wilds::region::Region,
    } where check_ids
}

impl Save {
    pub fn campaigns(&self) -> impl Iterator<Item = &Campaign> + Clone {
        std::iter::once(&self.campaign).chain(&self.shelved)
    }

    pub fn library(&self, shipped: &[Rc<Pack>]) -> Library {
        Library {
            packs: [&self.homebrew, shipped].concat(),
            homebrew: self.homebrew.len(),
            switched_off: self.campaign.rules.packs_off.clone(),
        }
    }

    pub fn next_campaign_id(&self) -> Id {
        self.campaigns().map(|campaign| campaign.id).max().unwrap_or(0) + 1
    }

    /// Checks all that a command can have spoilt, given `sound`, the save before it.
    pub fn check_since(&self, sound: &Save) -> Checked {
        let mut changed = self.clone();
        changed.log = log::Log::default();
        if Rc::ptr_eq(&self.homebrew, &sound.homebrew) {
            changed.homebrew = Rc::default();
        }
        for campaign in changed.shelved.iter_mut().chain([&mut changed.campaign]) {
            campaign.check_ids()?;
            if let Some(sound) = sound.campaigns().find(|each| each.id == campaign.id) {
                campaign.forget_what_it_shares(sound);
            }
        }
        changed.check()
    }

    fn check_ids(&self) -> Checked {
        unique("campaigns", self.campaigns().map(|campaign| campaign.id).collect())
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

    pub fn retainers(&self, employer: Id) -> impl Iterator<Item = &Rc<Character>> {
        self.characters
            .iter()
            .filter(move |each| each.retainer.as_ref().is_some_and(|terms| terms.employer == employer))
    }

    pub fn next_id(&self) -> Id {
        self.everyone().map(|character| character.id).max().unwrap_or(0) + 1
    }

    fn forget_what_it_shares(&mut self, sound: &Campaign) {
        self.region.forget_what_it_shares(&sound.region);
        for characters in [&mut self.characters, &mut self.bin] {
            characters.retain(|character| !sound.everyone().any(|known| Rc::ptr_eq(known, character)));
        }
        // The clock touches everyone, but seldom the large things that they hold.
        let blank = Rc::new(Class::unwritten());
        for character in self.characters.iter_mut().map(Rc::make_mut) {
            let Ok(known) = sound.character(character.id) else { continue };
            if Rc::ptr_eq(&known.class, &character.class) {
                character.class = blank.clone();
            }
            if known.gear == character.gear {
                character.gear.clear();
            }
            if known.spellbook.known == character.spellbook.known {
                character.spellbook.known.clear();
            }
        }
    }

    fn check_ids(&self) -> Checked {
        unique("characters", self.everyone().map(|character| character.id).collect())
    }
}

pub(crate) fn unique<T: PartialEq + ToValue>(field: &str, ids: Vec<T>) -> Checked {
    at_most(field, ids.len(), 5_000)?;
    match ids.iter().enumerate().find(|(place, id)| ids[..*place].contains(id)) {
        Some((_, id)) => Err(refusal!(Twice, field, *id)),
        None => Ok(()),
    }
}
