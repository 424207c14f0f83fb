//! Living off rations and waterskins.

use super::conditions;
use crate::campaign::character::Character;
use crate::campaign::log::event::Event;
use crate::content::item::Item;
use crate::engine::context::{Context, Outcome};
use crate::rules::days::{Activity, comes_round};
use crate::rules::equipment::Supply;
use crate::rules::hit_points::Hardship;
use crate::units::{Span, Words};

pub fn set_out(character: &mut Character, dry: bool, cx: &mut Context) -> Outcome {
    character.life.activity = Activity::Adventuring;
    if !cx.rules.wilderness.provisions {
        return come_home(character, cx);
    }
    let afield = character.life.afield.get_or_insert_default();
    let finds_water = afield.dry && !dry;
    afield.dry = dry;
    if finds_water {
        afield.empty_skins = 0;
        go_without(character, Hardship::Thirst, false, cx)?;
    }
    Ok(())
}

/// Whoever would go hungry within the span takes a ration from the companion
/// who has most to spare.
pub fn share_rations(group: &mut [&mut Character], span: Span, cx: &mut Context) -> Outcome {
    for taker in 0..group.len() {
        let meal_is_due = group[taker]
            .life
            .afield
            .as_ref()
            .is_some_and(|afield| afield.fed + span >= Span::DAY);
        if meal_is_due
            && group[taker].supply(Supply::Ration) == 0
            && let Some(giver) = group
                .iter_mut()
                .filter(|each| each.supply(Supply::Ration) > 1)
                .max_by_key(|each| each.supply(Supply::Ration))
            && let Some(ration) = giver.use_up(is_ration).map(|gear| gear.item.clone())
        {
            let giver = giver.name.clone();
            group[taker].stow(ration, 1, cx.dice.id())?;
            cx.turn_to(group[taker]);
            cx.tell(Event::GivenRation { giver });
        }
    }
    Ok(())
}

fn is_ration(item: &Item) -> bool {
    item.supply == Supply::Ration
}

pub fn come_home(character: &mut Character, cx: &mut Context) -> Outcome {
    if character.life.afield.take().is_some() {
        go_without(character, Hardship::Hunger, false, cx)?;
        go_without(character, Hardship::Thirst, false, cx)?;
    }
    Ok(())
}

/// Adds the span to the day's count, and eats and drinks if it has come round.
pub fn live_off_the_pack(character: &mut Character, span: Span, cx: &mut Context) -> Outcome {
    let Some(afield) = &mut character.life.afield else {
        return Ok(());
    };
    if comes_round(&mut afield.fed, span, Span::DAY) {
        drink(character, cx)?;
        eat(character, cx)?;
    }
    Ok(())
}

fn drink(character: &mut Character, cx: &mut Context) -> Outcome {
    let skins = character.supply(Supply::Water);
    let Some(afield) = character.life.afield.as_mut().filter(|afield| afield.dry) else {
        return Ok(());
    };
    let thirsty = afield.empty_skins >= skins;
    if !thirsty {
        afield.empty_skins += 1;
        cx.retract(|event| matches!(event, Event::Drinks { .. }).then_some(()));
        cx.tell(Event::Drinks {
            full_skins: skins - afield.empty_skins,
        });
    }
    go_without(character, Hardship::Thirst, thirsty, cx)
}

fn eat(character: &mut Character, cx: &mut Context) -> Outcome {
    let eats = character.use_up(is_ration).is_some();
    if eats {
        let earlier = cx.retract(|event| match event {
            Event::Eats { rations, .. } => Some(*rations),
            _ => None,
        });
        cx.tell(Event::Eats {
            rations: earlier.unwrap_or(0) + 1,
            left: character.supply(Supply::Ration),
        });
    }
    go_without(character, Hardship::Hunger, !eats, cx)
}

fn go_without(
    character: &mut Character,
    hardship: Hardship,
    lacking: bool,
    cx: &mut Context,
) -> Outcome {
    cx.turn_to(character);
    match character
        .life
        .afflictions
        .iter()
        .find(|each| each.hardship == hardship && each.is_privation())
    {
        None if lacking => conditions::afflict(character, hardship, Words::default(), None, cx),
        Some(privation) if !lacking => conditions::relieve(character, privation.id, cx)?,
        _ => {}
    }
    Ok(())
}
