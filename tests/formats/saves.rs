use crate::support::{IGOR, Table};
use six_twenties::campaign::commands::{Deed, Order, hit_points::HitPoints, import::Import, roster::Roster};
use six_twenties::refusal::Cause;
use six_twenties::save::parcel::Parcel;

#[test]
fn files_as_people_save_them_read_the_same() {
    let backup = Parcel::Backup(Table::with_party().0.save);
    let indented =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(&backup.write()).unwrap()).unwrap();
    for text in [
        format!("\u{feff}{indented}"),
        indented.replace('\n', "\r\n"),
        format!("\n {indented}\n\n"),
        format!("```json\n{indented}\n```\n"),
    ] {
        assert_eq!(Parcel::read(&text).unwrap(), backup);
    }
}

#[test]
fn bad_files_are_refused_with_their_cause() {
    let good = Parcel::Backup(Table::with_party().0.save).write();
    for (text, cause) in [
        (good[..200].to_string(), Cause::NotJson),
        ("[1, 2]".into(), Cause::NotOurs),
        (r#"{"name": "Igor"}"#.into(), Cause::NotOurs),
        (good.replacen(r#""six-twenties":1"#, r#""six-twenties":2"#, 1), Cause::NewerFormat),
        (good.replacen(r#""level":3"#, r#""level":"three""#, 1), Cause::BadData),
        (good.replacen(r#""level":3"#, r#""level":3000"#, 1), Cause::OutOfRange),
        (r#"{"a":"#.repeat(10_000), Cause::TooDeep),
        (" ".repeat(5_000_001), Cause::TooLarge),
    ] {
        assert_eq!(Parcel::read(&text).unwrap_err().cause, cause);
    }
}

#[test]
fn a_hundred_steps_undo_and_stay_in_the_log() {
    let mut table = Table::with_party();
    table.edit(IGOR, |igor| igor.hit_points.full = 500);
    for _ in 0..120 {
        table.play(HitPoints::Damage(1).by(IGOR), &[]);
    }
    while table.0.undo().is_some() {}
    assert_eq!(table.hp(IGOR).0, 480);
    table.0.redo();
    assert_eq!(table.0.save.log.entries().filter(|entry| entry.undone).count(), 99);
}

#[test]
fn the_bin_gives_a_character_back_whole() {
    let mut table = Table::with_party();
    let igor = table.character(IGOR).clone();
    table.play(Roster::Bin(IGOR).command(), &[]);
    assert_eq!(table.refused(HitPoints::Damage(1).by(IGOR)).cause, Cause::Gone);
    table.play(Roster::Restore(0).command(), &[]);
    assert_eq!(*table.character(IGOR), igor);
}

#[test]
fn undoing_an_import_brings_back_everything_with_its_log() {
    let mut table = Table::with_party();
    let before = table.0.save.clone();
    table.play(Import::InPlaceOfEverything(Default::default()).command(), &[]);
    assert!(table.0.save.campaign.characters.is_empty());
    table.0.undo();
    assert_eq!(table.0.save, before);
}
