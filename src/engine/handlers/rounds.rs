//! How a fight opens, and its rounds.

use super::clock;
use crate::campaign::fight::{Fighter, Turn};
use crate::campaign::log::entry::Subject;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::stat::Stat;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::conditions::ConditionKind;
use crate::rules::encounter::{self, Reaction, Side};
use crate::units::{Ability, TimeUnit};
use strum::VariantArray;

pub fn roll_surprise(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let fight = campaign.fight_mut()?;
    fight.surprised.clear();
    for &side in Side::VARIANTS {
        if encounter::is_surprised(cx.roll(side.into(), &encounter::surprise_roll())?) {
            fight.surprised.push(side);
            cx.tell(Event::Surprised { side });
        } else {
            cx.tell(Event::NotSurprised { side });
        }
    }
    Ok(())
}

pub fn roll_reaction(campaign: &Campaign, cx: &mut Context) -> Outcome {
    let charisma = campaign
        .present()
        .filter(|each| !each.dead)
        .map(|each| each.modifier(Ability::Charisma));
    let total = cx.roll(Purpose::Reaction, &Reaction::roll(charisma))?;
    cx.tell(Event::Reacts {
        reaction: Reaction::of(total),
    });
    Ok(())
}

pub fn next_round(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let since = campaign.log.last_step();
    let fight = campaign.fight_mut()?;
    let was_under_way = fight.is_under_way();
    (fight.round, fight.since) = (fight.round + 1, since);
    cx.tell(Event::Round { round: fight.round });
    if was_under_way {
        close_round(campaign, cx)?;
    }
    let mut order: Vec<Turn> = Vec::new();
    for (who, side, bonus) in movers(campaign) {
        let purpose = if cx.rules.individual_initiative {
            Purpose::Initiative
        } else {
            side.into()
        };
        cx.who = who;
        let roll = cx.roll(purpose, &encounter::initiative_roll(bonus))?;
        let turn = Turn {
            name: cx.who.name.clone(),
            side,
            roll,
        };
        order.insert(order.partition_point(|earlier| earlier.roll >= roll), turn);
    }
    campaign.fight_mut()?.initiative = order;
    Ok(())
}

/// A stun costs the next turn to act, so this round does not count towards it
/// for one who had acted already.
fn close_round(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let round = cx.rules.span_of(TimeUnit::Round);
    let everyone = Side::VARIANTS
        .iter()
        .flat_map(|side| campaign.creatures(*side));
    let stunned_late = everyone.filter(|each| {
        each.conditions().has(ConditionKind::Stun) && campaign.stance(*each).has_begun()
    });
    for fighter in stunned_late
        .map(|each| each.fighter())
        .collect::<Vec<Fighter>>()
    {
        let stuns = campaign
            .conditions_mut(fighter)?
            .iter_mut()
            .filter(|each| each.kind == ConditionKind::Stun);
        for until in stuns.flat_map(|stun| &mut stun.until) {
            *until = *until + round;
        }
    }
    let fight = campaign.fight_mut()?;
    fight.surprised.clear();
    let foes = fight
        .bands
        .iter_mut()
        .flat_map(|band| &mut band.members)
        .map(|foe| &mut foe.stance);
    for stance in foes.chain(fight.stances.iter_mut().map(|(_, stance)| stance)) {
        (stance.acted, stance.extra_attack, stance.blows) = (false, false, 0);
    }
    clock::advance(campaign, round, false, cx)
}

/// Whoever rolls initiative, with their side and their bonus.
fn movers(campaign: &Campaign) -> Vec<(Subject, Side, i64)> {
    if !campaign.rules.individual_initiative {
        return Side::VARIANTS
            .iter()
            .map(|side| (Subject::default(), *side, 0))
            .collect();
    }
    let characters = campaign
        .present()
        .filter(|each| each.hit_points.current > 0);
    let characters = characters.map(|each| {
        (
            each.subject(),
            Side::Party,
            each.stat(Stat::Initiative, &campaign.rules),
        )
    });
    let bands = campaign
        .fight
        .iter()
        .flat_map(|fight| &fight.bands)
        .filter(|band| band.standing() > 0);
    characters
        .chain(bands.map(|band| (band.monster.name.clone().into(), band.side(), 0)))
        .collect()
}
