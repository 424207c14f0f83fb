//! Going from hex to hex.

use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::Group;
use crate::campaign::wilds::region::Region;
use crate::engine::context::{Context, Outcome};
use crate::rules::hex::HexNumber;
use crate::rules::wilderness::Land;
use crate::units::Id;

fn route(
    region: &Region,
    group: &Group,
    hex: HexNumber,
    cx: &Context,
) -> Result<Vec<HexNumber>, Refusal> {
    region
        .route(group, hex, &cx.rules.wilderness)
        .ok_or(Refusal::NoWay { hex })
}

/// The way already made still counts, unless the group turns away from it.
fn face(group: &mut Group, next: HexNumber, cx: &mut Context) {
    let abandoned = group
        .towards
        .replace(next)
        .filter(|old| old.distance(next) > 1);
    if let Some(hex) = abandoned.filter(|_| group.progress > 0) {
        group.progress = 0;
        cx.tell(Event::TurnsBack { hex });
    }
}

/// One group, or all of them.
pub fn head_for(
    campaign: &mut Campaign,
    which: Option<Id>,
    hex: HexNumber,
    cx: &mut Context,
) -> Outcome {
    campaign.region.check_on_map(hex)?;
    which.map(|id| campaign.region.group(id)).transpose()?;
    cx.tell(Event::SetsOut { hex });
    let mut groups = std::mem::take(&mut campaign.region.groups);
    for group in groups
        .iter_mut()
        .filter(|group| which.is_none_or(|id| id == group.id))
    {
        let next = route(&campaign.region, group, hex, cx)?.first().copied();
        group.destination = next.and(Some(hex));
        if let Some(next) = next {
            cx.who = campaign.group_subject(group);
            face(group, next, cx);
        }
    }
    campaign.region.groups = groups;
    Ok(())
}

pub fn arrive(region: &Region, hex: HexNumber, cx: &mut Context) {
    cx.tell(Event::Arrives {
        hex,
        terrain: region.hex(hex).terrain,
    });
    tell_of_the_place(region, hex, cx);
}

fn tell_of_the_place(region: &Region, hex: HexNumber, cx: &mut Context) {
    let place = region.hex(hex).place.name.clone();
    if !place.is_empty() {
        cx.tell(Event::ReachesPlace { place });
    }
}

/// A watch of travel.
pub fn travel(
    campaign: &mut Campaign,
    group: &mut Group,
    destination: HexNumber,
    cx: &mut Context,
) -> Outcome {
    let (start, pace) = (group.hex, campaign.pace(group));
    if pace == 0 {
        let mut travellers = campaign.travellers(group).into_iter();
        let laden = travellers.find(|each| each.stat(Stat::Movement, &cx.rules) == 0);
        let name = laden.map_or(cx.who.name.clone(), |each| each.called());
        return Err(Refusal::Overloaded { name }.into());
    }
    let region = &mut campaign.region;
    group.astray = group.astray || loses_the_way(region, group, cx)?;
    let to_go = cover(region, group, destination, pace, cx)?;
    let (hex, terrain) = (group.hex, region.hex(group.hex).terrain);
    if hex == destination {
        group.destination = None;
        arrive(region, hex, cx);
    } else if hex == start {
        cx.tell(Event::Trudges { hex });
    } else {
        cx.tell(Event::Travels {
            hex,
            terrain,
            to_go,
        });
    }
    Ok(())
}

/// Spends the effort, and says how many hexes are left to go.
fn cover(
    region: &mut Region,
    group: &mut Group,
    destination: HexNumber,
    mut effort: i64,
    cx: &mut Context,
) -> Outcome<i64> {
    let mut ahead = route(region, group, destination, cx)?;
    while let Some(&next) = ahead.first() {
        face(group, next, cx);
        let crossing = region.crossing(group, group.hex, next, &cx.rules.wilderness);
        let needed = (crossing.ok_or(Refusal::NoWay { hex: destination })? - group.progress).max(0);
        if effort < needed {
            group.progress += effort;
            break;
        }
        effort -= needed;
        match wrong_turn(region, group, next, cx) {
            Some(hex) => {
                group.enter(hex);
                cx.tell(Event::Strays { hex });
                ahead = route(region, group, destination, cx)?;
            }
            None => group.enter(ahead.remove(0)),
        }
        region.look_around(group.hex)?;
        if group.hex != destination {
            tell_of_the_place(region, group.hex, cx);
        }
    }
    Ok(ahead.len() as i64)
}

fn loses_the_way(region: &Region, group: &Group, cx: &mut Context) -> Outcome<bool> {
    let hex = region.hex(group.hex);
    if !cx.rules.wilderness.getting_lost || group.aerial || hex.has_a_landmark() {
        return Ok(false);
    }
    let face = cx.die(Purpose::GettingLost, Land::ENCOUNTER_DIE)?;
    Ok(face <= cx.rules.wilderness.land(hex.terrain).encounter)
}

/// Where a group that is astray comes out: to the left or the right of where it meant to.
fn wrong_turn(
    region: &Region,
    group: &Group,
    meant: HexNumber,
    cx: &mut Context,
) -> Option<HexNumber> {
    if !group.astray {
        return None;
    }
    let is_open = |hex: &HexNumber| {
        region
            .crossing(group, group.hex, *hex, &cx.rules.wilderness)
            .is_some()
    };
    let beside = region
        .around(meant)
        .filter(|hex| *hex != meant && hex.distance(group.hex) == 1);
    let beside = Vec::from_iter(beside.filter(is_open));
    cx.dice.pick(&beside).copied()
}
