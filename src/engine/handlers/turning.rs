//! Turning the undead.

use super::effects::{self, Casting};
use crate::campaign::character::Character;
use crate::campaign::fight::Fighter;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::charts::TurningChart;
use crate::content::effect::Effect;
use crate::engine::context::{Context, Outcome};
use crate::rules::effects::within_budget;
use crate::rules::exploring::Turning;
use crate::rules::monsters::Strength;
use crate::units::{Id, Level};

struct Undead {
    target: Fighter,
    turning: Turning,
    is_a_fiend: bool,
}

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
            let is_a_fiend = chart
                .column_of(monster)
                .is_some_and(|column| chart.is_for_fiends(column));
            undead.push((
                creature.strength(),
                Undead {
                    target,
                    turning,
                    is_a_fiend,
                },
            ));
        }
    }
    if undead.is_empty() {
        return Err(Refusal::NoUndead.into());
    }
    let is_in_doubt = undead
        .iter()
        .any(|(_, each)| matches!(each.turning, Turning::Needs(_)));
    let rolled = if is_in_doubt {
        cx.roll(Purpose::Check, &chart.attempt()?)?
    } else {
        0
    };
    undead.retain(|(_, each)| each.turning.succeeds(rolled));
    if undead.is_empty() {
        cx.tell(Event::NotTurned);
        return Ok(());
    }
    let (fiends, others) = undead.into_iter().partition(|(_, each)| each.is_a_fiend);
    let mut reached = reach(others, &chart, cx)?;
    reached.extend(reach(fiends, &chart, cx)?);
    let destruction = Effect {
        kills: true,
        ..Effect::default()
    };
    for Undead {
        target, turning, ..
    } in reached
    {
        if turning == Turning::Destroys {
            effects::take_hold(campaign, &Casting::by_nobody(&destruction), target, cx)?;
        } else {
            effects::take_hold(campaign, casting, target, cx)?;
        }
    }
    Ok(())
}

/// Rolls for how many of these are turned. At least one is, however low the roll.
fn reach(
    mut undead: Vec<(Strength, Undead)>,
    chart: &TurningChart,
    cx: &mut Context,
) -> Outcome<Vec<Undead>> {
    undead.sort_by_key(|(strength, _)| *strength);
    let Some((weakest, first)) = undead.first() else {
        return Ok(Vec::new());
    };
    let least = weakest.cost();
    let destroys = undead
        .iter()
        .all(|(_, each)| each.turning == Turning::Destroys);
    if let Some(number) = chart.creatures(destroys, first.is_a_fiend)? {
        let creatures = cx.roll(Purpose::Number, &number)?;
        cx.tell(Event::ReachesCreatures { creatures });
        undead.truncate(creatures.max(1) as usize);
        return Ok(undead.into_iter().map(|(_, each)| each).collect());
    }
    let hit_dice = cx.roll(Purpose::Number, &Turning::roll())?;
    cx.tell(Event::ReachesHitDice { hit_dice });
    Ok(within_budget(undead, hit_dice.max(least)))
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
    let event = match chart.creatures(destroyed, chart.is_for_fiends(column))? {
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
