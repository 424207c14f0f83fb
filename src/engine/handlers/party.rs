//! What the party does as one.

use super::{gear, training};
use crate::campaign::hoard::Hoard;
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

/// Each living character who is not absent with their half shares, and the half
/// shares of all.
fn sharers(campaign: &Campaign, absent: &[Id]) -> Outcome<(Vec<(Id, i64)>, i64)> {
    let sharing = campaign
        .characters
        .iter()
        .filter(|each| !each.dead && !absent.contains(&each.id));
    let sharers: Vec<_> = sharing
        .map(|each| (each.id, retainers::half_shares(each.retainer.is_some())))
        .collect();
    match sharers.iter().map(|(_, halves)| halves).sum() {
        0 => Err(Refusal::NobodyToShare.into()),
        all => Ok((sharers, all)),
    }
}

pub fn share_xp(campaign: &mut Campaign, xp: i64, absent: &[Id], cx: &mut Context) -> Outcome {
    let (sharers, all) = sharers(campaign, absent)?;
    for (id, halves) in sharers {
        training::earn(
            cx.sheet(campaign, id)?,
            retainers::share_of_xp(xp, halves, all),
            cx,
        )?;
    }
    Ok(())
}

pub fn share_treasure(campaign: &mut Campaign, with_xp: bool, cx: &mut Context) -> Outcome {
    let (sharers, all) = sharers(campaign, &[])?;
    let treasure = campaign.hoard.worth();
    let mut left = treasure;
    for (id, halves) in sharers {
        let share = retainers::share_of_treasure(treasure, halves, all);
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
    campaign.hoard.purse.receive(left);
    if with_xp {
        share_xp(campaign, treasure.whole_gold().0, &[], cx)
    } else {
        Ok(())
    }
}

pub fn hand_over(campaign: &mut Campaign, loot: Id, to: Id, cx: &mut Context) -> Outcome {
    let loot = units::remove(&mut campaign.hoard.items, loot).ok_or(Refusal::Gone)?;
    gear::take(cx.sheet(campaign, to)?, loot.item, cx)
}
