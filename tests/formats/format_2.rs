//! What format 2 wrote must open whole in every later version. Once it is
//! released, never edit these fixtures.

use crate::browser::{Tab, assert_same, read_backup};
use crate::support::library;
use serde_json::Value;
use six_twenties::formats::export::Export;

const BACKUP: &str = include_str!("../fixtures/format-2/backup.json");
const STORED: &str = include_str!("../fixtures/format-2/local-storage.json");
const CHARACTER: &str = include_str!("../fixtures/format-2/character-export.json");
const RULES: &str = include_str!("../fixtures/format-2/rules-export.json");
const LINK: &str = include_str!("../fixtures/format-2/character-link.txt");

fn tree(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn every_file_is_written_back_with_nothing_lost() {
    for file in [BACKUP, CHARACTER, RULES] {
        assert!(tree(&Export::read(file).unwrap().write()) == tree(file));
    }
}

#[test]
fn the_stored_keys_hold_the_same_save_as_the_backup() {
    let tab = Tab::open(serde_json::from_str(STORED).unwrap(), 1);
    tab.assert_sound();
    assert_same(tab.save(), &read_backup(BACKUP));
}

#[test]
fn a_short_link_holds_the_same_character_as_the_file() {
    assert!(Export::read_with(LINK, &library()).unwrap() == Export::read(CHARACTER).unwrap());
}

#[test]
fn the_backup_has_its_journal_calendar_and_map() {
    let save = read_backup(BACKUP);
    let campaign = &save.campaign;
    assert_eq!(
        campaign.journal.notes[0].text,
        "The miller lies.\nAsk at the ford."
    );
    assert_eq!(campaign.journal.appointments[0].title, "The baron’s tax");
    assert_eq!(campaign.rules.calendar.date(campaign.time).year, 576);
    assert_eq!(campaign.region.domains[0].name, "Hommel");
    assert_eq!(campaign.characters[0].companions[0].next_tricks.len(), 1);
    assert!(campaign.fight.is_some() && !save.bin.is_empty() && !save.others.is_empty());
}
