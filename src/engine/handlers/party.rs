//! What the party does as one.

use super::{gear, training};
use crate::campaign::attendance::Attendance;
use crate::campaign::gear::Gear;
use crate::campaign::hoard::{Hoard, Loot};
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::retainers;
use crate::units::{self, Id};

pub fn step_forward(campaign: &mut Campaign, who: Id, cx: &mut Context) -> Outcome {
    let place = campaign
        .characters
        .iter()
        .position(|each| each.id == who)
        .ok_or(Refusal::Gone)?;
    cx.turn_to(&campaign.characters[place]);
    campaign.characters.swap(place, place.saturating_sub(1));
    cx.tell(Event::Marches {
        place: place.max(1) as i64,
    });
    Ok(())
}

pub fn set_attendance(
    campaign: &mut Campaign,
    who: Id,
    attendance: Attendance,
    cx: &mut Context,
) -> Outcome {
    cx.roller(campaign, who)?;
    campaign.absent.retain(|each| *each != who);
    if let Some(fight) = &mut campaign.fight {
        fight.absent.retain(|each| *each != who);
    }
    match attendance {
        Attendance::Present => cx.tell(Event::Present),
        Attendance::NotInThisFight => {
            campaign.fight_mut()?.absent.push(who);
            cx.tell(Event::AbsentFromFight);
        }
        Attendance::NotTonight => {
            campaign.absent.push(who);
            cx.tell(Event::AbsentTonight);
        }
    }
    Ok(())
}

pub fn usual_sharers(campaign: &Campaign) -> Vec<Id> {
    campaign.sharers().map(|each| each.id).collect()
}

/// Those of them who live, and whether each is a retainer.
fn sharers(campaign: &Campaign, among: &[Id]) -> Outcome<Vec<(Id, bool)>> {
    let sharing = campaign
        .characters
        .iter()
        .filter(|each| !each.dead && among.contains(&each.id));
    let sharers: Vec<_> = sharing
        .map(|each| (each.id, each.retainer.is_some()))
        .collect();
    if sharers.is_empty() {
        Err(Refusal::NobodyToShare.into())
    } else {
        Ok(sharers)
    }
}

pub fn share_xp(campaign: &mut Campaign, xp: i64, among: &[Id], cx: &mut Context) -> Outcome {
    let sharers = sharers(campaign, among)?;
    for &(id, is_retainer) in &sharers {
        let share = retainers::share_of_xp(xp, sharers.len() as i64, is_retainer);
        training::earn(cx.sheet(campaign, id)?, share, cx)?;
    }
    Ok(())
}

pub fn share_treasure(campaign: &mut Campaign, with_xp: bool, cx: &mut Context) -> Outcome {
    let among = usual_sharers(campaign);
    let sharers = sharers(campaign, &among)?;
    let all = sharers
        .iter()
        .map(|(_, is_retainer)| retainers::half_shares(*is_retainer))
        .sum();
    let treasure = campaign.hoard.worth();
    let mut left = treasure;
    for (id, is_retainer) in sharers {
        let share =
            retainers::share_of_treasure(treasure, retainers::half_shares(is_retainer), all);
        let (purse, (gold, change)) = (&mut cx.sheet(campaign, id)?.purse, share.in_gold());
        // A dragon's hoard in the backpack would stop anyone dead.
        purse.banked += gold;
        purse.receive(change);
        left -= share;
        cx.tell(Event::TakesShare { share });
    }
    campaign.hoard = Hoard {
        items: std::mem::take(&mut campaign.hoard.items),
        ..Hoard::default()
    };
    campaign.hoard.items.retain(|loot| !loot.is_valuable());
    campaign.hoard.purse.receive(left);
    if with_xp {
        share_xp(campaign, treasure.whole_gold().0, &among, cx)
    } else {
        Ok(())
    }
}

pub fn hand_over(campaign: &mut Campaign, loot: Id, to: Id, cx: &mut Context) -> Outcome {
    let loot = units::remove(&mut campaign.hoard.items, loot).ok_or(Refusal::Gone)?;
    gear::take(cx.sheet(campaign, to)?, loot, cx)
}

/// Puts a whole line of a character's gear into the shared treasure.
pub fn contribute(campaign: &mut Campaign, who: Id, line: Id, cx: &mut Context) -> Outcome {
    let character = cx.sheet(campaign, who)?;
    let Gear {
        item,
        count,
        charges,
        ..
    } = character.gear(line)?.clone();
    if count == 0 {
        return Err(Refusal::NoneLeft {
            name: item.name.clone(),
        }
        .into());
    }
    match character.gear_mut(line)? {
        // The line stays, for those that are yet to be picked up.
        gear if gear.thrown > 0 => gear.count = 0,
        _ => gear::discard(character, line, cx)?,
    }
    cx.tell(Event::Contributed {
        item: item.name.clone(),
        count,
    });
    campaign.hoard.items.push(Loot {
        id: cx.dice.id(),
        item,
        count: Some(count),
        charges,
    });
    Ok(())
}
