//! Files: what is read, what is refused, and how a fault is named.

use crate::browser::{assert_same, exported};
use crate::samples::{furnished, noise, notes};
use crate::support::Table;
use six_twenties::campaign::save::Save;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::envelope::check_size;
use six_twenties::formats::export::Export;
use six_twenties::formats::export::text_of;
use six_twenties::formats::storage::ROOM;
use six_twenties::units::packing::{MOST_BYTES, MOST_MEGABYTES};
use six_twenties::units::{Fault, Invalid, Shape, Words};
use std::sync::Arc;

fn backup() -> Export {
    Export::Backup(Table::with_party().0.save().clone())
}

fn invalid(path: &[&str], fault: Fault) -> ImportError {
    Invalid {
        path: path.iter().copied().map(Words::from).collect(),
        fault,
    }
    .into()
}

#[test]
fn every_sort_of_export_imports() {
    let (table, _) = furnished();
    let campaign = table.campaign();
    for export in [
        Export::Backup(table.save().clone()),
        Export::Backup(Arc::default()),
        Export::Character {
            character: campaign.characters[1].clone(),
            left: campaign.time,
        },
        Export::Pack(table.save().homebrew.packs[0].clone()),
        Export::Rules(campaign.rules.clone()),
    ] {
        assert_eq!(Export::read(&export.write()), Ok(export));
    }
}

#[test]
fn files_as_people_save_them_read_the_same() {
    let backup = backup();
    let value: serde_json::Value = serde_json::from_str(&backup.write()).unwrap();
    let indented = serde_json::to_string_pretty(&value).unwrap();
    for text in [
        format!("\u{feff}{indented}"),
        indented.replace('\n', "\r\n"),
        format!("\n {indented}\n\n"),
        format!("```json\n{indented}\n```\n"),
    ] {
        assert_eq!(Export::read(&text).unwrap(), backup);
    }
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let good = backup().write();
    let level = ["campaign", "characters", "Igor", "level"];
    for (text, error) in [
        (
            good[..200].to_string(),
            invalid(
                &[],
                Fault::NotJson {
                    line: 1,
                    column: 200,
                },
            ),
        ),
        (String::new(), ImportError::NotOurs),
        ("[1, 2]".into(), ImportError::NotOurs),
        (r#"{"name": "Igor"}"#.into(), ImportError::NotOurs),
        (r#"{"six-twenties": 2}"#.into(), ImportError::NotOurs),
        (
            good.replacen(r#""six-twenties":2"#, r#""six-twenties":3"#, 1),
            ImportError::NewerFormat { format: 3 },
        ),
        (
            good.replacen(r#""level":3"#, r#""level":"three""#, 1),
            invalid(
                &level,
                Fault::WrongShape {
                    wanted: Shape::Number,
                },
            ),
        ),
        (
            good.replacen(r#""level":3"#, r#""level":3000"#, 1),
            invalid(&level, Fault::TooHigh { most: 100 }),
        ),
        (
            r#"{"a":"#.repeat(10_000),
            invalid(
                &[],
                Fault::NotJson {
                    line: 1,
                    column: 50_000,
                },
            ),
        ),
    ] {
        assert_eq!(Export::read(&text), Err(error));
    }
}

#[test]
fn deep_nesting_is_refused_in_either_format() {
    for format in [1, 2] {
        let (open, close) = ("[".repeat(10_000), "]".repeat(10_000));
        let text = format!(r#"{{"six-twenties": {format}, "pack": {{"name": {open}{close}}}}}"#);
        assert!(matches!(Export::read(&text), Err(ImportError::Invalid(_))));
    }
}

#[test]
fn a_fault_names_its_entry_and_field() {
    for (field, path, fault) in [
        (
            r#""morale": "high""#,
            &["morale"][..],
            Fault::WrongShape {
                wanted: Shape::Number,
            },
        ),
        (
            r#""terrains": "swamp""#,
            &["terrains"],
            Fault::WrongShape {
                wanted: Shape::List,
            },
        ),
        (
            r#""untameable": 1"#,
            &["untameable"],
            Fault::WrongShape {
                wanted: Shape::Flag,
            },
        ),
        (
            r#""moral": 7"#,
            &[],
            Fault::UnknownField {
                name: "moral".into(),
            },
        ),
        (
            r#""armour": "silk""#,
            &["armour"],
            Fault::NotAChoice {
                text: "silk".into(),
                choices: "none, leather, chain, plate".into(),
            },
        ),
        (r#""morale": 13"#, &["morale"], Fault::TooHigh { most: 12 }),
        (
            r#""hit_dice": -1"#,
            &["hit_dice"],
            Fault::TooLow { least: 0 },
        ),
        (
            r#""in_lair": "2d""#,
            &["in_lair"],
            Fault::BadDice { text: "2d".into() },
        ),
        (
            r#""attacks": [{"name": "Claw", "damage": "lots"}]"#,
            &["attacks", "Claw", "damage"],
            Fault::BadDice {
                text: "lots".into(),
            },
        ),
        (
            r#""saves": [12, 13]"#,
            &["saves"],
            Fault::WrongCount { wanted: 5 },
        ),
    ] {
        for format in [1, 2] {
            let monsters = format!(
                r#"[{{"id": "bog/eel", "name": "Eel"}}, {{"id": "bog/hag", "name": "Hag", {field}}}]"#
            );
            let text = format!(
                r#"{{"six-twenties": {format}, "pack": {{"id": "bog", "monsters": {monsters}}}}}"#
            );
            assert_eq!(
                Export::read(&text),
                Err(invalid(
                    &[&["monsters", "Hag"], path].concat(),
                    fault.clone()
                ))
            );
        }
    }
}

#[test]
fn a_backup_far_larger_than_storage_imports() {
    let (mut table, party) = Table::with_party();
    table.roll(notes(party.igor, &noise(1_000).repeat(3 * ROOM / 1_000)));
    assert_same(&exported(table.save()), table.save());
}

#[test]
fn what_is_past_the_limit_is_refused_unread() {
    let error = ImportError::TooLarge {
        megabytes: MOST_MEGABYTES,
    };
    assert_eq!(check_size(MOST_BYTES), Ok(()));
    assert_eq!(Export::read(&" ".repeat(MOST_BYTES + 1)), Err(error));
}

#[test]
fn text_in_another_encoding_is_refused_with_its_line() {
    let windows_1252 = b"{\r\n\"name\": \"Niccol\xf2\"}";
    assert_eq!(text_of(windows_1252), Err(ImportError::NotText { line: 2 }));
}

#[test]
fn utf_8_and_marked_utf_16_are_read() {
    let text = "Niccolò 🎲";
    let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let little: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
    for bytes in [text.as_bytes(), &little, &big] {
        assert_eq!(text_of(bytes).as_deref(), Ok(text));
    }
    assert_eq!(
        text_of(&little[..little.len() - 2]),
        Err(ImportError::NotText { line: 1 })
    );
}

#[test]
fn two_things_that_would_share_a_key_are_refused() {
    let (table, _) = furnished();
    let (mut lairs, mut pages) = (Save::clone(table.save()), Save::clone(table.save()));
    lairs.campaign.region.prepared.extend_from_within(..);
    pages.campaign.log.pages.extend_from_within(..);
    for (save, name) in [
        (lairs, table.region().prepared[0].id.to_string()),
        (pages, "1".into()),
    ] {
        let text = Export::Backup(Arc::new(save)).write();
        assert_eq!(
            Export::read(&text),
            Err(invalid(&["save"], Fault::Repeated { name }))
        );
    }
}
