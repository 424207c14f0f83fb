//! Backups, links and packs.

use super::{BACKUP, PLAYED, played};
use crate::browser::{assert_same, exported, read_backup};
use crate::samples::names;
use crate::support::{Table, packs};
use serde_json::{Value, json};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::save::Save;
use six_twenties::campaign::stat::Stat;
use six_twenties::campaign::wilds::lair::LairState;
use six_twenties::engine::Command;
use six_twenties::formats::export::Export;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::{Fault, Id, Invalid, Words};
use std::sync::Arc;

const LINK: &str = include_str!("../../fixtures/format-1/link.txt");
const PACK_LINK: &str = include_str!("../../fixtures/format-1/played/pack-link.txt");
const RULES_LINK: &str = include_str!("../../fixtures/format-1/played/rules-link.txt");
const HAND_WRITTEN: &str = include_str!("../../fixtures/format-1/played/hand-written-pack.json");
const CRASH_EXPORT: &str = include_str!("../../fixtures/format-1/played/crash-export.json");
const UNREADABLE: &str = include_str!("../../fixtures/format-1/played/unreadable.txt");

/// Where a field of format 1 is now. `path` leads to what holds it.
fn moved(now: &Value, path: &str, field: &str) -> Value {
    let within = |end: &str| path.ends_with(end);
    if let Ok(character) = serde_json::from_value::<Character>(now.clone())
        && now.get("hit_points").is_some()
    {
        match field {
            "armour" => return json!(character.armour_type()),
            "helmet" => return json!(character.has_helmet()),
            _ => {}
        }
    }
    match field {
        "legend" if now["game"].is_string() => return json!(now["game"] == "leggende"),
        "slots" if within(".spellbook") => &now["slots"][0],
        "birthmark" if within(".companions") => &now["id"],
        "birthmark" => &now["uid"],
        "effects" => &now["conditions"],
        "idle" | "busy" | "sick" | "rested" if within(".life") => &now["counts"][field],
        _ if within(".hoard.items") || within(".treasure.items") => &now["item"][field],
        _ => &now[field],
    }
    .clone()
}

/// A later version may write more than format 1 did, but never less.
fn missing(now: &Value, then: &Value, path: &str) -> Vec<String> {
    match then {
        Value::Object(fields) => fields
            .iter()
            .flat_map(|(field, then)| {
                missing(&moved(now, path, field), then, &format!("{path}.{field}"))
            })
            .collect(),
        Value::Array(items) if items.len() == now.as_array().map_or(0, Vec::len) => items
            .iter()
            .enumerate()
            .flat_map(|(place, then)| missing(&now[place], then, path))
            .collect(),
        // Scores and coins that are all 0 are no longer written.
        Value::Array(items) if now.is_null() && items.iter().all(|item| item == 0) => Vec::new(),
        _ if now == then => Vec::new(),
        _ => vec![format!("{path}: {then} is now {now}")],
    }
}

fn list(value: &Value) -> Vec<Value> {
    value.as_array().cloned().unwrap_or_default()
}

/// All of a backup but its log, which has tests of its own.
fn changes_to(backup: &str) -> Vec<String> {
    let mut then = serde_json::from_str::<Value>(backup).unwrap()["save"].take();
    then.as_object_mut().unwrap().remove("log");
    let now = serde_json::to_value(read_backup(backup)).unwrap();
    let with_its_bin = |mut campaign: Value| {
        let own = list(&now["bin"])
            .into_iter()
            .filter(|binned| binned["campaign"] == campaign["id"]);
        let bin: Vec<Value> = own
            .map(|binned| binned["thing"]["character"].clone())
            .collect();
        campaign["bin"] = bin.into();
        campaign
    };
    let as_then = json!({
        "campaign": with_its_bin(now["campaign"].clone()),
        "shelved": Vec::from_iter(list(&now["others"]).into_iter().map(with_its_bin)),
        "homebrew": now["homebrew"]["packs"],
        "saved_rolls": now["saved_rolls"],
    });
    missing(&as_then, &then, "")
}

#[test]
fn a_backup_with_every_field_opens_whole() {
    // The type that was typed over a worn suit is now that suit's own.
    assert_eq!(
        changes_to(BACKUP),
        [r#".campaign.characters.gear.item.armour: "leather" is now "plate""#]
    );
}

#[test]
fn a_played_backup_opens_whole_and_only_its_packs_are_told_apart() {
    assert_eq!(
        changes_to(PLAYED),
        [
            r#".homebrew.id: "homebrew" is now "homebrew/1001""#,
            r#".homebrew.id: "homebrew+" is now "homebrew/1001+""#,
            r#".homebrew.monsters.id: "homebrew/1001" is now "homebrew/1001+/homebrew/1001""#,
            r#".homebrew.name: "Homebrew" is now "Homebrew 2""#,
            r#".homebrew.name: "Fatto in casa" is now "Fatto in casa 2""#,
        ]
    );
}

#[test]
fn a_migrated_backup_can_be_exported_again() {
    for save in [BACKUP, PLAYED].map(read_backup) {
        assert_same(&exported(&save), &save);
    }
}

#[test]
fn the_link_holds_its_first_character() {
    let save = read_backup(BACKUP);
    let (character, left) = (save.campaign.characters[0].clone(), save.campaign.time);
    assert_eq!(
        Export::read(LINK),
        Ok(Export::Character { character, left })
    );
}

#[test]
fn a_pack_in_a_link_is_known_for_its_makers() {
    let pack = played().homebrew.packs[0].clone();
    assert_eq!(played().homebrew.own, pack.id);
    assert_eq!(Export::read(PACK_LINK), Ok(Export::Pack(pack)));
}

#[test]
fn the_rules_link_holds_the_campaigns_rules() {
    let rules = played().campaign.rules.clone();
    assert_ne!(*rules, HouseRules::default());
    assert_eq!(Export::read(RULES_LINK), Ok(Export::Rules(rules)));
}

#[test]
fn the_crash_export_and_the_download_of_a_damaged_save_open() {
    let (crashed, damaged) = (read_backup(CRASH_EXPORT), read_backup(UNREADABLE));
    assert_eq!(
        names(&crashed.campaign),
        ["Igor", "Berta", "Ottavio", "Lince"]
    );
    let stored = &serde_json::from_str::<Value>(CRASH_EXPORT).unwrap()["stored"];
    for (character, key) in crashed
        .campaign
        .characters
        .iter()
        .zip(["2.0", "1.1", "1.2", "1.3"])
    {
        let then =
            serde_json::from_str(stored[format!("six-twenties/part/{key}")].as_str().unwrap())
                .unwrap();
        assert_eq!(
            missing(&serde_json::to_value(character).unwrap(), &then, ""),
            [""; 0]
        );
    }
    assert_eq!(crashed.campaign.log.entries().count(), 2);
    let mut recovered = damaged.campaign.characters.clone();
    recovered.sort_by_key(|each| each.id);
    let sheets = |characters: &[Arc<Character>]| {
        Vec::from_iter(
            characters
                .iter()
                .map(|each| (each.name.clone(), each.hit_points.clone(), each.gear.len())),
        )
    };
    assert_eq!(sheets(&recovered), sheets(&crashed.campaign.characters));
    assert_eq!(damaged.campaign.log, crashed.campaign.log);
}

/// Without what format 1's reader was lenient about.
fn strict(value: &Value) -> Value {
    match value {
        Value::String(text) => text.trim().to_lowercase().into(),
        Value::Array(items) => match &items[..] {
            [only @ Value::String(_)] => strict(only),
            [words, blank] if blank == "" => strict(words),
            _ => items.iter().map(strict).collect(),
        },
        Value::Object(fields) => fields
            .iter()
            .map(|(field, value)| (field.clone(), strict(value)))
            .collect(),
        _ => value.clone(),
    }
}

#[test]
fn a_hand_written_pack_opens_whole() {
    let Ok(Export::Pack(pack)) = Export::read(HAND_WRITTEN) else {
        panic!("not a pack")
    };
    let then = strict(&serde_json::from_str::<Value>(HAND_WRITTEN).unwrap()["pack"]);
    let mut changes = missing(&strict(&serde_json::to_value(&pack).unwrap()), &then, "");
    // A field that holds its default is not written.
    let defaults = [
        r#""""#,
        "false",
        r#""none""#,
        r#""gear""#,
        r#""site""#,
        r#""slashing""#,
    ];
    changes.retain(|change| {
        !defaults
            .iter()
            .any(|default| change.ends_with(&format!(": {default} is now null")))
    });
    assert_eq!(changes, [""; 0]);
    assert_eq!(pack.monsters[0].name, "Fen Hag".into());
    assert_eq!(pack.monsters[1].id, "Eel King");
}

#[test]
fn two_monsters_that_had_one_id_open_separately() {
    let library = played().library(&packs());
    let brewed = library
        .monsters()
        .into_iter()
        .filter(|monster| library.is_homebrew(&monster.id));
    let opened: Vec<_> = brewed
        .map(|row| library.monster(&row.id).unwrap().name.english.clone())
        .collect();
    assert_eq!(opened, ["Bog Hag", "Salt Golem"]);
}

#[test]
fn a_hex_stocked_with_a_removed_monster_can_be_searched_out() {
    let (mut table, hex) = (Table::of(Save::clone(&played()), 1), HexNumber::new(1, 4));
    table.roll(Command::EndFight { lair: false });
    table.roll(Command::Gather { hex });
    for _ in 0..200 {
        if table.region().hex(hex).count(LairState::Hidden) > 0 {
            let camps = table.campaign().must_camp();
            table.roll(if camps {
                Command::Camp
            } else {
                Command::SpendWatch
            });
        }
    }
    let hex = table.region().hex(hex);
    assert_eq!((hex.count(LairState::Hidden), hex.lairs.len()), (0, 4));
    assert!(
        hex.lairs
            .iter()
            .any(|lair| lair.monster.name == "Mire Lurker".into())
    );
}

#[test]
fn a_retainer_keeps_its_employer() {
    let save = played();
    let retainers: Vec<_> = save
        .campaign
        .retainers(Id(1))
        .map(|each| &each.name)
        .collect();
    assert_eq!(retainers, ["Tilda Nine-Lives"]);
}

#[test]
fn a_fault_is_named_as_in_any_other_file() {
    let text = HAND_WRITTEN.replace(r#""xp": 275"#, r#""xp": -1"#);
    let path = ["monsters", "Fen Hag", "xp"].map(Words::from).into();
    assert_eq!(
        Export::read(&text),
        Err(Invalid {
            path,
            fault: Fault::TooLow { least: 0 }
        }
        .into())
    );
}

#[test]
fn a_character_who_was_shared_from_a_hex_stops_starving() {
    let campaign = json!({ "characters": [{ "id": 1, "life": { "afield": { "dry": true } } }] });
    let save =
        read_backup(&json!({ "six-twenties": 1, "save": { "campaign": campaign } }).to_string());
    assert_eq!(save.campaign.characters[0].life.afield, None);
}

#[test]
fn old_copies_of_shipped_entries_gain_the_figures_that_they_lacked() {
    let file = r#"{"six-twenties": 1, "character": {"class": {"id": "classic/class-halfling"}, "armour": "leather", "gear": [
        {"count": 1, "equipped": true, "item": {"id": "srd/item-leather-armor", "kind": "armour", "ac": 11, "armour": "leather"}},
        {"count": 1, "equipped": true, "item": {"id": "classic/magic-ring_of_protection", "kind": "magic", "ac": 1}}]}}"#;
    let Ok(Export::Character { character, .. }) = Export::read(file) else {
        panic!("it is a character")
    };
    let rules = HouseRules::default();
    assert_eq!(
        [Stat::ArmourClass, Stat::Death, Stat::Initiative].map(|stat| character.stat(stat, &rules)),
        [13, 11, 1]
    );
}
