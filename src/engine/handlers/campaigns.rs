//! Campaigns, and the rules that they play by.

use super::{bin, journal, upkeep};
use crate::campaign::bin::Thing;
use crate::campaign::life::Change;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::rules::calendar::Calendar;
use crate::rules::house_rules::HouseRules;
use crate::units::{self, Id};
use std::sync::Arc;

pub fn change_rules(campaign: &mut Campaign, rules: Arc<HouseRules>, cx: &mut Context) -> Outcome {
    cx.rules = rules.clone();
    let old = std::mem::replace(&mut campaign.rules, rules);
    journal::follow_the_calendar(campaign, &old.calendar, cx);
    for character in &mut campaign.characters {
        let character = Arc::make_mut(character);
        cx.settle(character, Change::Written);
        if old.calendar != cx.rules.calendar {
            upkeep::schedule(&mut character.life.upkeep, cx);
        }
    }
    cx.tell(Event::RulesChanged);
    Ok(())
}

/// Another table's rules bring their months, if they have their own, but not their date.
pub fn adopt_rules(save: &mut Save, mut rules: Arc<HouseRules>, cx: &mut Context) -> Outcome {
    let (own, now) = (&save.campaign.rules.calendar, save.campaign.time);
    let mut calendar = Calendar::clone(own);
    if rules.calendar.months != Calendar::usual().months {
        calendar.set_months(now, rules.calendar.months.clone());
    }
    Arc::make_mut(&mut rules).calendar = Arc::new(calendar);
    replace_rules(save, rules, cx)
}

pub fn replace_rules(save: &mut Save, rules: Arc<HouseRules>, cx: &mut Context) -> Outcome {
    let old = save.campaign.rules.clone();
    change_rules(&mut save.campaign, rules, cx)?;
    if old != save.campaign.rules && *old != HouseRules::default() {
        bin::put(save, Thing::Rules(old), cx);
    }
    Ok(())
}

pub fn begin(save: &mut Save, cx: &mut Context) -> Outcome {
    enter(
        save,
        Campaign {
            id: cx.dice.id(),
            number: save.next_campaign_number(),
            ..Campaign::default()
        },
        cx,
    );
    cx.tell(Event::CampaignOpened);
    Ok(())
}

pub fn open(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let campaign = units::remove(&mut save.others, id).ok_or(Refusal::Gone)?;
    enter(save, campaign, cx);
    cx.tell(Event::CampaignOpened);
    Ok(())
}

/// Opens a campaign, whose log then gets the command's events.
pub fn enter(save: &mut Save, campaign: Campaign, cx: &mut Context) {
    cx.now = campaign.time;
    cx.rules = campaign.rules.clone();
    save.open(campaign);
}

pub fn name(campaign: &mut Campaign, name: String, cx: &mut Context) -> Outcome {
    campaign.name = name.clone();
    cx.tell(Event::CampaignNamed { name });
    Ok(())
}

/// The one that is open cannot be removed.
pub fn remove(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let campaign = units::remove(&mut save.others, id).ok_or(Refusal::Gone)?;
    bin::put(save, Thing::Campaign(Arc::new(campaign)), cx);
    Ok(())
}

pub fn forget_log(save: &mut Save, id: Id, through: u64, cx: &mut Context) -> Outcome {
    let log = &mut save
        .campaigns_mut()
        .find(|campaign| campaign.id == id)
        .ok_or(Refusal::Gone)?
        .log;
    let before = log.lines();
    log.forget_through(through);
    match before - log.lines() {
        0 => return Err(Refusal::Gone.into()),
        lines => cx.tell(Event::LogForgotten {
            lines: lines as i64,
        }),
    }
    Ok(())
}
