//! Running a fight: who joins it, and who leaves.

use super::taming;
use crate::campaign::encounter::Troop;
use crate::campaign::fight::{Band, Fight, Foe, Post, Tie};
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::Group;
use crate::campaign::wilds::lair::LairState;
use crate::engine::context::{Context, Outcome};
use crate::rules::days::Activity;
use crate::rules::encounter::{LARGEST_BAND, Side};
use crate::rules::morale;
use crate::units::{self, AMOUNT, Fault, Id};
use std::sync::Arc;

/// Begins a fight for the groups that are there, or else for everyone who is
/// not away training. One that is under way is left as it is.
pub fn begin(campaign: &mut Campaign, is_there: impl Fn(&Group) -> bool) {
    let groups = campaign
        .region
        .groups
        .iter()
        .filter(|group| is_there(group));
    let there: Vec<Id> = groups
        .flat_map(|group| campaign.travellers(group))
        .map(|each| each.id)
        .collect();
    let elsewhere = campaign.characters.iter().filter(|each| {
        each.life.activity == Activity::Training || (!there.is_empty() && !there.contains(&each.id))
    });
    let fight = Fight {
        absent: elsewhere.map(|each| each.id).collect(),
        since: campaign.log.last_step(),
        ..Fight::default()
    };
    campaign.fight.get_or_insert(fight);
}

pub fn muster(campaign: &mut Campaign, troop: &Troop, tie: Tie, cx: &mut Context) -> Outcome {
    muster_at(campaign, troop, tie, |_| None, cx)
}

/// Each monster is given the post that goes with its place in the troop.
pub fn muster_at(
    campaign: &mut Campaign,
    troop: &Troop,
    tie: Tie,
    post: impl Fn(usize) -> Option<Post>,
    cx: &mut Context,
) -> Outcome {
    let monster = &troop.monster;
    let number = match troop.number.expression()? {
        Some(dice) if dice.has_dice() => cx.roll(Purpose::Number, &dice)?.max(1),
        Some(number) => cx.roll(Purpose::Number, &number)?,
        None if troop.number.0.trim().is_empty() => troop.hit_points.len().max(1) as i64,
        None => 0,
    };
    if !(1..=LARGEST_BAND).contains(&number) {
        return Err(Fault::OutOfRange {
            number,
            least: 1,
            most: LARGEST_BAND,
        }
        .into());
    }
    let mut members = Vec::new();
    for place in (0..number as usize).filter(|place| !troop.slain.contains(place)) {
        let maximum = match troop.printed_hit_points(place) {
            Some(printed) => printed,
            None => cx.roll_aside(&monster.hit_points)?.clamp(1, *AMOUNT.end()),
        };
        members.push(Foe {
            post: post(place),
            xp: troop.xp.get(place).copied(),
            ..Foe::new(cx.dice.id(), maximum)
        });
    }
    if members.is_empty() {
        return Ok(());
    }
    let number = members.len() as i64;
    begin(campaign, |_| false);
    let bands = &mut campaign.fight_mut()?.bands;
    let is_alike = |band: &&mut Band| {
        band.monster == *monster
            && band.tie == tie
            && !band.fled
            && !band.withdrawn
            && band.companion.is_none()
    };
    match bands.iter_mut().find(is_alike) {
        Some(band) => band.members.extend(members),
        None => bands.push(Band {
            id: cx.dice.id(),
            monster: monster.clone(),
            members,
            tie,
            ..Band::default()
        }),
    }
    cx.tell(Event::JoinsTheFight {
        monster: monster.name.clone(),
        number,
    });
    Ok(())
}

pub fn attack_lair(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    if campaign
        .fight
        .as_ref()
        .is_some_and(|fight| fight.lair.is_some())
    {
        return Err(Refusal::AlreadyInALair.into());
    }
    let (hex, lair) = campaign.region.lair(id)?;
    begin(campaign, |group| Some(group.hex) == hex);
    campaign.region.lair_mut(id)?.state = LairState::Found;
    let (leader, occupants) = lair.defenders(&cx.library)?;
    if let Some(leader) = leader {
        muster(campaign, &leader, Tie::Leader, cx)?;
    }

    muster(campaign, &occupants, Tie::Occupant, cx)?;
    campaign.fight_mut()?.lair = Some(id);
    Ok(())
}

pub fn rouse_young(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let (_, lair) = campaign.region.lair(id)?;
    let young = cx
        .library
        .monster(&lair.monster.id)?
        .young(cx.library.charts()?)?;
    let fight = campaign.fight_mut()?;
    if fight.roused.contains(&id) {
        return Err(Refusal::AlreadyFighting { name: young.name }.into());
    }
    fight.roused.push(id);
    let tie = if fight.lair == Some(id) {
        Tie::Young
    } else {
        Tie::Stranger
    };
    muster(campaign, &Troop::of(Arc::new(young), lair.young), tie, cx)
}

/// Those of it who were beaten still count when the fight ends.
pub fn remove_band(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let band = campaign
        .band(id)
        .ok()
        .filter(|band| !band.withdrawn)
        .ok_or(Refusal::Gone)?
        .clone();
    cx.tell(Event::LeavesTheFight {
        monster: band.monster.name.clone(),
    });
    if band.side() == Side::Monsters && (band.beaten() > 0 || band.tie != Tie::Stranger) {
        let unbeaten = band.members.iter().filter(|foe| !band.is_beaten(foe));
        let guarded = &mut campaign.fight_mut()?.guarded;
        guarded.extend(unbeaten.filter_map(|foe| Some(foe.post?.encounter)));
        guarded.dedup();
        let kept = campaign.band_mut(id)?;
        kept.members.retain(|foe| band.is_beaten(foe));
        kept.withdrawn = true;
        kept.escaped = kept.members.len() < band.members.len();
    } else {
        units::remove(&mut campaign.fight_mut()?.bands, id);
        taming::withdraw(campaign, &band);
    }
    Ok(())
}

pub fn rally(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let is_training = |id: &Id| {
        campaign
            .character(*id)
            .is_ok_and(|each| each.life.activity == Activity::Training)
    };
    let mut absent = campaign.fight.as_ref().ok_or(Refusal::Gone)?.absent.clone();
    absent.retain(is_training);
    campaign.fight_mut()?.absent = absent;
    cx.tell(Event::Rallied);
    Ok(())
}

/// One that still stands, whom the next events are about.
fn standing_band<'a>(
    campaign: &'a mut Campaign,
    id: Id,
    cx: &mut Context,
) -> Outcome<&'a mut Band> {
    let band = campaign.band_mut(id)?;
    let name = band.monster.name.clone();
    if band.fled || band.standing() == 0 {
        return Err(Refusal::OutOfTheFight { name }.into());
    }
    cx.who = name.into();
    Ok(band)
}

pub fn check_morale(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let band = standing_band(campaign, id, cx)?;
    band.shaken = false;
    if morale::holds(cx.roll(Purpose::Morale, &morale::roll())?, band.morale()) {
        cx.tell(Event::HoldsFirm);
        Ok(())
    } else {
        rout(campaign, id, cx)
    }
}

/// A routed band comes back.
pub fn recall(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let band = campaign.band_mut(id)?;
    if !band.fled || band.withdrawn {
        return Err(Refusal::Gone.into());
    }
    let stayed = band.standing();
    (band.fled, band.shaken) = (false, false);
    let monster = band.monster.name.clone();
    match (band.standing() - stayed) as i64 {
        0 => return Err(Refusal::OutOfTheFight { name: monster }.into()),
        number => cx.tell(Event::JoinsTheFight { monster, number }),
    }
    Ok(())
}

pub fn rout(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    standing_band(campaign, id, cx)?.fled = true;
    cx.tell(Event::Routed);
    Ok(())
}
