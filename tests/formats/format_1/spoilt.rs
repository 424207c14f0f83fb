//! Format 1 with the wrong things in it is refused, or opens as a save that can
//! be kept. It never panics.

use super::{BACKUP, PLAYED, STORED};
use crate::browser::{Contents, Tab};
use serde_json::{Value, json};
use six_twenties::dice::{Asking, DiceSource};
use six_twenties::formats::export::Export;
use six_twenties::formats::storage::Status;

fn junk(dice: &mut DiceSource) -> Value {
    let choices = json!([
        null, true, 0, 1, -1, 2.5, 1e300, i64::MAX, i64::MIN, u64::MAX, "", "é", "homebrew", "homebrew+",
        "a/b", [], [[]], [null], [1, 2], [{}, {}], {}, { "term": "/" }, { "id": [] }
    ]);
    dice.pick(choices.as_array().unwrap()).unwrap().clone()
}

/// Replaces, removes or repeats something. The walk may stop at any depth, so
/// that the few outer values are spoilt as often as the many inner ones.
fn spoil(value: &mut Value, dice: &mut DiceSource) {
    let stops = dice.below(5) == 0;
    match value {
        Value::Array(items) if !items.is_empty() => {
            let place = dice.below(items.len());
            match (stops, dice.below(3)) {
                (false, _) => spoil(&mut items[place], dice),
                (_, 0) => _ = items.remove(place),
                (_, 1) => items.push(items[place].clone()),
                _ => *value = junk(dice),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let field = fields.keys().nth(dice.below(fields.len())).unwrap().clone();
            match (stops, dice.below(2)) {
                (false, _) => spoil(&mut fields[&field], dice),
                (_, 0) => _ = fields.remove(&field),
                _ => *value = junk(dice),
            }
        }
        _ => *value = junk(dice),
    }
}

#[test]
fn a_spoilt_backup_is_refused_or_can_be_exported_and_stored() {
    for (backup, seeds) in [(BACKUP, 0..600), (PLAYED, 0..60)] {
        let (whole, mut opened) = (serde_json::from_str::<Value>(backup).unwrap(), 0);
        for seed in seeds.clone() {
            let mut file = whole.clone();
            spoil(&mut file["save"], &mut DiceSource::new(seed, Asking::Never));
            if let Ok(Export::Backup(save)) = Export::read(&file.to_string()) {
                let export = Export::Backup(save.clone());
                assert!(Export::read(&export.write()) == Ok(export), "seed {seed}");
                assert!(
                    *Tab::holding(&save).reloaded().save() == *save,
                    "seed {seed}"
                );
                opened += 1;
            }
        }
        assert!(opened > seeds.end / 10 && opened < seeds.end);
    }
}

#[test]
fn spoilt_keys_still_open_and_can_be_stored() {
    let whole: Contents = serde_json::from_str(STORED).unwrap();
    for seed in 0..200 {
        let mut dice = DiceSource::new(seed, Asking::Never);
        let text = whole.values().nth(dice.below(whole.len())).unwrap();
        let mut value: Value = serde_json::from_str(text).unwrap();
        spoil(&mut value, &mut dice);
        // Both copies alike, or the sound one would stand in.
        let mut contents = whole.clone();
        contents
            .values_mut()
            .filter(|each| *each == text)
            .for_each(|each| *each = value.to_string());
        let tab = Tab::open(contents, 1);
        if tab.storage.status() != Status::Newer {
            assert_eq!(tab.storage.status(), Status::Saved, "seed {seed}");
            assert!(tab.reloaded().save() == tab.save(), "seed {seed}");
        }
    }
}
