//! Monsters that mend as the rounds go by.

use super::conditions;
use crate::campaign::condition::Condition;
use crate::campaign::fight::Foe;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::state::Campaign;
use crate::content::defences::Regeneration;
use crate::engine::context::{Context, Outcome};
use crate::rules::conditions::ConditionKind;
use crate::rules::damage::DamageKind;
use crate::units::{AMOUNT, Id, TimeUnit};

/// After the damage has been dealt. One that fire or the like fells, or touches
/// while it is down, stays down.
pub fn after_wound(
    foe: &mut Foe,
    regeneration: &Regeneration,
    damage: i64,
    kinds: &[DamageKind],
    stood: bool,
    cx: &mut Context,
) -> Outcome {
    let round = cx.rules.span_of(TimeUnit::Round);
    let is_lasting = kinds
        .iter()
        .any(|kind| regeneration.stopped_by.contains(kind));
    if is_lasting {
        foe.scars = (foe.scars + damage).min(foe.maximum);
    }
    if foe.hit_points > 0 {
        foe.mends
            .get_or_insert(cx.now + round * regeneration.delay.max(1));
    } else if is_lasting {
        conditions::lift(
            &mut foe.conditions,
            |each| each.kind == ConditionKind::Rising,
            cx,
        );
    } else if stood
        && let Some(rounds) = cx.roll_any(Purpose::Duration, &regeneration.rises_after)?
    {
        let until = Some(cx.now + round * rounds.clamp(1, *AMOUNT.end()));
        conditions::impose(
            &mut foe.conditions,
            Condition {
                until,
                ..Condition::of(ConditionKind::Rising)
            },
            cx,
        );
    }
    Ok(())
}

/// For every round up to now.
pub fn catch_up(campaign: &mut Campaign, id: Id, cx: &mut Context) -> Outcome {
    let Some(Regeneration { per_round, .. }) = campaign.foe(id)?.0.monster.defences.regeneration
    else {
        return Ok(());
    };
    let (foe, round, now) = (
        campaign.foe_mut(id)?,
        cx.rules.span_of(TimeUnit::Round),
        cx.now,
    );
    let most = (foe.maximum - foe.scars).max(1);
    let has_risen = |each: &mut Condition| {
        each.kind == ConditionKind::Rising && conditions::is_over(each.until, now)
    };
    if let Some(risen) = foe.conditions.extract_if(.., has_risen).last() {
        foe.hit_points = per_round.clamp(1, most);
        foe.mends = risen.until.map(|time| time + round);
        cx.tell(Event::Rises {
            hit_points: foe.hit_points,
        });
    }
    let Some(next) = foe.mends.filter(|next| *next <= now) else {
        return Ok(());
    };
    let rounds = (now - next).count(round) + 1;
    let amount = (rounds * per_round).min(most - foe.hit_points).max(0);
    foe.hit_points += amount;
    foe.mends = (foe.hit_points < most).then_some(next + round * rounds);
    if amount > 0 {
        cx.tell(Event::Regenerates {
            amount,
            current: foe.hit_points,
        });
    }
    Ok(())
}
