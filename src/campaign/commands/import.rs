//! Taking in a backup, or a character who has been away.

use super::Order;
use super::homebrew::add_pack;
use crate::campaign::play::{Done, Play};
use crate::campaign::{Id, Save, character::Character};
use std::rc::Rc;

pub enum Import {
    InPlaceOfEverything(Rc<Save>),
    /// Its campaigns join the ones already here.
    Beside(Rc<Save>),
    /// The one who is replaced goes to the bin.
    InPlaceOf(Id, Rc<Character>),
}

impl Order for Import {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        match self {
            Self::InPlaceOfEverything(backup) => *save = (**backup).clone(),
            Self::InPlaceOf(id, arrival) => {
                let spare_id = save.campaign.next_id();
                let here = save.campaign.character_mut(*id)?;
                let arrival = Character { id: *id, retainer: here.retainer.clone(), ..(**arrival).clone() };
                let old = Character { id: spare_id, ..std::mem::replace(here, arrival) };
                here.settle(&play.rules);
                play.turn_to(here);
                save.campaign.bin.push(Rc::new(old));
            }
            Self::Beside(backup) => {
                for campaign in backup.shelved.iter().chain([&backup.campaign]) {
                    let mut campaign = campaign.clone();
                    campaign.id = save.next_campaign_id();
                    save.shelved.push(std::mem::replace(&mut save.campaign, campaign));
                }
                for pack in backup.homebrew.iter() {
                    if !save.homebrew.contains(pack) {
                        add_pack(Rc::make_mut(&mut save.homebrew), pack.clone(), false);
                    }
                }
                let rolls = Rc::make_mut(&mut save.saved_rolls);
                for roll in backup.saved_rolls.iter() {
                    if !rolls.contains(roll) {
                        rolls.push(roll.clone());
                    }
                }
            }
        }
        play.now = save.campaign.time;
        tell!(play, Imported);
        Ok(())
    }

    fn replaces_log(&self) -> bool {
        matches!(self, Self::InPlaceOfEverything(_))
    }
}
