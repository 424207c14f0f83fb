//! Preparing an encounter, and playing it.

use super::{bin, fight};
use crate::campaign::bin::Thing;
use crate::campaign::encounter::Encounter;
use crate::campaign::fight::Tie;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::units::{self, Id};
use std::sync::Arc;

pub fn put(campaign: &mut Campaign, mut encounter: Encounter, cx: &mut Context) -> Outcome {
    cx.tell(Event::EncounterPrepared {
        name: encounter.name.as_str().into(),
    });
    for loot in &mut encounter.treasure.items {
        loot.id = cx.dice.id();
        cx.library.abridge_item(&mut loot.item);
    }
    match units::find_mut(&mut campaign.encounters, encounter.id) {
        Some(old) => *old = Arc::new(encounter),
        None => campaign.encounters.push(Arc::new(Encounter {
            id: cx.dice.id(),
            ..encounter
        })),
    }
    Ok(())
}

pub fn remove(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let encounter = units::remove(&mut save.campaign.encounters, id).ok_or(Refusal::Gone)?;
    bin::put(save, Thing::Encounter(encounter), cx);
    Ok(())
}

/// Its monsters join a fight that is under way.
pub fn start(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let encounter = units::find(&campaign.encounters, id)
        .ok_or(Refusal::Gone)?
        .clone();
    let name = encounter.name.as_str().into();
    if encounter.troops.is_empty() {
        return Err(Refusal::NoMonstersInIt { encounter: name }.into());
    } else if campaign
        .fight
        .as_ref()
        .is_some_and(|fight| fight.encounters.contains(&id))
    {
        return Err(Refusal::AlreadyFighting { name }.into());
    }
    cx.tell(Event::EncounterBegins { name });
    for troop in &encounter.troops {
        fight::muster(campaign, troop, Tie::Prepared, cx)?;
    }
    campaign.fight_mut()?.encounters.push(id);
    Ok(())
}
