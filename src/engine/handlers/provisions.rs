//! Living off rations and waterskins. Whoever is in a group on the map eats and
//! drinks once a day, however the day is spent, and a group shares what it has.

use super::conditions;
use crate::campaign::character::Character;
use crate::campaign::life::Afield;
use crate::campaign::log::event::Event;
use crate::campaign::state::Campaign;
use crate::campaign::wilds::group::Group;
use crate::content::item::Item;
use crate::engine::context::{Context, Outcome};
use crate::rules::days::{Activity, comes_round};
use crate::rules::equipment::Supply;
use crate::rules::hit_points::Hardship;
use crate::units::Id;
use crate::units::{Span, Words};
use std::ops::Deref;
use std::sync::Arc;

/// What a character's life should be where the map has them.
fn whereabouts(campaign: &Campaign, character: &Character) -> Option<Afield> {
    let (region, wilderness) = (&campaign.region, &campaign.rules.wilderness);
    let group = region
        .groups
        .iter()
        .find(|group| character.travels_with(group))?;
    let hex = region.hex(group.hex);
    let sheltered = hex.place.shelters || !wilderness.provisions;
    let dry = !sheltered && hex.is_dry(wilderness);
    let so_far = character.life.afield.clone().unwrap_or_default();
    campaign.rules.exploring.then_some(Afield {
        dry,
        sheltered,
        empty_skins: if dry { so_far.empty_skins } else { 0 },
        ..so_far
    })
}

/// Makes every sheet agree with the map, and ends the hunger and thirst that can be ended.
pub fn follow_the_map(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    for place in 0..campaign.characters.len() {
        let afield = whereabouts(campaign, &campaign.characters[place]);
        if afield == campaign.characters[place].life.afield {
            continue;
        }
        let character = Arc::make_mut(&mut campaign.characters[place]);
        if afield.as_ref().is_none_or(|afield| afield.sheltered) {
            go_without(character, Hardship::Hunger, false, cx)?;
        }
        if afield.as_ref().is_none_or(|afield| !afield.dry) {
            go_without(character, Hardship::Thirst, false, cx)?;
        }
        if afield.is_none() && character.life.activity == Activity::Adventuring {
            character.life.activity = Activity::Idle;
        }
        character.life.afield = afield;
    }
    feed_the_needy(campaign, cx)
}

fn privation(character: &Character, hardship: Hardship) -> Option<Id> {
    let mut afflictions = character.life.afflictions.iter();
    Some(
        afflictions
            .find(|each| each.hardship == hardship && each.is_privation())?
            .id,
    )
}

fn lacks(character: &Character, hardship: Hardship) -> bool {
    character.life.afield.is_some() && privation(character, hardship).is_some()
}

/// Nobody who is going without waits for the next meal once there is something to have.
fn feed_the_needy(campaign: &mut Campaign, cx: &mut Context) -> Outcome {
    let (all, groups) = (&campaign.characters, &campaign.region.groups);
    let can_be_helped = |place: usize| {
        let gets = |hardship, has| {
            lacks(&all[place], hardship) && provider(all, place, groups, has).is_some()
        };
        gets(Hardship::Hunger, rations) || gets(Hardship::Thirst, full_skins)
    };
    // This follows every command, and each sheet that is touched is copied for undo.
    if !(0..all.len()).any(can_be_helped) {
        return Ok(());
    }
    let afield = campaign
        .characters
        .iter_mut()
        .filter(|each| each.life.afield.is_some());
    let mut party = Vec::from_iter(afield.map(Arc::make_mut));
    for place in 0..party.len() {
        if lacks(party[place], Hardship::Thirst) && drink(&mut party, place, groups, cx) {
            go_without(party[place], Hardship::Thirst, false, cx)?;
        }
        if lacks(party[place], Hardship::Hunger) && eat(&mut party, place, groups, cx) {
            go_without(party[place], Hardship::Hunger, false, cx)?;
        }
    }
    Ok(())
}

/// Adds the span to the day's count of the one in this place, who eats and drinks
/// if it has come round.
pub fn live_off_the_pack(
    party: &mut [&mut Character],
    place: usize,
    groups: &[Group],
    span: Span,
    cx: &mut Context,
) -> Outcome {
    let Character {
        life, dead: false, ..
    } = party[place]
    else {
        return Ok(());
    };
    let Some(afield) = life
        .afield
        .as_mut()
        .filter(|_| cx.rules.wilderness.provisions)
    else {
        return Ok(());
    };
    if !comes_round(&mut afield.fed, span, Span::DAY) || afield.sheltered {
        return Ok(());
    }
    if afield.dry {
        let drinks = drink(party, place, groups, cx);
        go_without(party[place], Hardship::Thirst, !drinks, cx)?;
    }
    let eats = eat(party, place, groups, cx);
    go_without(party[place], Hardship::Hunger, !eats, cx)
}

/// The one in this place if they have any, or else the fellow who has most to spare.
fn provider(
    party: &[impl Deref<Target = Character>],
    place: usize,
    groups: &[Group],
    has: fn(&Character) -> i64,
) -> Option<usize> {
    if has(&party[place]) > 0 {
        return Some(place);
    }
    let group = groups
        .iter()
        .find(|group| party[place].travels_with(group))?;
    let with_spare = (0..party.len()).filter(|other| has(&party[*other]) > 1);
    with_spare
        .filter(|other| party[*other].travels_with(group))
        .max_by_key(|other| has(&party[*other]))
}

fn rations(character: &Character) -> i64 {
    character.supply(Supply::Ration)
}

fn full_skins(character: &Character) -> i64 {
    let empty = character
        .life
        .afield
        .as_ref()
        .map_or(0, |afield| afield.empty_skins);
    character.supply(Supply::Water) - empty
}

/// Says whether there was anything to drink.
fn drink(party: &mut [&mut Character], place: usize, groups: &[Group], cx: &mut Context) -> bool {
    let Some(giver) = provider(party, place, groups, full_skins) else {
        return false;
    };
    party[giver].life.afield.get_or_insert_default().empty_skins += 1;
    cx.turn_to(party[place]);
    let event = if giver == place {
        Event::Drinks {
            full_skins: full_skins(party[place]),
        }
    } else {
        Event::GivenWater {
            giver: party[giver].name.clone(),
        }
    };
    cx.retract(|earlier| (earlier.kind() == event.kind()).then_some(()));
    cx.tell(event);
    true
}

/// Says whether there was anything to eat.
fn eat(party: &mut [&mut Character], place: usize, groups: &[Group], cx: &mut Context) -> bool {
    let Some(giver) = provider(party, place, groups, rations) else {
        return false;
    };
    party[giver].use_up(|item: &Item| item.supply == Supply::Ration);
    cx.turn_to(party[place]);
    if giver != place {
        let gift = Event::GivenRation {
            giver: party[giver].name.clone(),
        };
        cx.retract(|earlier| (*earlier == gift).then_some(()));
        cx.tell(gift);
    }
    let earlier = cx.retract(|event| match event {
        Event::Eats { rations, .. } => Some(*rations),
        _ => None,
    });
    cx.tell(Event::Eats {
        rations: earlier.unwrap_or(0) + 1,
        left: party[place].supply(Supply::Ration),
    });
    true
}

fn go_without(
    character: &mut Character,
    hardship: Hardship,
    lacking: bool,
    cx: &mut Context,
) -> Outcome {
    cx.turn_to(character);
    match privation(character, hardship) {
        None if lacking => conditions::afflict(character, hardship, Words::default(), None, cx),
        Some(privation) if !lacking => conditions::relieve(character, privation, cx)?,
        _ => {}
    }
    Ok(())
}
