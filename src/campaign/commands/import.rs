//! Taking in a backup.

use super::Order;
use crate::campaign::Save;
use crate::campaign::play::{Done, Play};
use std::rc::Rc;

pub enum Import {
    InPlaceOfEverything(Rc<Save>),
    /// Its campaigns join the ones already here.
    Beside(Rc<Save>),
}

impl Order for Import {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        match self {
            Self::InPlaceOfEverything(backup) => *save = (**backup).clone(),
            Self::Beside(backup) => {
                for campaign in backup.shelved.iter().chain([&backup.campaign]) {
                    let mut campaign = campaign.clone();
                    campaign.id = save.next_campaign_id();
                    save.shelved.push(std::mem::replace(&mut save.campaign, campaign));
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
