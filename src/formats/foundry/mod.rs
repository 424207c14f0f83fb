//! Characters and monsters as Old-School Essentials for Foundry VTT exports them.

mod character;
mod gear;
mod html;
mod monster;
mod names;
mod remark;
mod sheet;
mod spells;

pub use remark::{Field, Remark};

use super::stat_blocks::{Derived, StatBlock};
use crate::analysis::figures::Figures;
use crate::campaign::character::Character;
use crate::campaign::encounter::Troop;
use crate::campaign::refusal::Refusal;
use crate::content::library::Library;
use crate::rules::house_rules::HouseRules;
use crate::units::{Invalid, json};
use serde_json::Value;
use sheet::{Document, Remarks};
use thiserror::Error;

/// An export may have its portrait inside it.
pub const MOST_MEGABYTES: usize = 5;
/// Active effects count too.
pub const MOST_ITEMS: usize = 1_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Actor {
    pub being: Being,
    /// Whatever did not carry over as it was.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Being {
    Character(Box<Character>),
    Monster(Troop),
}

impl Actor {
    /// What the preview shows, under the names that other programs read.
    pub fn figures(&self, rules: &HouseRules) -> Figures {
        let troop = match &self.being {
            Being::Character(character) => return character::figures(character, rules),
            Being::Monster(troop) => troop.clone(),
        };
        let derived = [(Field::Morale, Derived::Morale), (Field::Xp, Derived::Xp)]
            .into_iter()
            .filter(|&(field, _)| self.remarks.contains(&Remark::Missing { field }));
        let block = StatBlock {
            troop,
            derived: derived.map(|(_, figure)| figure).collect(),
            ..StatBlock::default()
        };
        block.figures()
    }
}

#[derive(Clone, Debug, PartialEq, Error)]
pub enum FoundryError {
    #[error("the file is too large")]
    TooLarge,
    #[error("the actor has too many items")]
    TooManyItems,
    #[error("the file is not whole JSON")]
    Broken,
    #[error("the file is of the system {system:?}")]
    OtherSystem { system: String },
    #[error("the file is no character or monster of Old-School Essentials")]
    NotAnActor,
    #[error("the actor cannot be played: {0:?}")]
    Refused(Refusal),
}

impl From<Refusal> for FoundryError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<Invalid> for FoundryError {
    fn from(invalid: Invalid) -> Self {
        Self::Refused(Refusal::Invalid(invalid))
    }
}

/// Without the fence that a chat puts round it.
fn bare(text: &str) -> &str {
    let text = text.trim_start_matches('\u{feff}').trim();
    text.trim_start_matches("```json").trim_matches('`').trim()
}

/// Any export from Foundry, even one that is cut short, so that [`read`] can say what is wrong.
pub fn looks_like(text: &str) -> bool {
    let has = |key: &str| text.contains(&format!("\"{key}\""));
    bare(text).starts_with('{')
        && has("type")
        && (has("system") || has("data"))
        && !has("six-twenties")
}

pub fn read(text: &str, library: &Library) -> Result<Actor, FoundryError> {
    if text.len() > MOST_MEGABYTES * 1_000_000 {
        return Err(FoundryError::TooLarge);
    }
    // Mail and chat turn indentation into non-breaking spaces.
    let file: Value = serde_json::from_str(&bare(text).replace('\u{a0}', " "))
        .map_err(|_| FoundryError::Broken)?;
    let remarks = Remarks::default();
    let actor = Document::new(&file, &remarks);
    let is_of_the_system = actor.has("/thac0") && actor.has("/saves") && actor.has("/hp");
    if !is_of_the_system {
        return Err(stranger(&file));
    }
    let items = actor.items();
    let bearers = items.iter().chain([&actor]);
    let effects = Vec::from_iter(bearers.flat_map(|each| each.effects()));
    if items.len() + effects.len() > MOST_ITEMS {
        return Err(FoundryError::TooManyItems);
    }
    let being = match actor.kind() {
        "character" => {
            let character = character::read(actor, &items, library)?;
            json::check(&character)?;
            Being::Character(Box::new(character))
        }
        "monster" => {
            let troop = monster::read(actor, &items, library);
            json::check(&troop)?;
            Being::Monster(troop)
        }
        _ => return Err(FoundryError::NotAnActor),
    };
    for name in effects {
        actor.remark(Remark::Effect { name });
    }
    if actor.has_portrait() {
        actor.remark(Remark::Portrait);
    }
    Ok(Actor {
        being,
        remarks: remarks.into_inner(),
    })
}

/// Each generation of Foundry names the system in another place.
fn stranger(file: &Value) -> FoundryError {
    let places = [
        "/_stats/systemId",
        "/_stats/exportSource/systemId",
        "/flags/exportSource/system",
    ];
    match places
        .iter()
        .find_map(|place| file.pointer(place)?.as_str())
    {
        Some(system) if !matches!(system, "ose" | "ose-dev") => FoundryError::OtherSystem {
            system: system.chars().take(40).collect(),
        },
        _ => FoundryError::NotAnActor,
    }
}
