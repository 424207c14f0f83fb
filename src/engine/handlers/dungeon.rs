//! The dungeon turn, and what wanders by.

use super::{clock, fight, routine, tables};
use crate::campaign::delve::{Delve, Wanderers, Wandering};
use crate::campaign::encounter::Troop;
use crate::campaign::fight::Tie;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::content::monster::Monster;
use crate::dice::Notation;
use crate::engine::context::{Context, Outcome};
use crate::rules::exploring::{in_six_roll, succeeds_in_six};
use crate::units::TimeUnit;
use std::sync::Arc;

pub fn pass_turn(campaign: &mut Campaign, resting: bool, cx: &mut Context) -> Outcome {
    cx.object(campaign.fight.is_some().then_some(Refusal::FightIsOn))?;
    let delve = &mut campaign.delve;
    delve.turns += 1;
    delve.since_rest = if resting { 0 } else { delve.since_rest + 1 };
    let (turn, dungeon) = (delve.turns, cx.rules.dungeon.clone());
    cx.tell(if resting {
        Event::RestsATurn { turn }
    } else {
        Event::DungeonTurn { turn }
    });
    clock::advance(campaign, cx.rules.span_of(TimeUnit::Turn), false, cx)?;
    let delvers = Vec::from_iter(campaign.present().map(|each| each.id));
    routine::count_an_adventure(campaign, &delvers);
    let delve = &mut campaign.delve;
    if dungeon.is_rest_due(delve.since_rest) {
        cx.tell(Event::RestDue);
    }
    // Those who are waiting are not replaced by others.
    if delve.met.is_some() || delve.wandering == Wandering::Never || !dungeon.is_checked(turn) {
        return Ok(());
    }
    // Were a missing table noticed only on a 1, tapping again would roll it away.
    if let Wandering::Table(id) = &delve.wandering {
        cx.library.table(id)?;
    }
    if succeeds_in_six(cx.roll(Purpose::Wandering, &in_six_roll())?, dungeon.chance) {
        delve.met = roll_wanderers(&delve.wandering, cx)?;
    } else {
        cx.tell(Event::NoWanderers);
    }
    Ok(())
}

/// None if the table's row names no monster of the library.
fn roll_wanderers(wandering: &Wandering, cx: &mut Context) -> Outcome<Option<Wanderers>> {
    let named = match wandering {
        Wandering::Never => None,
        Wandering::Level(depth) => Some(roll_on_level(*depth, cx)?),
        Wandering::Table(id) => {
            let row = tables::consult(&*cx.library.table(id)?, Purpose::Table, cx)?;
            cx.library.monster_named_in(&row.text.english)
        }
    };
    let Some((monster, number)) = named else {
        return Ok(None);
    };
    let number = cx.roll_any(Purpose::Number, &number)?.unwrap_or(1).max(1);
    cx.tell(Event::Meets {
        monster: monster.name.clone(),
        number,
    });
    Ok(Some(Wanderers {
        monster: monster.id.clone(),
        name: monster.name.clone(),
        number,
    }))
}

fn roll_on_level(depth: i64, cx: &mut Context) -> Outcome<(Arc<Monster>, Notation)> {
    let charts = cx.library.charts()?.clone();
    let table = charts
        .encounters
        .iter()
        .rfind(|table| table.level <= depth)
        .ok_or(Refusal::Gone)?;
    let face = cx.die(Purpose::Table, table.rows.len().max(1) as i64)?;
    let row = table.rows.get(face as usize - 1).ok_or(Refusal::Gone)?;
    let id = cx.dice.pick(&row.monsters).map_or("", String::as_str);
    Ok((cx.library.monster(id)?, row.number.clone()))
}

pub fn encounter(campaign: &mut Campaign, depth: i64, cx: &mut Context) -> Outcome {
    let (monster, number) = roll_on_level(depth, cx)?;
    fight::muster(
        campaign,
        &Troop {
            monster,
            number,
            ..Troop::default()
        },
        Tie::Stranger,
        cx,
    )
}

pub fn fight_wanderers(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let met = campaign.delve.met.take().ok_or(Refusal::Gone)?;
    let troop = Troop::of(cx.library.monster(&met.monster)?, met.number);
    fight::muster(campaign, &troop, Tie::Stranger, cx)
}

pub fn dismiss_wanderers(delve: &mut Delve, cx: &mut Context) -> Outcome {
    delve.met.take().ok_or(Refusal::Gone)?;
    cx.tell(Event::WanderersPass);
    Ok(())
}

pub fn leave(delve: &mut Delve, cx: &mut Context) -> Outcome {
    *delve = Delve {
        wandering: delve.wandering.clone(),
        ..Delve::default()
    };
    cx.tell(Event::LeavesDungeon);
    Ok(())
}
