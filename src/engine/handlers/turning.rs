//! Turning the undead of a fight.

use super::effects::{self, Casting};
use crate::campaign::fight::Fighter;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::effect::Effect;
use crate::engine::context::{Context, Outcome};
use crate::rules::effects::within_budget;
use crate::rules::exploring::Turning;
use crate::units::Level;

/// One roll holds for every sort of undead, and the weakest go first.
pub fn turn(
    campaign: &mut Campaign,
    casting: &Casting,
    targets: &[Fighter],
    cx: &mut Context,
) -> Outcome {
    let charts = cx.library.charts()?.clone();
    let mut undead = Vec::new();
    for &target in targets {
        let creature = campaign.creature(target)?;
        if let Some(monster) = creature
            .monster()
            .filter(|_| creature.stands() && creature.is_open_to(casting.effect, true))
        {
            let turning = charts.turning.against(monster, Level(casting.level));
            undead.push((creature.strength(), (target, turning)));
        }
    }
    if undead.is_empty() {
        return Err(Refusal::NoUndead.into());
    }
    let is_in_doubt = undead
        .iter()
        .any(|(_, (_, turning))| matches!(turning, Turning::Needs(_)));
    let rolled = if is_in_doubt {
        cx.roll(Purpose::Check, &Turning::roll())?
    } else {
        0
    };
    undead.retain(|(_, (_, turning))| turning.succeeds(rolled));
    let Some(weakest) = undead.iter().map(|(strength, _)| strength.cost()).min() else {
        cx.tell(Event::NotTurned);
        return Ok(());
    };
    let hit_dice = cx.roll(Purpose::Number, &Turning::roll())?;
    cx.tell(Event::ReachesHitDice { hit_dice });
    let destruction = Effect {
        kills: true,
        ..Effect::default()
    };
    // At least one is turned, however low the roll.
    for (target, turning) in within_budget(undead, hit_dice.max(weakest)) {
        if turning == Turning::Destroys {
            effects::take_hold(campaign, &Casting::by_nobody(&destruction), target, cx)?;
        } else {
            effects::take_hold(campaign, casting, target, cx)?;
        }
    }
    Ok(())
}
