//! Format 1 in localStorage: two copies of a head, which named the parts by
//! role and key.

use super::save::upgrade;
use super::tree::{list, put, take};
use crate::campaign::save::Save;
use crate::campaign::wilds::region::grown_to;
use crate::formats::damage::{Damage, Harm};
use crate::formats::store::{HEADS, KeyValueStore, smallest, unpacked};
use crate::rules::hex::LONGEST_SIDE;
use crate::units::{self, FORTUNE};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const PARTS: &str = "six-twenties/part/";
/// Ends the key of a character's second copy.
const TWIN: &str = "+";

fn is_head(key: &str) -> bool {
    key.strip_prefix(HEADS)
        .is_some_and(|slot| slot.parse::<u32>().is_ok())
}

pub fn is_key(key: &str) -> bool {
    is_head(key) || key.starts_with(PARTS)
}

fn parse(text: &str) -> Option<Value> {
    units::json::read(&unpacked(text)?).ok()
}

fn read_head(store: &dyn KeyValueStore, key: &str) -> Option<Value> {
    let head = parse(&store.get(key)?)?;
    (head["six-twenties"] == 1 && head["parts"].is_array() && upgrade(head["save"].clone()).is_ok())
        .then_some(head)
}

pub fn has_head(store: &dyn KeyValueStore) -> bool {
    store
        .keys()
        .iter()
        .any(|key| is_head(key) && read_head(store, key).is_some())
}

pub fn load(store: &dyn KeyValueStore, damage: &mut Damage) -> Save {
    let keys = store.keys();
    let heads: Vec<_> = keys
        .iter()
        .filter(|key| is_head(key))
        .map(|key| (key, read_head(store, key)))
        .collect();
    let unreadable: Vec<String> = heads
        .iter()
        .filter(|(_, head)| head.is_none())
        .map(|(key, _)| (*key).clone())
        .collect();
    let best = heads
        .into_iter()
        .filter_map(|(_, head)| head)
        .max_by_key(|head| head["revision"].as_i64());
    if let Some(head) = best
        && let Ok(save) = upgrade(gather(store, &head, damage))
    {
        let is_named = |key: &str| {
            list(&head["parts"])
                .iter()
                .any(|named| named[1] == key.trim_end_matches(TWIN))
        };
        if !unreadable.is_empty() {
            damage.harms.insert(Harm::Mended);
            damage.kept.extend(
                keys.iter()
                    .filter(|key| key.starts_with(PARTS) && !is_named(key))
                    .cloned(),
            );
        }
        damage.kept.extend(unreadable);
        damage.kept.extend(
            list(&head["damaged"])
                .iter()
                .filter_map(Value::as_str)
                .map(String::from),
        );
        return save;
    }
    damage.harms.insert(Harm::Rebuilt);
    damage
        .kept
        .extend(keys.iter().filter(|key| is_key(key)).cloned());
    let mut save = upgrade(gather_without_head(store, &keys, damage)).unwrap_or_default();
    save.campaign.infer_date_and_map();
    save
}

/// The head's save, with every part that can be read put back in its place.
fn gather(store: &dyn KeyValueStore, head: &Value, damage: &mut Damage) -> Value {
    let mut save = head["save"].clone();
    for named in list(&head["parts"]) {
        let (role, key) = (
            named[0].as_str().unwrap_or_default(),
            named[1].as_str().unwrap_or_default(),
        );
        let (campaign, name) = role.split_once('/').unwrap_or(("", role));
        let read = |text: &str| parse(text).filter(|part| is_sound(name, part));
        if let Some((part, _)) = damage.read_either(
            store,
            [key.into(), [key, TWIN].concat()],
            loss_of(name),
            read,
        ) {
            attach(&mut save, campaign.parse().unwrap_or(0), name, part);
        }
    }
    save
}

/// Only the head said what each part was, so that is told from its shape. Where
/// the rows of a map lay cannot be told.
fn gather_without_head(store: &dyn KeyValueStore, keys: &[String], damage: &mut Damage) -> Value {
    let mut keys: Vec<&String> = keys.iter().filter(|key| key.starts_with(PARTS)).collect();
    keys.sort_by_key(|key| {
        Vec::from_iter(
            key[PARTS.len()..]
                .trim_end_matches(TWIN)
                .split('.')
                .map(|number| number.parse::<u64>().ok()),
        )
    });
    let mut save = json!({ "campaign": { "id": 1 } });
    let mut characters: Vec<Value> = Vec::new();
    for part in keys.into_iter().filter_map(|key| parse(&store.get(key)?)) {
        let has = |key: &str| list(&part).iter().any(|element| element.get(key).is_some());
        let name = match part {
            Value::Object(_) => "character",
            _ if has("events") => "log",
            _ if has("monster") => "prepared",
            _ if [
                "classes", "monsters", "spells", "items", "notes", "tables", "lore",
            ]
            .into_iter()
            .any(has)
                && has("id") =>
            {
                "homebrew"
            }
            _ => {
                damage.harms.insert(Harm::LostMap);
                continue;
            }
        };
        if !is_sound(name, &part) {
            damage.harms.insert(loss_of(name));
        } else if name != "character" {
            attach(&mut save, 1, name, part);
        } else if !characters.contains(&part) {
            characters.push(part);
        }
    }
    if let Some(Value::Array(pages)) = save.pointer_mut("/log/pages") {
        pages.sort_by_key(|page| page[0]["step"].as_u64());
    }
    // Those of several campaigns now meet in one, where an id may name two.
    let ids = Vec::from_iter(characters.iter().map(|each| each["id"].clone()));
    for (place, mut character) in characters.into_iter().enumerate() {
        if ids[..place].contains(&ids[place]) {
            put(&mut character, "id", *FORTUNE.end() + 1 + place as i64);
        }
        let employer = &character["retainer"]["employer"];
        if ids.iter().filter(|id| *id == employer).count() > 1 {
            take(&mut character, "retainer");
        }
        attach(&mut save, 1, "character", character);
    }
    save
}

fn loss_of(name: &str) -> Harm {
    match name {
        "character" => Harm::LostCharacter,
        "binned" => Harm::LostFromBin,
        "log" => Harm::LostLog,
        "homebrew" => Harm::LostHomebrew,
        _ => Harm::LostMap,
    }
}

/// Whether a save with only this part in it would open.
fn is_sound(name: &str, part: &Value) -> bool {
    let mut save = json!({ "campaign": { "id": 1 } });
    match name {
        "log" => part.is_array(),
        _ => attach(&mut save, 1, name, part.clone()).is_some() && upgrade(save).is_ok(),
    }
}

fn attach(save: &mut Value, campaign: i64, name: &str, part: Value) -> Option<()> {
    fn field<'a>(parent: &'a mut Value, key: &str, blank: Value) -> Option<&'a mut Value> {
        Some(parent.as_object_mut()?.entry(key).or_insert(blank))
    }
    fn list_in<'a>(parent: &'a mut Value, key: &str) -> Option<&'a mut Vec<Value>> {
        field(parent, key, json!([]))?.as_array_mut()
    }

    match name {
        "homebrew" => put(save, name, part),
        "log" => list_in(field(save, "log", json!({}))?, "pages")?.push(part),
        _ => {
            let is_wanted = |each: &Value| each["id"].as_i64().unwrap_or(0) == campaign;
            let campaign = match list(&save["shelved"]).iter().position(is_wanted) {
                Some(place) => save.get_mut("shelved")?.get_mut(place)?,
                None => save.get_mut("campaign")?,
            };
            match name {
                "character" => list_in(campaign, "characters")?.push(part),
                "binned" => list_in(campaign, "bin")?.push(part),
                "denizens" | "prepared" => put(field(campaign, "region", json!({}))?, name, part),
                row => {
                    let place = row
                        .parse()
                        .ok()
                        .filter(|place| *place < LONGEST_SIDE as usize)?;
                    let rows = list_in(field(campaign, "region", json!({}))?, "rows")?;
                    *grown_to(rows, place) = part;
                    rows.iter_mut()
                        .filter(|row| row.is_null())
                        .for_each(|row| *row = json!([]));
                }
            }
        }
    }
    Some(())
}

/// Makes room without losing anything: a second copy that equals its first
/// goes, and the rest is compressed where it lies.
pub fn shrink(store: &dyn KeyValueStore, keys: &[String]) {
    let first_head = keys.iter().filter(|key| is_head(key)).min();
    for key in keys {
        let first = if is_head(key) {
            first_head.map(String::as_str)
        } else {
            key.strip_suffix(TWIN)
        };
        if first.is_some_and(|first| first != key && store.get(first) == store.get(key)) {
            store.remove(key);
        }
    }
    for key in keys {
        if let Some(text) = store.get(key) {
            // If even this finds no room, the text stays as it was.
            _ = store.set(key, &smallest(&text));
        }
    }
}

/// The heads go first, so that none is left naming parts that have gone.
pub fn remove(store: &dyn KeyValueStore, keys: &[String]) {
    let (heads, parts): (Vec<_>, Vec<_>) = keys.iter().partition(|key| is_head(key));
    heads
        .into_iter()
        .chain(parts)
        .for_each(|key| store.remove(key));
}

/// The keys in the text file that format 1 offered for a damaged save: each key
/// on a line, with its text on the next.
pub fn read_download(text: &str) -> Option<BTreeMap<String, String>> {
    let lines: Vec<&str> = text.lines().collect();
    let pairs = lines.windows(2).filter(|pair| is_key(pair[0]));
    is_key(lines.first()?).then(|| pairs.map(|pair| (pair[0].into(), pair[1].into())).collect())
}
