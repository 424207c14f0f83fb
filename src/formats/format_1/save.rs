//! A whole save, and the characters in it.

use super::tree::{Numbering, each, list, put, rename, take, tidy_choices};
use super::{dice, entries, log, packs};
use crate::campaign::bin::Thing;
use crate::campaign::save::Save;
use crate::rules::wilderness::MORNING;
use crate::units::{self, Invalid};
use serde_json::{Map, Value, json};
use std::sync::Arc;

pub fn upgrade(mut old: Value) -> Result<Save, Invalid> {
    let old_log = take(&mut old, "log").unwrap_or_default();
    let old_pack_ids: Vec<String> = list(&old["homebrew"])
        .iter()
        .map(|pack| pack["id"].as_str().unwrap_or_default().into())
        .collect();
    let mut ids = Numbering::default();
    reshape(&mut old, &mut ids);
    let mut save: Save = units::json::read(&old.to_string())?;
    packs::separate(&mut save, &old_pack_ids);
    units::json::check(&save)?;
    packs::stand_in_for_the_removed(&mut save);
    for campaign in save.campaigns_mut().filter(|each| !each.region.has_map()) {
        // One who was shared from a hex brought the wilds along.
        for character in &mut campaign.characters {
            Arc::make_mut(character).leave_the_wilds();
        }
    }
    for binned in save.bin.iter_mut().map(Arc::make_mut) {
        // One from a removed campaign was left with that campaign's dates.
        if let Thing::Character(character) = &binned.thing {
            binned.time = binned.time.max(character.latest_date());
        }
    }
    log::share_out(&old_log, &mut save, &mut ids);
    Ok(save)
}

fn reshape(save: &mut Value, ids: &mut Numbering) {
    tidy_choices(save);
    dice::respell_all(save);
    entries::upgrade_all(save);
    rename(save, "shelved", "others");
    let mut bin = Vec::new();
    if let Some(campaign) = save.get_mut("campaign") {
        upgrade_campaign(campaign, &mut bin, ids);
    }
    for campaign in each(save, "/others") {
        upgrade_campaign(campaign, &mut bin, ids);
    }
    put(save, "bin", bin);
    ids.number(save, "/saved_rolls");
    each(save, "/homebrew").for_each(packs::identify);
    if let Some(packs) = take(save, "homebrew") {
        put(save, "homebrew", json!({ "packs": packs }));
    }
}

/// The id of a thing, where a missing one counted as 0.
fn id_of(thing: &Value) -> Value {
    thing.get("id").cloned().unwrap_or(0.into())
}

fn upgrade_campaign(campaign: &mut Value, bin: &mut Vec<Value>, ids: &mut Numbering) {
    let id = id_of(campaign);
    put(campaign, "number", id.clone());
    each(campaign, "/characters").for_each(|character| upgrade_character(character, ids));
    let time = campaign.get("time").cloned().unwrap_or(MORNING.0.into());
    for character in each(&mut take(campaign, "bin").unwrap_or_default(), "") {
        upgrade_character(character, ids);
        let thing = json!({ "character": character });
        bin.push(json!({ "id": ids.next(), "campaign": id, "time": time, "thing": thing }));
    }
    upgrade_hoard(campaign, "/hoard/items", ids);
    ids.number(campaign, "/fight/bands");
    for band in each(campaign, "/fight/bands") {
        ids.number(band, "/members");
        each(band, "/members").for_each(|foe| upgrade_effects(foe, ids));
    }
    ids.number(campaign, "/region/groups");
    each(campaign, "/region/prepared").for_each(|lair| upgrade_lair(lair, ids));
    for hex in each(campaign, "/region/rows").flat_map(|row| each(row, "")) {
        each(hex, "/lairs").for_each(|lair| upgrade_lair(lair, ids));
    }
}

/// A character keeps its id, which bookmarks and retainers name it by.
pub fn upgrade_character(character: &mut Value, ids: &mut Numbering) {
    rename(character, "birthmark", "uid");
    entries::upgrade_sheet(character);
    for pointer in ["/gear", "/hit_points/losses", "/life/afflictions"] {
        ids.number(character, pointer);
    }
    each(character, "/companions").for_each(|companion| rename(companion, "birthmark", "id"));
    if let Some(life) = character.get_mut("life") {
        upgrade_effects(life, ids);
        let counts = ["idle", "busy", "sick", "rested"]
            .into_iter()
            .filter_map(|key| Some((key.into(), take(life, key)?)));
        let counts: Map<String, Value> = counts.collect();
        put(life, "counts", counts);
    }
}

fn upgrade_effects(bearer: &mut Value, ids: &mut Numbering) {
    rename(bearer, "effects", "conditions");
    ids.number(bearer, "/conditions");
}

fn upgrade_lair(lair: &mut Value, ids: &mut Numbering) {
    put(lair, "serial", id_of(lair));
    upgrade_hoard(lair, "/treasure/items", ids);
}

fn upgrade_hoard(owner: &mut Value, items: &str, ids: &mut Numbering) {
    for item in each(owner, items) {
        *item = json!({ "id": ids.next(), "item": item.take() });
    }
}
