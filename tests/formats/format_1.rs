//! What format 1 wrote must open whole in every later version. Never edit these fixtures.

use crate::storage::Memory;
use serde_json::Value;
use six_twenties::save::{parcel::Parcel, storage::Shelf};
use std::collections::BTreeMap;

pub const BACKUP: &str = include_str!("../fixtures/format-1/backup.json");
const STORED: &str = include_str!("../fixtures/format-1/local-storage.json");
const LINK: &str = include_str!("../fixtures/format-1/link.txt");

/// A later version may write more than this one did, but never less.
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, then)| assert_holds(&now[name], then, &format!("{path}.{name}")))
        }
        Value::Array(items) => items.iter().enumerate().for_each(|(place, then)| assert_holds(&now[place], then, path)),
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn a_backup_with_every_field_loads_whole() {
    let rewritten = Parcel::read(BACKUP).unwrap().write();
    assert_holds(&serde_json::from_str(&rewritten).unwrap(), &serde_json::from_str(BACKUP).unwrap(), "");
}

#[test]
fn the_stored_keys_hold_the_same_save() {
    let memory = Memory::default();
    for (key, text) in serde_json::from_str::<BTreeMap<String, String>>(STORED).unwrap() {
        memory.set(&key, &text);
    }
    let (storage, save) = memory.open();
    assert_eq!((Parcel::Backup(save.into()), storage.damaged), (Parcel::read(BACKUP).unwrap(), vec![]));
}

#[test]
fn the_link_holds_its_first_character() {
    let Parcel::Backup(save) = Parcel::read(BACKUP).unwrap() else { panic!("not a backup") };
    assert_eq!(Parcel::read(LINK).unwrap(), Parcel::Character(save.campaign.characters[0].clone(), save.campaign.time));
}
