//! Dice that were stored before the notation grew.

use super::BACKUP;
use crate::browser::read_backup;
use serde_json::{Value, json};

#[test]
fn saved_rolls_keep_their_odds() {
    for (old, new) in [
        ("2D 666+d44 [d88]", "2D{1..666}+d{1..44} [d88]"),
        ("d66+d440", "d66+d440"),
        ("5d10>7", "(5d10)>7"),
        ("2#5d10 >= 7", "2#(5d10 )>= 7"),
        ("1-20000", "1−20000"),
    ] {
        let mut file: Value = serde_json::from_str(BACKUP).unwrap();
        file["save"]["saved_rolls"] = json!([{ "name": old, "notation": old }]);
        let save = read_backup(&file.to_string());
        let roll = &save.saved_rolls[0];
        assert_eq!((&*roll.name, &*roll.notation), (old, new));
    }
}
