//! Preparing an encounter, and playing it.

use super::{bin, fight};
use crate::campaign::bin::Thing;
use crate::campaign::encounter::Encounter;
use crate::campaign::fight::{Fight, Post, Tie};
use crate::campaign::hoard::Hoard;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::encounter::Side;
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
        Some(old) => {
            encounter.carry_on_from(old);
            *old = Arc::new(encounter);
        }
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
    for (row, troop) in encounter.troops.iter().enumerate() {
        let post = |place| {
            Some(Post {
                encounter: id,
                troop: row,
                place,
            })
        };
        fight::muster_at(campaign, troop, Tie::Prepared, post, cx)?;
    }
    if campaign.creatures(Side::Monsters).count() == before {
        return Err(Refusal::NoMonstersInIt { encounter: name }.into());
    }
    campaign.fight_mut()?.encounters.push(id);
    Ok(())
}

pub fn set_won(campaign: &mut Campaign, id: Id, won: bool, cx: &mut Context) -> Outcome {
    amend(campaign, id, cx)?.won = won;
    Ok(())
}

pub fn revive(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    amend(campaign, id, cx)?.revive();
    Ok(())
}

fn amend<'a>(campaign: &'a mut Campaign, id: Id, cx: &mut Context) -> Outcome<&'a mut Encounter> {
    let encounter = units::find_mut(&mut campaign.encounters, id).ok_or(Refusal::Gone)?;
    cx.tell(Event::EncounterPrepared {
        name: encounter.name.as_str().into(),
    });
    Ok(Arc::make_mut(encounter))
}

pub fn count_losses(campaign: &mut Campaign, fight: &Fight) {
    for band in fight.enemies() {
        let beaten = band.members.iter().filter(|foe| band.is_beaten(foe));
        for post in beaten.filter_map(|foe| foe.post) {
            let troop = units::find_mut(&mut campaign.encounters, post.encounter)
                .and_then(|encounter| Arc::make_mut(encounter).troops.get_mut(post.troop));
            if let Some(troop) = troop.filter(|troop| troop.monster == band.monster) {
                troop.slain.insert(post.place);
            }
        }
    }
}

/// Gives the treasure of those that had not been won before. Each is left as it
/// was written, to be read or played again.
pub fn win(campaign: &mut Campaign, ids: &[Id], cx: &mut Context) -> Hoard {
    let mut found = Hoard::default();
    let encounters = campaign.encounters.iter_mut();
    for encounter in encounters
        .filter(|each| ids.contains(&each.id))
        .map(Arc::make_mut)
    {
        encounter.revive();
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
