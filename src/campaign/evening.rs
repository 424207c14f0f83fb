//! What the referee shows the players at the end of an evening.

use super::character::Character;
use super::state::{Campaign, MOST_CHARACTERS};
use crate::rules::house_rules::HouseRules;
use crate::units::{GameTime, Span};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// It has nothing of the map, the log or what the referee has prepared.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
pub struct Evening {
    #[garde(dive, length(max = MOST_CHARACTERS))]
    pub characters: Vec<Arc<Character>>,
    #[garde(dive)]
    pub time: GameTime,
    #[garde(dive)]
    pub rules: Arc<HouseRules>,
}

impl Evening {
    pub fn of(campaign: &Campaign) -> Self {
        let leaving = |character: &Arc<Character>| Arc::new(character.arriving(Span::ZERO));
        Evening {
            characters: campaign.characters.iter().map(leaving).collect(),
            time: campaign.time,
            rules: campaign.rules.clone(),
        }
    }
}
