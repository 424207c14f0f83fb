//! A watch in the wilderness: every group travels or searches, and the clock
//! moves.

use super::mapping::{self, Fauna};
use super::{clock, lairs, provisions};
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::{Encounter, Group};
use crate::campaign::wilds::lair::{Denizen, LairState};
use crate::campaign::wilds::region::Region;
use crate::engine::context::{Context, Outcome};
use crate::rules::encounter::LARGEST_BAND;
use crate::rules::lairs::local_encounter;
use crate::rules::wilderness::{Land, WATCH, camp_length};
use crate::units::{Id, Span};
use std::sync::Arc;

fn check_on_the_map(campaign: &Campaign) -> Result<(), Refusal> {
    if campaign.region.groups.is_empty() {
        Err(Refusal::NotOnTheMap)
    } else {
        Ok(())
    }
}

pub fn camp(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    check_on_the_map(campaign)?;
    let span = camp_length(campaign.time);
    cx.tell(Event::Camps { span });
    pass(campaign, span, cx)?;
    clock::wake_everyone(campaign, cx);
    campaign.region.watches = 0;
    campaign
        .region
        .groups
        .iter_mut()
        .for_each(|group| group.encounter = None);
    Ok(())
}

pub fn spend(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    check_on_the_map(campaign)?;
    cx.object(campaign.must_camp().then_some(Refusal::MustCamp {
        watches: cx.rules.wilderness.watches_a_day,
    }))?;
    campaign.region.watches = campaign.watches_today() + 1;
    campaign.region.day = campaign.time.day();
    let fauna = Fauna::of(&cx.library);
    let mut groups = std::mem::take(&mut campaign.region.groups);
    for group in &mut groups {
        cx.who = campaign.group_subject(group);
        if group.destination.is_some() {
            travel(campaign, group, cx)?;
        } else {
            search(&mut campaign.region, group, &fauna, cx)?;
        }
        group.encounter = meet(&campaign.region, group, &fauna, cx)?;
    }
    campaign.region.groups = groups;
    pass(campaign, WATCH, cx)
}

fn pass(campaign: &mut Campaign, span: Span, cx: &mut Context) -> Outcome {
    for group in &campaign.region.groups {
        let dry = cx
            .rules
            .wilderness
            .dry_terrains
            .contains(&campaign.region.hex(group.hex).terrain);
        let there = campaign
            .characters
            .iter_mut()
            .filter(|each| each.travels_with(group));
        let mut travellers: Vec<_> = there.map(Arc::make_mut).collect();
        for traveller in &mut travellers {
            provisions::set_out(traveller, dry, cx)?;
        }
        provisions::share_rations(&mut travellers, span, cx)?;
    }
    clock::advance(campaign, span, false, cx)
}

fn travel(campaign: &Campaign, group: &mut Group, cx: &mut Context) -> Outcome {
    let (region, start, pace) = (&campaign.region, group.hex, campaign.pace(group));
    if pace == 0 {
        let laden = campaign
            .travellers(group)
            .into_iter()
            .find(|each| each.stat(Stat::Movement, &cx.rules) == 0);
        return Err(Refusal::Overloaded {
            name: laden.map_or(cx.who.name.clone(), |each| each.called()),
        }
        .into());
    }
    group.progress += pace;
    while let Some(destination) = group.destination {
        let next = if group.hex == destination {
            destination
        } else {
            region.step(group.hex, destination)
        };
        let effort = cx
            .rules
            .wilderness
            .crossing(region.hex(next).terrain, group.aerial);
        if group.progress < effort {
            break;
        }
        (group.hex, group.progress) = (next, group.progress - effort);
        if next == destination {
            (group.destination, group.progress) = (None, 0);
        }
    }
    let (hex, terrain) = (group.hex, region.hex(group.hex).terrain);
    cx.tell(match group.destination {
        None => Event::Arrives { hex, terrain },
        Some(_) if hex == start => Event::Trudges { hex },
        Some(destination) => Event::Travels {
            hex,
            terrain,
            to_go: hex.distance(destination),
        },
    });
    Ok(())
}

fn search(region: &mut Region, group: &Group, fauna: &Fauna, cx: &mut Context) -> Outcome {
    let number = group.hex;
    if !region.hex(number).stocked {
        mapping::stock_in_secret(region, number, fauna, cx)?;
    }
    region.hex_mut(number)?.watches += 1;
    let hex = region.hex(number);
    let target = cx
        .rules
        .wilderness
        .land(hex.terrain)
        .search_target(group.aerial);
    let made: Vec<Id> = hex
        .lairs
        .iter()
        .filter(|lair| lair.state == LairState::Hidden)
        .map(|lair| lair.id)
        .collect();
    let unmade: Vec<Denizen> = region.unmade(number).cloned().collect();
    let hidden = made.len() + unmade.len();
    // A success with nothing left to find reads like a failure, so the players
    // learn nothing from it.
    if cx.die(Purpose::Search, Land::SEARCH_DIE)? < target || hidden == 0 {
        cx.tell(Event::FindsNothing {
            hex: number,
            target,
        });
        return Ok(());
    }
    let lot = cx.dice.below(hidden);
    let lair = match made.get(lot) {
        Some(id) => region.lair_mut(*id)?,
        None => {
            let monster = region.take_unmade(number, &unmade[lot - made.len()].id)?;
            lairs::make(region, &monster.id, Some(number), cx)?
        }
    };
    lairs::discover(lair, cx);
    Ok(())
}

fn meet(
    region: &Region,
    group: &Group,
    fauna: &Fauna,
    cx: &mut Context,
) -> Outcome<Option<Encounter>> {
    let (hex, face) = (
        region.hex(group.hex),
        cx.die(Purpose::Encounter, Land::ENCOUNTER_DIE)?,
    );
    if !cx.rules.wilderness.land(hex.terrain).brings_encounter(face) {
        return Ok(None);
    }
    let made = hex
        .lairs
        .iter()
        .filter(|lair| lair.state != LairState::Cleared)
        .map(|lair| &lair.monster);
    let locals: Vec<&Denizen> = region.unmade(group.hex).chain(made).collect();
    let monster = match local_encounter(&locals, &mut cx.dice)
        .and_then(|local| cx.library.monster(&local.id).ok())
    {
        Some(monster) => monster,
        None => fauna.pick(hex, &mut cx.dice)?.clone(),
    };
    let number = cx.roll_aside(&monster.appearing)?.clamp(1, LARGEST_BAND);
    cx.tell(Event::Meets {
        monster: monster.name.clone(),
        number,
    });
    Ok(Some(Encounter {
        monster: Denizen::of(&monster),
        number,
    }))
}
