//! Claiming land, and what becomes of cleared land that nobody claims.

use super::bin;
use super::fauna::Fauna;
use crate::campaign::bin::Thing;
use crate::campaign::log::event::Event;
use crate::campaign::refusal::Refusal;
use crate::campaign::save::Save;
use crate::campaign::wilds::domain::Domain;
use crate::campaign::wilds::lair::{Lair, LairState};
use crate::campaign::wilds::region::Region;
use crate::engine::context::{Context, Outcome};
use crate::rules::hex::HexNumber;
use crate::units::{self, GameTime, Id, Language, Span};

pub fn found(region: &mut Region, hex: HexNumber, cx: &mut Context) -> Outcome {
    region.check_on_map(hex)?;
    let place = &region.hex(hex).place.name;
    let name = match cx.language {
        _ if !place.is_empty() => place.clone(),
        Language::English => format!("Domain {}", region.domains.len() + 1),
        Language::Italian => format!("Dominio {}", region.domains.len() + 1),
    };
    let id = cx.dice.id();
    region.domains.push(Domain {
        id,
        name,
        ..Domain::default()
    });
    claim(region, Some(id), &[hex], cx)
}

/// A hex belongs to one domain at most.
pub fn claim(
    region: &mut Region,
    domain: Option<Id>,
    hexes: &[HexNumber],
    cx: &mut Context,
) -> Outcome {
    for each in &mut region.domains {
        each.hexes.retain(|hex| !hexes.contains(hex));
    }
    let Some(id) = domain else {
        return Ok(());
    };
    let domain = region.domain_mut(id)?;
    domain.hexes.extend(hexes);
    cx.tell(Event::Claimed {
        domain: domain.name.clone(),
        hexes: domain.hexes.len() as i64,
    });
    Ok(())
}

pub fn name(region: &mut Region, id: Id, name: String, cx: &mut Context) -> Outcome {
    if name.trim().is_empty() {
        return Err(Refusal::NothingWritten.into());
    }
    region.domain_mut(id)?.name = name.clone();
    cx.tell(Event::DomainNamed { name });
    Ok(())
}

pub fn remove(save: &mut Save, id: Id, cx: &mut Context) -> Outcome {
    let domain = units::remove(&mut save.campaign.region.domains, id).ok_or(Refusal::Gone)?;
    bin::put(save, Thing::Domain(domain), cx);
    Ok(())
}

/// Without the hexes that another domain has claimed since.
pub fn restore(region: &mut Region, mut domain: Domain, cx: &mut Context) {
    domain.hexes.retain(|hex| region.domain_of(*hex).is_none());
    region.domains.push(Domain {
        id: cx.dice.id(),
        ..domain
    });
}

/// Each lair that has stood empty for long enough, outside any domain, is
/// followed by a hidden one. The clock has just come from `since`.
pub fn restock(region: &mut Region, since: GameTime, cx: &mut Context) -> Outcome {
    let wilderness = cx.rules.wilderness.clone();
    // Until the packs have loaded, there is nobody to move in.
    if !cx.rules.exploring || !wilderness.restocking || cx.library.charts().is_err() {
        return Ok(());
    }
    // One from format 1 has no date, and counts from when it is first noticed.
    let undated = region
        .lairs()
        .filter(|(_, lair)| lair.state == LairState::Cleared && lair.cleared.is_none());
    for lair in Vec::from_iter(undated.map(|(_, lair)| lair.id)) {
        region.lair_mut(lair)?.cleared = Some(since);
    }
    let is_vacant = |lair: &Lair| {
        let has_waited = |cleared| cx.now - cleared >= Span::days(wilderness.restock_days);
        lair.state == LairState::Cleared && !lair.succeeded && lair.cleared.is_some_and(has_waited)
    };
    let placed = region.lairs().filter_map(|(hex, lair)| Some((hex?, lair)));
    let vacant = placed.filter(|(hex, lair)| is_vacant(lair) && region.domain_of(*hex).is_none());
    let vacant = Vec::from_iter(vacant.map(|(hex, lair)| (hex, lair.id)));
    if vacant.is_empty() {
        return Ok(());
    }
    let fauna = Fauna::of(&cx.library);
    for (hex, lair) in vacant {
        // The clock must not stop because a terrain has no monsters.
        if let Ok(monster) = fauna.pick(region.hex(hex), &mut cx.dice) {
            let denizen = region.admit(monster);
            region.hex_mut(hex)?.unmade.push(denizen);
            region.lair_mut(lair)?.succeeded = true;
            cx.tell(Event::Restocked { hex });
        }
    }
    Ok(())
}
