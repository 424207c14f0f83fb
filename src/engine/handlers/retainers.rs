//! Hiring, paying and testing retainers.

use super::{creation, gear};
use crate::campaign::character::Character;
use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::campaign::stat::Stat;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::engine::edits::Recipe;
use crate::rules::bonuses::Bonus;
use crate::rules::morale;
use crate::rules::retainers::Retainer;
use crate::units::{Id, Level};

pub fn hire(campaign: &mut Campaign, employer: Id, level: Level, cx: &mut Context) -> Outcome {
    let mut recruit = creation::roll(&Recipe::anyone(level), cx)?;
    let master = campaign.character(employer)?;
    let (hired, most) = (
        campaign.retainers(employer).count() as i64,
        master.stat(Stat::MostRetainers, &cx.rules),
    );
    cx.object((hired >= most).then(|| Refusal::TooManyRetainers {
        employer: master.called(),
        most,
    }))?;
    recruit.retainer = Some(Retainer::hired(
        employer,
        master.bonus(Bonus::Loyalty),
        level,
    ));
    creation::enrol(campaign, recruit, cx)
}

/// Someone who changes employers keeps their terms.
pub fn employ(campaign: &mut Campaign, who: Id, employer: Option<Id>, cx: &mut Context) -> Outcome {
    if employer == Some(who) {
        return Err(Refusal::OwnEmployer.into());
    }
    let master = employer
        .map(|id| campaign.character(id).cloned())
        .transpose()?;
    let character = cx.sheet(campaign, who)?;
    character.retainer = master.map(|master| match character.retainer.take() {
        Some(terms) => Retainer {
            employer: master.id,
            ..terms
        },
        None => Retainer::hired(
            master.id,
            master.bonus(Bonus::Loyalty),
            character.highest_level(),
        ),
    });
    cx.tell(Event::Edited);
    Ok(())
}

pub fn pay_wage(campaign: &mut Campaign, id: Id, days: i64, cx: &mut Context) -> Outcome {
    let retainer = campaign.character(id)?.clone();
    let terms = retainer.retainer.as_ref().ok_or(Refusal::Gone)?;
    let paid = gear::pay(
        cx.sheet(campaign, terms.employer)?,
        terms.wage.copper() * days,
        cx,
    )?;
    cx.tell(Event::PaidWage {
        retainer: retainer.name.clone(),
        paid,
    });
    campaign.character_mut(id)?.purse.receive(paid);
    Ok(())
}

pub fn test_loyalty(character: &Character, cx: &mut Context) -> Outcome {
    let loyalty = character.retainer.as_ref().ok_or(Refusal::Gone)?.loyalty;
    let stays = morale::holds(cx.roll(Purpose::Morale, &morale::roll())?, loyalty);
    cx.tell(if stays {
        Event::StaysLoyal
    } else {
        Event::Deserts
    });
    Ok(())
}
