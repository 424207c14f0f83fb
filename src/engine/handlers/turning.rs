//! Turning the undead.

use super::effects::{self, Casting};
use crate::campaign::character::Character;
use crate::campaign::fight::Fighter;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::effect::Effect;
use crate::engine::context::{Context, Outcome};
use crate::rules::effects::within_budget;
use crate::rules::exploring::Turning;
use crate::units::{Id, Level};

/// One roll holds for every sort of undead, and the weakest go first.
pub fn turn(
    campaign: &mut Campaign,
    cleric: Id,
    casting: &Casting,
    targets: &[Fighter],
    cx: &mut Context,
) -> Outcome {
    let chart = cx.library.turning(&campaign.character(cleric)?.game)?;
    let mut undead = Vec::new();
    for &target in targets {
        let creature = campaign.creature(target)?;
        if let Some(monster) = creature
            .monster()
            .filter(|_| creature.stands() && creature.is_open_to(casting.effect, true))
        {
            let turning = chart.against(monster, Level(casting.level));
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
        cx.roll(Purpose::Check, &chart.attempt()?)?
    } else {
        0
    };
    undead.retain(|(_, (_, turning))| turning.succeeds(rolled));
    let Some(weakest) = undead.iter().map(|(strength, _)| strength.cost()).min() else {
        cx.tell(Event::NotTurned);
        return Ok(());
    };
    let destroys = undead
        .iter()
        .all(|(_, (_, turning))| *turning == Turning::Destroys);
    // At least one is turned, however low the roll.
    let reached = if let Some(number) = chart.creatures(destroys)? {
        let creatures = cx.roll(Purpose::Number, &number)?;
        cx.tell(Event::ReachesCreatures { creatures });
        undead.sort_by_key(|(strength, _)| *strength);
        undead
            .into_iter()
            .take(creatures.max(1) as usize)
            .map(|(_, each)| each)
            .collect()
    } else {
        let hit_dice = cx.roll(Purpose::Number, &Turning::roll())?;
        cx.tell(Event::ReachesHitDice { hit_dice });
        within_budget(undead, hit_dice.max(weakest))
    };
    let destruction = Effect {
        kills: true,
        ..Effect::default()
    };
    for (target, turning) in reached {
        if turning == Turning::Destroys {
            effects::take_hold(campaign, &Casting::by_nobody(&destruction), target, cx)?;
        } else {
            effects::take_hold(campaign, casting, target, cx)?;
        }
    }
    Ok(())
}

/// Against undead that the app does not keep.
pub fn report(character: &Character, column: usize, cx: &mut Context) -> Outcome {
    character.check_alive()?;
    let chart = cx.library.turning(&character.game)?;
    let level = character.turning_level().unwrap_or(Level::FIRST);
    let turning = Turning::read(chart.cells(level).nth(column).ok_or(Refusal::Gone)?.1);
    let rolled = match turning {
        Turning::Needs(_) => cx.roll(Purpose::Check, &chart.attempt()?)?,
        _ => 0,
    };
    let destroyed = turning == Turning::Destroys;
    let event = match chart.creatures(destroyed)? {
        _ if !turning.succeeds(rolled) => Event::NotTurned,
        Some(number) => Event::TurnedCreatures {
            creatures: cx.roll(Purpose::Number, &number)?,
            destroyed,
        },
        None if destroyed => Event::DestroyedUndead {
            hit_dice: cx.roll(Purpose::Number, &Turning::roll())?,
        },
        None => Event::Turned {
            hit_dice: cx.roll(Purpose::Number, &Turning::roll())?,
        },
    };
    cx.tell(event);
    Ok(())
}
