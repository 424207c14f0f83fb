//! Putting things in the bin, and deleting them for good.

use crate::campaign::bin::{Binned, Thing};
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::state::Campaign;
use crate::engine::context::{Context, Outcome};
use crate::units::{self, Id};
use std::sync::Arc;

pub fn put(save: &mut Save, thing: Thing, cx: &mut Context) {
    cx.tell(Event::MovedToBin {
        kind: thing.kind(),
        name: thing.name(),
    });
    put_quietly(save, thing, cx);
}

/// For a command that tells of it in its own words.
pub fn put_quietly(save: &mut Save, thing: Thing, cx: &mut Context) {
    let Campaign {
        id: campaign, time, ..
    } = save.campaign;
    save.bin.push(Arc::new(Binned {
        id: cx.dice.id(),
        campaign,
        time,
        thing,
    }));
}

pub fn remove_character(save: &mut Save, who: Id, cx: &mut Context) -> Outcome {
    let character = units::remove(&mut save.campaign.characters, who).ok_or(Refusal::Gone)?;
    save.campaign.region.leave_groups(who);
    cx.turn_to(&character);
    cx.tell(Event::Binned);
    put_quietly(save, Thing::Character(character), cx);
    Ok(())
}

pub fn destroy(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let binned = units::remove(&mut save.bin, id).ok_or(Refusal::Gone)?;
    match &binned.thing {
        Thing::Character(character) => {
            cx.who = character.called().into();
            cx.tell(Event::Destroyed);
            dismiss_retainers(save, binned.campaign, character.id);
        }
        thing => cx.tell(Event::DeletedForGood {
            kind: thing.kind(),
            name: thing.name(),
        }),
    }
    Ok(())
}

/// Frees the retainers of an employer who has left their campaign for good.
fn dismiss_retainers(save: &mut Save, campaign: Id, employer: Id) {
    if !has_left_for_good(save, campaign, employer) {
        return;
    }
    let campaigns = save.campaigns_mut().filter(|each| each.id == campaign);
    for retainer in campaigns
        .flat_map(|each| &mut each.characters)
        .filter(|each| each.works_for(employer))
    {
        Arc::make_mut(retainer).retainer = None;
    }
}

/// Whether the character is neither in the campaign nor in the bin from there.
pub fn has_left_for_good(save: &Save, campaign: Id, who: Id) -> bool {
    let is_them = |binned: &Arc<Binned>| {
        binned.campaign == campaign
            && matches!(&binned.thing, Thing::Character(each) if each.id == who)
    };
    save.campaign_with(campaign)
        .is_none_or(|campaign| campaign.character(who).is_err())
        && !save.bin.iter().any(is_them)
}
