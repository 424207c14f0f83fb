//! A watch or a night in the wilderness: every group travels, searches or
//! sleeps, and the clock moves.

use super::fauna::Fauna;
use super::{clock, groups, journey, lairs, mapping};
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::{Encounter, Group};
use crate::campaign::wilds::lair::{Denizen, LairState};
use crate::campaign::wilds::region::Region;
use crate::content::item::Item;
use crate::engine::context::{Context, Outcome};
use crate::rules::days::Activity;
use crate::rules::equipment::Supply;
use crate::rules::lairs::local_encounter;
use crate::rules::wilderness::{FORAGE_DIE, Land, WATCH, camp_length, dead_of_night};
use crate::units::{Id, Words};
use std::sync::Arc;

fn check_on_the_map(campaign: &Campaign) -> Result<(), Refusal> {
    if campaign.region.groups.is_empty() {
        Err(Refusal::NotOnTheMap)
    } else {
        Ok(())
    }
}

/// An encounter breaks into the night. Camping again then sleeps out the rest of it.
pub fn camp(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    check_on_the_map(campaign)?;
    groups::pass_all_by(campaign, cx)?;
    let rest = campaign.rest_of_the_night();
    let span = rest.unwrap_or(camp_length(campaign.time));

    let mut visited = Vec::new();
    for group in campaign.region.groups.clone() {
        let is_exposed = cx.rules.wilderness.night_encounters
            && !campaign.has_fallen(&group)
            && !campaign.region.hex(group.hex).place.shelters;
        cx.who = campaign.group_subject(&group);
        if rest.is_none()
            && is_exposed
            && is_met(&campaign.region, &group, Purpose::NightEncounter, cx)?
        {
            visited.push(group.id);
        }
    }
    campaign.region.camp_ends = (!visited.is_empty()).then_some(campaign.time + span);
    let span = if visited.is_empty() {
        span
    } else {
        dead_of_night(campaign.time, span)
    };
    cx.who = Subject::default();
    cx.tell(Event::Camps { span });
    clock::advance(campaign, span, false, cx)?;
    if visited.is_empty() {
        clock::wake_everyone(campaign, cx);
        campaign.region.watches = 0;
        return Ok(());
    }

    let fauna = Fauna::of(&cx.library);
    for id in visited {
        let group = campaign.region.group(id)?;
        cx.who = campaign.group_subject(group);
        let encounter = meet(&campaign.region, group, &fauna, cx)?;
        campaign.region.group_mut(id)?.encounter = Some(encounter);
    }
    Ok(())
}

pub fn spend(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    check_on_the_map(campaign)?;
    cx.object(campaign.must_camp().then_some(Refusal::MustCamp {
        watches: cx.rules.wilderness.watches_a_day,
    }))?;
    groups::pass_all_by(campaign, cx)?;
    campaign.region.watches = campaign.watches_today() + 1;
    campaign.region.day = campaign.time.day();
    let fauna = Fauna::of(&cx.library);
    let mut groups = std::mem::take(&mut campaign.region.groups);
    for group in &mut groups {
        if campaign.has_fallen(group) {
            continue;
        }
        cx.who = campaign.group_subject(group);
        match group.destination {
            Some(destination) => journey::travel(campaign, group, destination, cx)?,
            None => search(&mut campaign.region, group, &fauna, cx)?,
        }
        let region = &campaign.region;
        let has_company = is_met(region, group, Purpose::Encounter, cx)?;
        group.encounter = has_company
            .then(|| meet(region, group, &fauna, cx))
            .transpose()?;
        forage(campaign, group, cx)?;
        for traveller in campaign
            .characters
            .iter_mut()
            .filter(|each| each.travels_with(group))
        {
            let life = &mut Arc::make_mut(traveller).life;
            life.activity = Activity::Adventuring;
            life.counts.count_an_adventure();
        }
    }
    (campaign.region.groups, campaign.region.camp_ends) = (groups, None);
    clock::advance(campaign, WATCH, false, cx)
}

fn forage(campaign: &mut Campaign, group: &Group, cx: &mut Context) -> Outcome {
    let rules = cx.rules.clone();
    let (hex, wilderness) = (campaign.region.hex(group.hex), &rules.wilderness);
    let travellers = campaign.travellers(group).into_iter();
    let neediest = travellers.min_by_key(|each| each.supply(Supply::Ration));
    let is_on = wilderness.foraging && wilderness.provisions;
    if let Some(finder) = neediest.map(|each| each.id)
        && is_on
        && !group.aerial
        && !hex.is_dry(wilderness)
        && cx.die(Purpose::Foraging, Land::ENCOUNTER_DIE)? <= wilderness.forage
    {
        let rations = cx.die(Purpose::Foraging, FORAGE_DIE)?;
        let food = Item {
            id: "foraged-food".into(),
            name: Words::new("Foraged food", "Cibo raccolto"),
            supply: Supply::Ration,
            ..Item::default()
        };
        cx.sheet(campaign, finder)?
            .stow(Arc::new(food), rations, cx.dice.id())?;
        cx.tell(Event::Forages { rations });
    }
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

fn is_met(region: &Region, group: &Group, purpose: Purpose, cx: &mut Context) -> Outcome<bool> {
    let face = cx.die(purpose, Land::ENCOUNTER_DIE)?;
    Ok(cx
        .rules
        .wilderness
        .land(region.hex(group.hex).terrain)
        .brings_encounter(face))
}

fn meet(region: &Region, group: &Group, fauna: &Fauna, cx: &mut Context) -> Outcome<Encounter> {
    let hex = region.hex(group.hex);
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
    let number = lairs::roll_number(&monster, cx)?;
    cx.tell(Event::Meets {
        monster: monster.name.clone(),
        number,
    });
    Ok(Encounter {
        monster: Denizen::of(&monster),
        number,
    })
}
