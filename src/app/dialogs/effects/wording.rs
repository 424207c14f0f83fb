//! What an offer is called, and how much is left of it.

use crate::app::prelude::*;
use six_twenties::campaign::origin::{Offer, Origin};
use six_twenties::campaign::state::Campaign;
use six_twenties::content::class::Casting;
use six_twenties::content::effect::Effect;

pub fn offer_name(origin: &Origin, offer: &Offer, effect: Option<&Effect>) -> String {
    match (origin, effect) {
        (Origin::Turning { .. }, _) => t!(common.turn_undead),
        (Origin::Ability { .. }, Some(effect)) => effect_name(effect),
        _ if offer.name.is_empty() => t!(common.effect),
        _ => text(&offer.name),
    }
}

/// As "Cast Fire Ball".
pub fn action(origin: &Origin, offer: &Offer, effect: Option<&Effect>) -> String {
    let name = offer_name(origin, offer, effect);
    match origin {
        Origin::Spell { .. } => t!(common.cast_name, name),
        Origin::Turning { .. } => name,
        _ => join!("{0} {1}", offer.usage.unwrap_or_default(), name),
    }
}

/// Blank for what has no limit.
pub fn uses_left(
    origin: &Origin,
    offer: &Offer,
    effect: Option<&Effect>,
    campaign: &Campaign,
) -> String {
    let today = effect.and_then(|effect| offer.used.left(effect, campaign.time));
    let today = today.map(|left| t!(effects.left_uses_left_today[left], left));
    let parts = [stock(origin, offer, campaign), today];
    listed(&parts.map(Option::unwrap_or_default), " · ")
}

fn stock(origin: &Origin, offer: &Offer, campaign: &Campaign) -> Option<String> {
    match origin {
        Origin::Spell {
            who, form, through, ..
        } => {
            let character = campaign.character(*who).ok()?;
            let (book, spent) = (&character.spellbook, through.as_ref().unwrap_or(form));
            if character.casting() == Casting::Prepared {
                let pool = character.pool_of(&book.find(&spent.spell).ok()?.spell);
                let level = offer.slot?;
                let left = character.slots_of(pool, level).free;
                return Some(t!(magic.slot_stock, level, left));
            } else if !character.casting().uses_points() {
                let ready = book.ready(spent);
                return (ready > 0).then(|| t!(common.ready_memorised, ready));
            }
            let cost = character.cost_of(book.find(&spent.spell).ok()?)?;
            let (left, _) = character.points(&campaign.rules);
            Some(t!(effects.cost_points_left[cost], cost, left))
        }
        Origin::Item { who, gear, .. } => {
            let gear = campaign.character(*who).ok()?.gear(*gear).ok()?;
            match gear.charges {
                Some(charges) => Some(t!(common.charges[charges], charges)),
                None => (gear.count != 1).then(|| join!("×{0}", gear.count)),
            }
        }
        _ => None,
    }
}
