//! Format 1's one log, of tags with lists of values.

use super::{BACKUP, PLAYED, played};
use crate::browser::read_backup;
use crate::samples::lines;
use serde_json::Value;
use six_twenties::campaign::bin::Thing;
use six_twenties::campaign::log::entry::LogEntry;
use six_twenties::campaign::log::event::{Event, EventKind, Figure, Purpose, Trial};
use six_twenties::campaign::save::Save;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::pack::EntryKind;
use six_twenties::rules::coins::Coin;
use six_twenties::rules::critical::Armour;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::hit_points::Hardship;
use six_twenties::rules::skills::Skill;
use six_twenties::rules::training::Way;
use six_twenties::rules::wilderness::Terrain;
use six_twenties::units::{Ability, ArmourClass, Copper, Gold, Id, SavingThrow, Span, Words, json};

/// The entry of any campaign, in the bin too, with that campaign's id.
fn entry(save: &Save, step: u64) -> (Id, &LogEntry) {
    let binned = save.bin.iter().filter_map(|binned| match &binned.thing {
        Thing::Campaign(campaign) => Some(&**campaign),
        _ => None,
    });
    let mut entries = save
        .campaigns()
        .chain(binned)
        .flat_map(|campaign| campaign.log.entries().map(|entry| (campaign.id, &**entry)));
    entries.find(|(_, entry)| entry.step == step).unwrap()
}

/// The numbers and texts in a value, whatever holds them.
fn leaves(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(leaves).collect(),
        Value::Object(fields) => fields.values().flat_map(leaves).collect(),
        _ => vec![value],
    }
}

/// Whether a value of format 1 says the same as this one.
fn says(then: &Value, now: &Value) -> bool {
    let (text, number) = (then.as_str().unwrap_or_default(), now.as_i64());
    let choice = text.split_once('/').map(|(_, choice)| choice);
    then == now || (then.is_number() && now.as_str() == Some(&then.to_string())) || choice.is_some_and(|choice| now == choice)
        // A hex or a hit die, which were texts.
        || choice.unwrap_or(text).parse().is_ok_and(|then| number == Some(then))
        || then.as_i64().is_some_and(|days| number == Some(Span::days(days).0))
}

#[test]
fn every_line_is_kept_with_its_values() {
    for backup in [BACKUP, PLAYED] {
        let (save, then) = (
            read_backup(backup),
            serde_json::from_str::<Value>(backup).unwrap(),
        );
        let pages = then["save"]["log"]["pages"].as_array().unwrap();
        for then in pages.iter().flat_map(|page| page.as_array().unwrap()) {
            let (campaign, now) = entry(&save, then["step"].as_u64().unwrap());
            let events = then["events"].as_array().unwrap();
            assert_eq!(then["campaign"], campaign.0);
            assert_eq!(
                (now.undone, now.lines.len()),
                (then["undone"] == true, events.len())
            );
            for (line, then) in now.lines.iter().zip(events) {
                assert_eq!(line.time.0, then["time"].as_i64().unwrap_or(0));
                assert_eq!(
                    line.who.name,
                    serde_json::from_value(then["who"].clone()).unwrap_or_default()
                );
                let now = serde_json::to_value(&line.event).unwrap();
                // What was changed, and a plain check, are now told by the variant.
                let is_a_tag = |value: &Value| {
                    value == "purpose/check"
                        || (then["what"] == "changed" && *value == then["values"][0]["term"])
                };
                for value in leaves(&then["values"])
                    .into_iter()
                    .filter(|value| !value.is_null() && !is_a_tag(value))
                {
                    assert!(
                        leaves(&now).iter().any(|now| says(value, now)),
                        "{then} is now {now}"
                    );
                }
                assert!(
                    backup == BACKUP || line.event.kind() != EventKind::Other,
                    "{then}"
                );
            }
        }
    }
}

#[test]
fn each_value_is_in_its_field() {
    use Event::*;
    let changed = |figure, from, to| Changed { figure, from, to };
    let (save, sword) = (played(), Words::new("Sword +1", "Spada +1"));
    for (step, place, event) in [
        (
            3,
            0,
            Rolled {
                purpose: Purpose::Free,
                notation: "4d6kh3".into(),
                total: 10,
                kept: vec![2, 6, 2],
                dropped: vec![1],
            },
        ),
        (
            4,
            1,
            TestPassed {
                total: 20,
                comparison: json::read(r#"">=""#).unwrap(),
                target: 15,
            },
        ),
        (
            19,
            0,
            ClassRenamed {
                from: "".into(),
                to: "Ranger".into(),
            },
        ),
        (20, 0, changed(Figure::Level, 1, 2)),
        (21, 0, changed(Figure::Xp, 0, 2300)),
        (
            22,
            0,
            HitDieChanged {
                from: json::read("8").unwrap(),
                to: json::read("10").unwrap(),
            },
        ),
        (23, 0, changed(Figure::FullHitPoints, 8, 14)),
        (23, 1, changed(Figure::CurrentHitPoints, 8, 14)),
        (
            25,
            0,
            ArmourChanged {
                from: Armour::None,
                to: Armour::Chain,
            },
        ),
        (
            26,
            0,
            ArmourClassChanged {
                from: ArmourClass(11),
                to: ArmourClass(16),
            },
        ),
        (27, 0, changed(Figure::Score(Ability::Strength), 10, 15)),
        (28, 0, changed(Figure::Stat(Stat::Breath), 15, 13)),
        (29, 0, changed(Figure::Coins(Coin::Gold), 0, 2)),
        (102, 0, changed(Figure::HitPoints, 8, 30)),
        (
            148,
            0,
            Renamed {
                from: "Igor".into(),
                to: "Igor the Bold".into(),
            },
        ),
        (
            33,
            1,
            Passed {
                trial: Trial::Talent(json::read(r#""percezione""#).unwrap()),
                total: 20,
                target: 12,
            },
        ),
        (
            37,
            1,
            FellShort {
                trial: Trial::Ability(Ability::Strength),
                total: 14,
                target: 15,
            },
        ),
        (
            41,
            1,
            Scored {
                trial: Trial::Plain,
                total: 13,
            },
        ),
        (
            42,
            1,
            Passed {
                trial: Trial::Skill(Skill::OpenLocks),
                total: 73,
                target: 47,
            },
        ),
        (
            45,
            1,
            FailedSave {
                save: SavingThrow::Wands.into(),
                total: 3,
                needed: 13,
            },
        ),
        (
            57,
            0,
            Sold {
                item: Words::new("Dagger", "Pugnale"),
                count: 1,
                price: Copper(150),
            },
        ),
        (
            62,
            0,
            Banked {
                carried: Gold(0),
                at_home: Gold(4600),
            },
        ),
        (63, 0, Overruled),
        (
            65,
            0,
            Damaged {
                amount: 13,
                left: 8,
            },
        ),
        (67, 1, Lasts { span: Span::HOUR }),
        (74, 3, PointsLeft { left: 0, pool: 2 }),
        (
            80,
            1,
            Hit {
                weapon: sword,
                reaches: ArmourClass(30),
            },
        ),
        (
            84,
            0,
            Brewed {
                kind: EntryKind::Monster,
                name: "Mire Lurker".into(),
            },
        ),
        (
            101,
            4,
            Drained {
                points: 10,
                total: 10,
                maximum: 19,
            },
        ),
        (
            115,
            0,
            Healed {
                amount: 3,
                current: 21,
            },
        ),
        (
            130,
            9,
            Wasted {
                name: Default::default(),
                lost: 2,
                hardship: Hardship::Disease,
                maximum: 11,
            },
        ),
        (
            151,
            0,
            Paid {
                fee: Gold(500),
                way: Way::Alone,
                length: Span::days(5),
            },
        ),
        (
            156,
            1,
            Improved {
                total: 23,
                base: 21,
            },
        ),
        (
            165,
            0,
            Teaches {
                companion: "Fang".into(),
                trick: Words::new("Fetch", "Riporta"),
                length: Span::days(14),
            },
        ),
        (
            169,
            3,
            Feeds {
                cost: Gold(156),
                companion: "Fang".into(),
            },
        ),
        (
            181,
            0,
            StockedRegion {
                hexes: 19,
                lairs: 32,
            },
        ),
        (
            185,
            0,
            LairPlaced {
                monster: "Ogre".into(),
                hex: HexNumber::new(3, 3),
            },
        ),
        (
            199,
            0,
            Travels {
                hex: HexNumber::new(2, 1),
                terrain: Terrain::Clear,
                to_go: 2,
            },
        ),
        (
            203,
            3,
            Eats {
                rations: 1,
                left: 6,
            },
        ),
    ] {
        assert_eq!(entry(&save, step).1.lines[place].event, event);
    }
}

#[test]
fn a_renamed_characters_lines_all_carry_his_id() {
    let save = played();
    let lines = lines(&save.campaign);
    for name in ["Igor", "Igor the Bold", "Igor the Bold, Berta, Lince"] {
        assert!(lines.iter().any(|line| line.who.name.english == name));
    }
    for line in lines {
        assert_eq!(
            line.who.characters.contains(&Id(1)),
            line.who.name.english.starts_with("Igor"),
            "{line:?}"
        );
    }
}

#[test]
fn the_deleted_campaigns_log_is_in_the_bin() {
    let save = played();
    let Thing::Campaign(deleted) = &save.bin.last().unwrap().thing else {
        panic!("not a campaign")
    };
    let entries =
        [&save.campaign, &save.others[0], deleted].map(|campaign| campaign.log.entries().count());
    assert_eq!((deleted.id, entries), (Id(3), [212, 5, 4]));
}

#[test]
fn a_line_that_fits_no_event_keeps_its_words() {
    let save = read_backup(&PLAYED.replace(r#""what":"marches""#, r#""what":"dances""#));
    let event = Event::Other {
        what: "dances".into(),
        details: vec!["3".into()],
    };
    assert_eq!(entry(&save, 55).1.lines[0].event, event);
}
