//! Living off rations and waterskins.

use super::days::end_affliction;
use super::routine::afflict;
use crate::campaign::character::Character;
use crate::campaign::life::{Activity, Affliction};
use crate::campaign::log::Happening;
use crate::campaign::play::Play;
use crate::content::item::Supply;
use crate::rules::hit_points::Hardship;
use crate::rules::time::DAY;

pub fn set_out(character: &mut Character, dry: bool, play: &mut Play) {
    character.life.activity = Activity::Adventuring;
    if !play.rules.wilderness.provisions {
        return come_home(character, play);
    }
    let afield = character.life.afield.get_or_insert_default();
    let finds_water = afield.dry && !dry;
    afield.dry = dry;
    if finds_water {
        afield.empty_skins = 0;
        go_without(character, Hardship::Thirst, false, play);
    }
}

/// Whoever would go hungry within the span takes a ration from the companion who has most to spare.
pub fn share_rations(group: &mut [&mut Character], span: i64, play: &mut Play) {
    for taker in 0..group.len() {
        let meal_is_due = group[taker].life.afield.as_ref().is_some_and(|afield| afield.fed + span >= DAY);
        if meal_is_due
            && group[taker].supply(Supply::Ration) == 0
            && let Some(giver) = group
                .iter_mut()
                .filter(|each| each.supply(Supply::Ration) > 1)
                .max_by_key(|each| each.supply(Supply::Ration))
            && let Some(rations) =
                giver.gear.iter_mut().find(|gear| gear.count > 0 && gear.item.supply == Supply::Ration)
        {
            rations.count -= 1;
            let (ration, giver) = (rations.item.clone(), giver.name.clone());
            group[taker].stow(&ration, 1);
            play.turn_to(group[taker]);
            tell!(play, GivenRation, giver);
        }
    }
}

pub fn come_home(character: &mut Character, play: &mut Play) {
    if character.life.afield.take().is_some() {
        go_without(character, Hardship::Hunger, false, play);
        go_without(character, Hardship::Thirst, false, play);
    }
}

/// Adds the time to the day's count, and eats and drinks if it has come round.
pub fn live_off_the_pack(character: &mut Character, seconds: i64, play: &mut Play) {
    let Some(afield) = &mut character.life.afield else { return };
    afield.fed = (afield.fed + seconds) % DAY;
    if seconds == 0 || afield.fed > 0 {
        return;
    }
    let skins = character.supply(Supply::Water);
    if let Some(afield) = character.life.afield.as_mut().filter(|afield| afield.dry) {
        let thirsty = afield.empty_skins >= skins;
        if !thirsty {
            afield.empty_skins += 1;
            play.retract(Happening::Drinks, None);
            tell!(play, Drinks, skins - afield.empty_skins);
        }
        go_without(character, Hardship::Thirst, thirsty, play);
    }
    let eats = character.use_up(&|item| item.supply == Supply::Ration).is_some();
    if eats {
        let earlier = play.retract(Happening::Eats, None);
        tell!(play, Eats, earlier + 1, character.supply(Supply::Ration));
    }
    go_without(character, Hardship::Hunger, !eats, play);
}

fn go_without(character: &mut Character, hardship: Hardship, lacking: bool, play: &mut Play) {
    play.turn_to(character);
    match character.life.afflictions.iter().position(|each| each.hardship == hardship && each.until.is_none()) {
        None if lacking => afflict(character, Affliction { hardship, ..Affliction::default() }, play),
        Some(place) if !lacking => end_affliction(character, place, play),
        _ => {}
    }
}
