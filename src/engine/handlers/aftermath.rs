//! The end of a fight: its losses, its treasure and its XP.

use super::{clock, encounters, gear, lairs, party, routine, taming, treasure};
use crate::campaign::condition::Condition;
use crate::campaign::fight::{Fight, Tie};
use crate::campaign::hoard::Hoard;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::conditions::ConditionKind;
use crate::rules::encounter::PASSING_STUN_ROUNDS;
use crate::units::{Id, TimeUnit};
use std::sync::Arc;

pub fn end(campaign: &mut Campaign, takes_lair: bool, cx: &mut Context) -> Outcome {
    let sharers: Vec<Id> = campaign.present().map(|each| each.id).collect();
    let fight = campaign.fight.take().ok_or(Refusal::Gone)?;
    cx.object((takes_lair && !fight.wins_the_hoard()).then_some(Refusal::MonstersStillStand))?;
    cx.tell(Event::FightEnds { xp: fight.xp() });
    for band in &fight.bands {
        taming::withdraw(campaign, band);
    }
    if let Some(lair) = fight.lair.and_then(|id| campaign.region.lair_mut(id).ok()) {
        lairs::count_losses(lair, &fight);
    }
    encounters::count_losses(campaign, &fight);
    let mut won = fight.encounters.clone();
    won.retain(|id| takes_lair || fight.wins(*id));
    if fight.is_won() || takes_lair {
        let mut found = plunder(campaign, &fight, takes_lair, cx)?;
        found.add(encounters::win(campaign, &won, cx));
        treasure::find(campaign, found, cx);
        gear::recover(campaign, fight.thrown.clone(), cx);
    } else if !won.is_empty() {
        let found = encounters::win(campaign, &won, cx);
        treasure::find(campaign, found, cx);
    }
    let anyone_lives = sharers
        .iter()
        .any(|id| campaign.character(*id).is_ok_and(|each| !each.dead));
    if fight.xp() > 0 && anyone_lives {
        party::share_xp(campaign, fight.xp(), &sharers, cx)?;
    }
    shake_off(campaign, cx);
    if fight.is_under_way() {
        clock::advance(campaign, cx.rules.span_of(TimeUnit::Round), false, cx)?;
        routine::count_an_adventure(campaign, &sharers);
    }
    Ok(())
}

/// What is found on the field. A lair or a prepared encounter has its own
/// treasure, which includes what its monsters carry.
fn plunder(
    campaign: &mut Campaign,
    fight: &Fight,
    takes_lair: bool,
    cx: &mut Context,
) -> Outcome<Hoard> {
    let attacked = fight.lair.filter(|id| campaign.region.lair(*id).is_ok());
    let mut found = Hoard::default();
    for band in fight.enemies() {
        let has_its_own = match band.tie {
            Tie::Stranger => false,
            Tie::Prepared => true,
            Tie::Occupant | Tie::Leader | Tie::Young => attacked.is_some(),
        };
        if !has_its_own {
            let in_lair = takes_lair && attacked.is_none();
            found.add(treasure::roll(
                &band.monster,
                band.left_on_the_field(),
                in_lair,
                cx,
            )?);
        }
    }
    if let Some(id) = attacked.filter(|_| takes_lair) {
        found.add(lairs::clear(&mut campaign.region, id, cx)?);
    }
    Ok(found)
}

/// These last seconds, and nobody would think to move the clock for them.
fn shake_off(campaign: &mut Campaign, cx: &Context) {
    let soon = cx.now + cx.rules.span_of(TimeUnit::Round) * PASSING_STUN_ROUNDS;
    let is_passing = |each: &Condition| match each.kind {
        ConditionKind::Stun => each.until.is_none_or(|until| until <= soon),
        kind => matches!(kind, ConditionKind::Disarmed | ConditionKind::Turned),
    };
    for character in campaign
        .characters
        .iter_mut()
        .filter(|each| each.life.conditions.iter().any(is_passing))
    {
        Arc::make_mut(character)
            .life
            .conditions
            .retain(|each| !is_passing(each));
    }
}
