//! One campaign: its party, clock, house rules, map and log.

use super::character::Character;
use super::condition::Condition;
use super::delve::Delve;
use super::encounter::Encounter;
use super::fight::Fight;
use super::hoard::Hoard;
use super::journal::Journal;
use super::log::Log;
use super::refusal::Refusal;
use crate::campaign::wilds::region::Region;
use crate::rules::conditions::ConditionKind;
use crate::rules::hex::LONGEST_SIDE;
use crate::rules::house_rules::HouseRules;
use crate::rules::wilderness::MORNING;
use crate::units::json::is_default;
use crate::units::{self, GameTime, HasId, Id, Span, Words, unique};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const MOST_CHARACTERS: usize = 5_000;
pub const MOST_ENCOUNTERS: usize = 5_000;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(has_each_id_once))]
pub struct Campaign {
    pub id: Id,
    pub name: String,
    /// What it goes by until it has a name.
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 999_999_999))]
    pub number: i64,
    /// The game date.
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub time: GameTime,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub rules: Arc<HouseRules>,
    /// In marching order.
    #[garde(dive, length(max = MOST_CHARACTERS))]
    pub characters: Vec<Arc<Character>>,
    /// The party's shared treasure.
    #[garde(dive)]
    pub hoard: Hoard,
    #[garde(dive)]
    pub fight: Option<Fight>,
    /// Characters whose players are not here tonight.
    pub absent: Vec<Id>,
    #[garde(dive, length(max = MOST_ENCOUNTERS))]
    pub encounters: Vec<Arc<Encounter>>,
    #[garde(dive)]
    pub delve: Delve,
    #[garde(dive)]
    pub region: Region,
    #[garde(dive)]
    pub journal: Journal,
    pub log: Log,
}

impl Default for Campaign {
    fn default() -> Self {
        Campaign {
            id: Default::default(),
            name: Default::default(),
            number: 1,
            time: GameTime::default() + MORNING,
            rules: Arc::default(),
            characters: Default::default(),
            hoard: Default::default(),
            fight: Default::default(),
            absent: Default::default(),
            encounters: Default::default(),
            delve: Default::default(),
            region: Default::default(),
            journal: Default::default(),
            log: Default::default(),
        }
    }
}

impl HasId for Campaign {
    fn id(&self) -> Id {
        self.id
    }
}

fn has_each_id_once(campaign: &Campaign, _: &()) -> garde::Result {
    unique(campaign.encounters.iter().map(|encounter| encounter.id))?;
    unique(campaign.characters.iter().map(|character| character.id))
}

impl Campaign {
    pub fn character(&self, id: Id) -> Result<&Arc<Character>, Refusal> {
        units::find(&self.characters, id).ok_or(Refusal::Gone)
    }

    pub fn character_mut(&mut self, id: Id) -> Result<&mut Character, Refusal> {
        units::find_mut(&mut self.characters, id)
            .map(Arc::make_mut)
            .ok_or(Refusal::Gone)
    }

    pub fn living_mut(&mut self) -> impl Iterator<Item = &mut Character> {
        self.characters
            .iter_mut()
            .filter(|each| !each.dead)
            .map(Arc::make_mut)
    }

    /// The lights of those at the table, each with its bearer.
    pub fn lights(&self) -> impl Iterator<Item = (&Arc<Character>, &Condition)> {
        self.characters
            .iter()
            .filter(|each| !self.absent.contains(&each.id))
            .flat_map(|each| each.life.conditions.iter().map(move |light| (each, light)))
            .filter(|(_, light)| light.kind == ConditionKind::Light)
    }

    /// The longest-lasting light that anyone at the table has. Within it, none
    /// means that it never goes out.
    pub fn light_left(&self) -> Option<Option<Span>> {
        let lights = self.lights().map(|(_, light)| light);
        let left = lights.map(|light| light.until.map(|until| until - self.time));
        left.max_by_key(|left| (left.is_none(), *left))
    }

    pub fn retainers(&self, employer: Id) -> impl Iterator<Item = &Arc<Character>> {
        self.characters
            .iter()
            .filter(move |each| each.works_for(employer))
    }

    /// The one here who is the same person as this arrival.
    pub fn same_person(&self, arrival: &Character) -> Option<&Arc<Character>> {
        self.characters
            .iter()
            .find(|known| known.is_same_person(arrival))
    }

    /// A lair's treasure, or else the party's.
    pub fn hoard_mut(&mut self, lair: Option<Id>) -> Result<&mut Hoard, Refusal> {
        Ok(match lair {
            Some(lair) => &mut self.region.lair_mut(lair)?.treasure,
            None => &mut self.hoard,
        })
    }

    /// Its name, or else its number.
    pub fn called(&self) -> Words {
        if self.name.is_empty() {
            self.number.to_string()
        } else {
            self.name.clone()
        }
        .into()
    }

    /// For a campaign that is pieced together without them: the latest date that
    /// it mentions, and a map that its rows fit in.
    pub fn infer_date_and_map(&mut self) {
        let logged = self
            .log
            .entries()
            .next_back()
            .into_iter()
            .flat_map(|entry| &entry.lines)
            .map(|line| line.time);
        let dates = self
            .characters
            .iter()
            .map(|character| character.latest_date())
            .chain(logged);
        self.time = dates.fold(self.time, GameTime::max).shifted(Span::ZERO);
        let widest = self
            .region
            .rows
            .iter()
            .map(|row| row.len())
            .max()
            .unwrap_or(0);
        self.region.width = (widest as i64).min(LONGEST_SIDE);
        self.region.height = self.region.rows.len() as i64;
    }

    /// Nothing at all has been done in it.
    pub fn is_blank(&self) -> bool {
        *self
            == Campaign {
                id: self.id,
                number: self.number,
                ..Campaign::default()
            }
    }
}
