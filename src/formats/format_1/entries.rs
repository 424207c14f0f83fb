//! Format 1 knew one game, and left some figures of its classes and items out.

use super::tree::{each, list, put, take};
use crate::content::spell::SpellList;
use serde_json::{Value, json};
use std::sync::LazyLock;

/// By the id of a shipped entry, the fields that a copy of it lacks.
static CORRECTIONS: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("corrections.json")).unwrap_or_default());

const LEGENDS: &str = "leggende";

/// Every class and item, wherever it is.
pub fn upgrade_all(value: &mut Value) {
    match value {
        Value::Array(elements) => elements.iter_mut().for_each(upgrade_all),
        Value::Object(fields) => {
            fields.values_mut().for_each(upgrade_all);
            upgrade(value);
        }
        _ => {}
    }
}

fn upgrade(entry: &mut Value) {
    let id = entry["id"].as_str().unwrap_or_default().to_string();
    for (key, field) in CORRECTIONS[&id].as_object().into_iter().flatten() {
        put(entry, key, field.clone());
    }
    if entry["legend"].is_boolean() && take(entry, "legend") == Some(true.into()) {
        put(entry, "game", LEGENDS);
    }
    if entry["as_written"] == true {
        put(entry, "whole_damage", true);
    }
    if entry["kind"] == "armour" {
        put(
            entry,
            "unarmoured",
            if id.starts_with("srd/") { 10 } else { 11 },
        );
    }
}

pub fn upgrade_sheet(character: &mut Value) {
    if character["legend"].is_object() {
        let game = json!({
            "id": LEGENDS, "name": "Antiche Leggende", "legend": true, "saves": [], "uncapped_awards": true,
            "modifiers": [[0, -1], [9, 0], [13, 1], [16, 2], [18, 3]],
        });
        put(character, "game", game);
    }
    // A typed class had the arcane list until its player found the menu.
    if let Some(class) = character
        .get_mut("class")
        .filter(|class| class["id"].is_null() && class["spell_list"].is_null())
        && SpellList::suggested_by(class["name"].as_str().unwrap_or_default())
            == Some(SpellList::Divine)
    {
        put(class, "spell_list", "cleric");
    }
    if let Some(book) = character.get_mut("spellbook")
        && let Some(slots) = take(book, "slots").filter(|slots| *slots != json!([]))
    {
        put(book, "slots", json!([slots]));
    }
    // The armour's type and the helmet were kept beside the gear, and had the last word.
    let (armour, helmet) = (
        character["armour"].as_str().unwrap_or("none").to_string(),
        character["helmet"] == true,
    );
    let is_worn =
        |gear: &Value, kind: &str| gear["equipped"] == true && gear["item"]["kind"] == kind;
    for kind in ["armour", "helmet"] {
        if list(&character["gear"])
            .iter()
            .any(|gear| is_worn(gear, kind))
        {
            take(character, kind);
        }
    }
    for gear in each(character, "/gear") {
        if is_worn(gear, "armour") {
            put(&mut gear["item"], "armour", armour.clone());
        } else if is_worn(gear, "helmet") {
            put(gear, "equipped", helmet);
        }
    }
}
