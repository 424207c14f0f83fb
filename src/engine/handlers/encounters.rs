//! Preparing an encounter, and playing it.

use super::{bin, fight};
use crate::campaign::bin::Thing;
use crate::campaign::encounter::Encounter;
use crate::campaign::fight::{Fight, Tie};
use crate::campaign::hoard::Hoard;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::encounter::{LARGEST_BAND, Side};
use crate::units::{self, Id, Words};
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
    let name: Words = encounter.name.as_str().into();
    if campaign
        .fight
        .as_ref()
        .is_some_and(|fight| fight.encounters.contains(&id))
    {
        return Err(Refusal::AlreadyFighting { name }.into());
    }
    cx.tell(Event::EncounterBegins { name: name.clone() });
    let before = campaign.creatures(Side::Monsters).count();
    for troop in &encounter.troops {
        fight::muster(campaign, troop, Tie::Prepared, cx)?;
    }
    if campaign.creatures(Side::Monsters).count() == before {
        return Err(Refusal::NoMonstersInIt { encounter: name }.into());
    }
    campaign.fight_mut()?.encounters.push(id);
    Ok(())
}

fn played<'a>(
    campaign: &'a mut Campaign,
    fight: &Fight,
) -> impl Iterator<Item = &'a mut Encounter> {
    let encounters = campaign.encounters.iter_mut();
    encounters
        .filter(|each| fight.encounters.contains(&each.id))
        .map(Arc::make_mut)
}

pub fn count_losses(campaign: &mut Campaign, fight: &Fight) {
    for band in fight.bands.iter().filter(|band| band.tie == Tie::Prepared) {
        let mut slain = band.slain();
        let troops = played(campaign, fight).flat_map(|each| &mut each.troops);
        for troop in troops.filter(|troop| troop.monster == band.monster) {
            let its_own = slain
                .min(troop.fixed_number().unwrap_or(LARGEST_BAND) - troop.slain)
                .max(0);
            troop.slain += its_own;
            slain -= its_own;
        }
    }
}

/// Gives the treasure of those that had not been won before. Each is left as it
/// was written, to be read or played again.
pub fn win(campaign: &mut Campaign, fight: &Fight, cx: &mut Context) -> Hoard {
    let mut found = Hoard::default();
    for encounter in played(campaign, fight) {
        encounter
            .troops
            .iter_mut()
            .for_each(|troop| troop.slain = 0);
        if !std::mem::replace(&mut encounter.won, true) {
            found.add(encounter.treasure.clone());
        }
    }
    found
        .items
        .iter_mut()
        .for_each(|loot| loot.id = cx.dice.id());
    found
}
