//! A watch in the wilderness: every group travels or searches, and the clock moves.

use super::mapping::{Fauna, stock_in_secret};
use super::{Order, clock, days, lairs, provisions};
use crate::campaign::fight::LARGEST_BAND;
use crate::campaign::play::{Done, Play, Purpose};
use crate::campaign::stats::Stat;
use crate::campaign::wilds::group::{Encounter, Group};
use crate::campaign::wilds::hex;
use crate::campaign::wilds::lair::LairState;
use crate::campaign::wilds::region::{Denizen, Region};
use crate::campaign::{Campaign, Save};
use crate::rules::magic::NIGHTS_REST;
use crate::rules::time::{DAY, HOUR, WATCH};
use crate::value::Value;
use std::rc::Rc;

const MORNING: i64 = 8 * HOUR;

pub enum Watch {
    Spend,
    /// Until morning, and for a night's rest at least.
    Camp,
}

impl Order for Watch {
    fn apply(&self, save: &mut Save, play: &mut Play) -> Done {
        let campaign = &mut save.campaign;
        if campaign.region.groups.is_empty() {
            return Err(refusal!(NotOnTheMap).into());
        }
        match self {
            Self::Spend => spend(campaign, play),
            Self::Camp => {
                let night = (DAY - (campaign.time + DAY - MORNING) % DAY).max(NIGHTS_REST);
                tell!(play, Camps, Value::Span(night));
                pass(campaign, night, play)?;
                for character in campaign.characters.iter_mut().filter(|each| !each.dead) {
                    days::wake(Rc::make_mut(character), play);
                }
                campaign.region.watches = 0;
                campaign.region.groups.iter_mut().for_each(|group| group.encounter = None);
                Ok(())
            }
        }
    }
}

fn spend(campaign: &mut Campaign, play: &mut Play) -> Done {
    play.object(campaign.must_camp().then(|| refusal!(MustCamp, play.rules.wilderness.watches_a_day)))?;
    (campaign.region.watches, campaign.region.day) = (campaign.watches_today() + 1, campaign.time / DAY);
    let fauna = Fauna::of(&play.library);
    for place in 0..campaign.region.groups.len() {
        let mut group = campaign.region.groups[place].clone();
        play.who = campaign.group_name(&group);
        if group.destination.is_some() {
            let pace = campaign.pace(&group);
            if pace == 0 {
                let laden =
                    campaign.travellers(&group).into_iter().find(|each| each.stat(Stat::Movement, &play.rules) == 0);
                return Err(
                    refusal!(Overloaded, laden.map_or(play.who.clone(), |each| each.name.as_str().into())).into()
                );
            }
            travel(&campaign.region, &mut group, pace, play);
        } else {
            search(&mut campaign.region, &group, &fauna, play)?;
        }
        group.encounter = meet(&campaign.region, &group, &fauna, play)?;
        campaign.region.groups[place] = group;
    }
    pass(campaign, WATCH, play)
}

fn pass(campaign: &mut Campaign, span: i64, play: &mut Play) -> Done {
    for group in &campaign.region.groups {
        let dry = play.rules.wilderness.dry_terrains.contains(&campaign.region.hex(group.hex).terrain);
        let there = campaign.characters.iter_mut().filter(|each| each.can_travel() && group.members.contains(&each.id));
        let mut travellers: Vec<_> = there.map(Rc::make_mut).collect();
        travellers.iter_mut().for_each(|each| provisions::set_out(each, dry, play));
        provisions::share_rations(&mut travellers, span, play);
    }
    clock::advance(campaign, span, false, play)
}

fn travel(region: &Region, group: &mut Group, pace: i64, play: &mut Play) {
    let start = group.hex;
    group.progress += pace;
    while let Some(destination) = group.destination {
        let next = if group.hex == destination { destination } else { region.step(group.hex, destination) };
        let effort = play.rules.wilderness.crossing(region.hex(next).terrain, group.aerial);
        if group.progress < effort {
            break;
        }
        (group.hex, group.progress) = (next, group.progress - effort);
        if next == destination {
            (group.destination, group.progress) = (None, 0);
        }
    }
    let (label, terrain) = (hex::label(group.hex), region.hex(group.hex).terrain);
    match group.destination {
        None => tell!(play, Arrives, label, terrain),

        Some(_) if group.hex == start => tell!(play, Trudges, label),
        Some(destination) => tell!(play, Travels, label, terrain, hex::distance(group.hex, destination)),
    }
}

fn search(region: &mut Region, group: &Group, fauna: &Fauna, play: &mut Play) -> Done {
    stock_in_secret(region, group.hex, fauna, play)?;
    let hex = region.hex_mut(group.hex)?;
    hex.watches += 1;
    let target = play.rules.wilderness.land(hex.terrain).search_target(group.aerial);
    let hidden = hex.count(LairState::Hidden);
    // A success with nothing left to find reads like a failure, so the players learn nothing from it.
    if play.die(Purpose::Search, 20)? < target || hidden == 0 {
        tell!(play, FindsNothing, hex::label(group.hex), target);
        return Ok(());
    }
    let lot = play.cup.below(hidden);
    let made = hex.lairs.iter().filter(|lair| lair.state == LairState::Hidden).nth(lot).map(|lair| lair.id);
    let lair = match made {
        Some(id) => region.lair_mut(id)?,
        None => lairs::look_into(region, group.hex, hidden - 1 - lot, play)?,
    };
    lair.state = LairState::Found;
    tell!(play, FindsLair, lair.monster.name, lair.sign);
    Ok(())
}

/// Half of all encounters are with the hex's own monsters, while it has any.
fn meet(region: &Region, group: &Group, fauna: &Fauna, play: &mut Play) -> Done<Option<Encounter>> {
    let hex = region.hex(group.hex);
    if play.die(Purpose::Encounter, 12)? > play.rules.wilderness.land(hex.terrain).encounter {
        return Ok(None);
    }
    let unmade = hex.unmade.iter().filter_map(|place| region.denizen(*place).ok());
    let made = hex.lairs.iter().filter(|lair| lair.state != LairState::Cleared).map(|lair| &lair.monster);
    let locals: Vec<&Denizen> = unmade.chain(made).collect();
    let local = locals.get(play.cup.below(2 * locals.len())).and_then(|local| play.library.monster(&local.id).ok());
    let monster = match local {
        Some(monster) => monster,
        None => fauna.pick(hex.terrain, hex.settlement, &mut play.cup)?.clone(),
    };
    let number = play.roll_aside(&monster.appearing)?.clamp(1, LARGEST_BAND);
    tell!(play, Meets, monster.name, number);
    Ok(Some(Encounter { monster: Denizen::of(&monster), number }))
}
