//! Who is in the campaign, and the rules that it plays by.

use super::{Order, remove};
use crate::campaign::character::Character;
use crate::campaign::life::Change;
use crate::campaign::play::{Done, Play};
use crate::campaign::{Campaign, Id, Save};
use crate::refusal::{FORTUNE, inside};
use crate::rules::house_rules::HouseRules;
use crate::stored::Stored;
use std::rc::Rc;

pub enum Roster {
    Add(Vec<Character>),
    Bin(Id),
    /// By place in the bin.
    Restore(usize),
    Destroy(usize),
    SetRules(Rc<HouseRules>),
}

pub fn enrol(campaign: &mut Campaign, mut character: Character, play: &mut Play) -> Done {
    inside(&character.name, character.check())?;
    character.id = campaign.next_id();
    if character.birthmark == 0 {
        character.birthmark = 1 + play.cup.below(*FORTUNE.end() as usize) as i64;
    }
    play.settle(&mut character, Change::Written);
    play.turn_to(&character);
    tell!(play, Joined);
    campaign.characters.push(Rc::new(character));
    Ok(())
}

impl Order for Roster {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        match self {
            Self::Add(characters) => {
                for character in characters {
                    enrol(campaign, character.clone(), play)?;
                }
            }
            Self::Bin(id) => {
                let character = campaign.characters.remove(campaign.place_of(*id)?);
                play.turn_to(&character);
                tell!(play, Binned);
                campaign.bin.push(character);
            }
            Self::Restore(place) => {
                let mut character = remove(&mut campaign.bin, *place)?;
                Rc::make_mut(&mut character).settle(&campaign.rules);
                play.turn_to(&character);
                tell!(play, Restored);
                campaign.characters.push(character);
            }
            Self::Destroy(place) => {
                play.turn_to(&*remove(&mut campaign.bin, *place)?);
                tell!(play, Destroyed);
            }
            Self::SetRules(rules) => {
                rules.check()?;
                campaign.rules = rules.clone();
                for character in &mut campaign.characters {
                    Rc::make_mut(character).settle(rules);
                }
                tell!(play, RulesChanged);
            }
        }
        Ok(())
    }
}
