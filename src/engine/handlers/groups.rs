//! Where the party is, how it is split, and what it does about an encounter.

use super::journey;
use super::{fight, lairs, provisions};
use crate::campaign::character::Character;
use crate::campaign::encounter::Troop;
use crate::campaign::fight::Tie;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::{Encounter, Group};
use crate::campaign::wilds::lair::LairState;
use crate::campaign::wilds::region::Region;
use crate::engine::context::{Context, Outcome};
use crate::rules::days::Activity;
use crate::rules::hex::HexNumber;
use crate::units::Id;

pub fn gather(campaign: &mut Campaign, hex: HexNumber, cx: &mut Context) -> Outcome {
    campaign.region.check_on_map(hex)?;
    let groups = std::mem::take(&mut campaign.region.groups);
    let mut members: Vec<Id> = groups
        .iter()
        .flat_map(|group| group.members.clone())
        .collect();
    if members.is_empty() {
        for character in campaign.living_mut().filter(|each| each.can_travel()) {
            set_out(character);
            members.push(character.id);
        }
    }
    // The party keeps the mounts and boats that all of it had.
    let all = |has: fn(&Group) -> bool| !groups.is_empty() && groups.iter().all(has);
    campaign.region.groups.push(Group {
        id: cx.dice.id(),
        hex,
        members,
        aerial: all(|group| group.aerial),
        boat: all(|group| group.boat),
        movement: groups.iter().map(|group| group.movement).min().flatten(),
        ..Group::default()
    });
    journey::arrive(&campaign.region, hex, cx);
    Ok(())
}

/// What every command leaves to do on the map, so that no handler can forget it.
pub fn follow_up(campaign: &mut Campaign, before: &Campaign, cx: &mut Context) -> Outcome {
    let mut groups = std::mem::take(&mut campaign.region.groups);
    groups.retain_mut(|group| {
        // Whoever trains has gone to town, and does not reappear when it ends.
        let trainees = campaign
            .characters
            .iter()
            .filter(|each| each.life.activity == Activity::Training);
        for trainee in trainees {
            group.members.retain(|id| *id != trainee.id);
        }
        // A group that never had members is one that is kept on paper.
        let had_members = before
            .region
            .group(group.id)
            .is_ok_and(|old| !old.members.is_empty());
        !had_members || !group.members.is_empty()
    });
    for group in &groups {
        if !before
            .region
            .group(group.id)
            .is_ok_and(|old| old.hex == group.hex)
        {
            campaign.region.look_around(group.hex)?;
        }
    }
    campaign.region.groups = groups;
    provisions::follow_the_map(campaign, cx)
}

fn set_out(character: &mut Character) {
    if matches!(character.life.activity, Activity::Idle | Activity::Drilling) {
        character.life.activity = Activity::Adventuring;
    }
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

pub fn split(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let group = campaign.region.group(id)?;
    if !campaign.can_split(group) {
        return Err(Refusal::TooFewToSplit.into());
    }
    let mut leaving = Vec::from_iter(campaign.travellers(group).iter().map(|each| each.id));
    leaving.drain(..leaving.len().div_ceil(2));
    let half = Group {
        id: cx.dice.id(),
        members: leaving,
        encounter: None,
        ..group.clone()
    };
    let region = &mut campaign.region;
    region
        .group_mut(id)?
        .members
        .retain(|member| !half.members.contains(member));
    let place = region
        .groups
        .iter()
        .take_while(|group| group.id != id)
        .count();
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
    if let Some(group) = group {
        campaign.region.group_mut(group)?.members.push(who);
        set_out(campaign.character_mut(who)?);
    }
    regrouped(&campaign.region, cx)
}

fn take_encounter(region: &mut Region, id: Id) -> Result<(HexNumber, Encounter), Refusal> {
    let group = region.group_mut(id)?;
    Ok((group.hex, group.encounter.take().ok_or(Refusal::Gone)?))
}

pub fn pass_by(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    cx.who = campaign.group_subject(campaign.region.group(id)?);
    let (_, encounter) = take_encounter(&mut campaign.region, id)?;
    cx.tell(Event::PassesBy {
        monster: encounter.monster.name,
    });
    Ok(())
}

/// Going on answers any encounter that is still waiting.
pub fn pass_all_by(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let met = campaign
        .region
        .groups
        .iter()
        .filter(|group| group.encounter.is_some());
    for id in Vec::from_iter(met.map(|group| group.id)) {
        pass_by(campaign, id, cx)?;
    }
    Ok(())
}

pub fn engage(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let (_, encounter) = take_encounter(&mut campaign.region, id)?;
    fight::begin(campaign, |group| group.id == id);
    let troop = Troop::of(cx.library.monster(&encounter.monster.id)?, encounter.number);
    fight::muster(campaign, &troop, Tie::Stranger, cx)
}

/// A lair of these monsters that the hex already has is the one that is found.
pub fn stumble(region: &mut Region, id: Id, prepared: Option<Id>, cx: &mut Context) -> Outcome {
    let (hex, encounter) = take_encounter(region, id)?;
    let monster = match prepared {
        Some(lair) => region.lair(lair)?.1.monster.id.clone(),
        None => encounter.monster.id,
    };
    let theirs = |state: LairState| {
        let mut made = region.hex(hex).lairs.iter().filter(|_| prepared.is_none());
        made.find(|lair| lair.state == state && lair.monster.id == monster)
            .map(|lair| lair.id)
    };
    let is_unmade = region.unmade(hex).any(|denizen| denizen.id == monster);
    let known = theirs(LairState::Hidden).or(theirs(LairState::Found).filter(|_| !is_unmade));
    if known.is_none() && is_unmade {
        region.take_unmade(hex, &monster)?;
    }
    if let Some(lair) = prepared {
        lairs::relocate(region, lair, Some(hex), cx)?;
    }
    let lair = match prepared.or(known) {
        Some(lair) => region.lair_mut(lair)?,
        None => lairs::make(region, &monster, Some(hex), cx)?,
    };
    lairs::discover(lair, cx);
    Ok(())
}
