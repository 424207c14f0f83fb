//! Where the party is, how it is split, and what it does about an encounter.

use super::{fight, lairs, provisions};
use crate::campaign::encounter::Troop;
use crate::campaign::fight::Tie;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::{Encounter, Group};
use crate::campaign::wilds::region::Region;
use crate::engine::context::{Context, Outcome};
use crate::rules::hex::HexNumber;
use crate::units::Id;

pub fn gather(campaign: &mut Campaign, hex: HexNumber, cx: &mut Context) -> Outcome {
    let region = &mut campaign.region;
    region.check_on_map(hex)?;
    let mut members: Vec<Id> = region
        .groups
        .drain(..)
        .flat_map(|group| group.members)
        .collect();
    if members.is_empty() {
        members = campaign
            .characters
            .iter()
            .filter(|each| each.can_travel())
            .map(|each| each.id)
            .collect();
    }
    region.groups.push(Group {
        id: cx.dice.id(),
        hex,
        members,
        ..Group::default()
    });
    cx.tell(Event::Arrives {
        hex,
        terrain: region.hex(hex).terrain,
    });
    Ok(())
}

pub fn head_for(
    region: &mut Region,
    which: Option<Id>,
    hex: HexNumber,
    cx: &mut Context,
) -> Outcome {
    region.check_on_map(hex)?;
    which.map(|id| region.group(id)).transpose()?;
    for group in region
        .groups
        .iter_mut()
        .filter(|group| which.is_none_or(|id| id == group.id))
    {
        group.destination = Some(hex).filter(|hex| *hex != group.hex);
        group.progress = 0;
    }
    cx.tell(Event::SetsOut { hex });
    Ok(())
}

fn regrouped(region: &Region, cx: &mut Context) -> Outcome {
    cx.tell(Event::Regrouped {
        groups: region.groups.len() as i64,
    });
    Ok(())
}

pub fn change(
    region: &mut Region,
    id: Id,
    cx: &mut Context,
    change: impl FnOnce(&mut Group),
) -> Outcome {
    change(region.group_mut(id)?);
    regrouped(region, cx)
}

pub fn split(region: &mut Region, id: Id, cx: &mut Context) -> Outcome {
    let place = region
        .groups
        .iter()
        .position(|group| group.id == id)
        .ok_or(Refusal::Gone)?;
    let group = &mut region.groups[place];
    let members = group.members.split_off(group.members.len().div_ceil(2));
    let half = Group {
        id: cx.dice.id(),
        members,
        encounter: None,
        ..group.clone()
    };
    region.groups.insert(place + 1, half);
    regrouped(region, cx)
}

pub fn rejoin(region: &mut Region, id: Id, cx: &mut Context) -> Outcome {
    let hex = region.group(id)?.hex;
    let others: Vec<Group> = region
        .groups
        .extract_if(.., |group| group.hex == hex && group.id != id)
        .collect();
    let whole = region.group_mut(id)?;
    for other in others {
        whole.members.extend(other.members);
        whole.encounter = whole.encounter.take().or(other.encounter);
    }
    regrouped(region, cx)
}

pub fn assign(campaign: &mut Campaign, who: Id, group: Option<Id>, cx: &mut Context) -> Outcome {
    campaign.character(who)?;
    campaign.region.leave_groups(who);
    match group {
        Some(group) => campaign.region.group_mut(group)?.members.push(who),
        None => provisions::come_home(campaign.character_mut(who)?, cx)?,
    }
    regrouped(&campaign.region, cx)
}

fn take_encounter(region: &mut Region, id: Id) -> Result<(HexNumber, Encounter), Refusal> {
    let group = region.group_mut(id)?;
    Ok((group.hex, group.encounter.take().ok_or(Refusal::Gone)?))
}

pub fn engage(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let (_, encounter) = take_encounter(&mut campaign.region, id)?;
    fight::begin(campaign, |group| group.id == id);
    let troop = Troop::of(cx.library.monster(&encounter.monster.id)?, encounter.number);
    fight::muster(campaign, &troop, Tie::Stranger, cx)
}

pub fn stumble(region: &mut Region, id: Id, prepared: Option<Id>, cx: &mut Context) -> Outcome {
    let (hex, encounter) = take_encounter(region, id)?;
    let lair = match prepared {
        Some(lair) => {
            lairs::relocate(region, lair, Some(hex), cx)?;
            region.lair_mut(lair)?
        }
        None => lairs::make(region, &encounter.monster.id, Some(hex), cx)?,
    };
    lairs::discover(lair, cx);
    Ok(())
}
