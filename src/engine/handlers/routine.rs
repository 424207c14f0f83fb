//! Choosing how the days are spent.

use crate::campaign::character::Character;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::days::Activity;
use crate::units::{Id, Span};
use std::sync::Arc;

pub fn take_up(character: &mut Character, activity: Activity, cx: &mut Context) -> Outcome {
    let life = &mut character.life;
    if activity == Activity::Training && life.course.is_none() {
        return Err(Refusal::NoTrainingPaid.into());
    }
    if life.activity != activity {
        life.activity = activity;
        life.counts.rested = Span::ZERO;
    }
    cx.tell(Event::TakesUp { activity });
    Ok(())
}

pub fn all_take_up(campaign: &mut Campaign, activity: Activity, cx: &mut Context) -> Outcome {
    let home = activity == Activity::Idle;
    if home && !std::mem::take(&mut campaign.region.groups).is_empty() {
        cx.tell(Event::LeavesTheMap);
    }
    let rules = cx.rules.clone();
    let trains_on = |each: &Character| {
        each.life.activity == Activity::Training
            && !(activity == Activity::Resting && each.is_hurt(&rules))
    };
    for character in campaign.living_mut().filter(|each| !trains_on(each)) {
        let resumes = home && character.life.course.is_some();
        cx.turn_to(character);
        take_up(
            character,
            if resumes {
                Activity::Training
            } else {
                activity
            },
            cx,
        )?;
    }
    Ok(())
}

/// A fight or a turn in a dungeon is one, whatever they meant to be doing.
pub fn count_an_adventure(campaign: &mut Campaign, adventurers: &[Id]) {
    let there = campaign
        .characters
        .iter_mut()
        .filter(|each| adventurers.contains(&each.id));
    for adventurer in there.filter(|each| each.life.counts.idle > Span::ZERO) {
        Arc::make_mut(adventurer).life.counts.count_an_adventure();
    }
}
