//! The shipped packs, and the library that they make with homebrew.

use crate::support::{Party, Table, library, packs};
use six_twenties::content::library::Library;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, EntryKind};
use six_twenties::content::search::Query;
use six_twenties::dice::prose::pieces;
use six_twenties::engine::Command;
use six_twenties::formats::envelope::ImportError;
use six_twenties::formats::export::Export;
use six_twenties::units::{ArmourClass, Fault, Invalid, Shape, Words, json};
use std::sync::Arc;

fn names(library: &Library, text: &str) -> Vec<String> {
    library
        .search(&Query {
            text: text.into(),
            ..Query::default()
        })
        .iter()
        .map(|found| found.entry.name().english.clone())
        .collect()
}

#[test]
fn every_entry_of_every_pack_loads_and_every_roll_parses() {
    let library = library();
    for pack in &library.shipped {
        json::check(&**pack).unwrap();
        for monster in &pack.monsters {
            assert!(
                monster.hit_points.expression().unwrap().is_some(),
                "{}",
                monster.id
            );
            assert!(
                monster.in_lair.expression().unwrap().is_some(),
                "{}",
                monster.id
            );
            assert!(!monster.text.english.contains("]("), "{}", monster.id);
        }
    }
    let [.., classic, _, _, srd] = &library.shipped[..] else {
        panic!()
    };
    let magic = classic.items.iter().filter(|item| item.magic).count();
    assert_eq!(
        [
            classic.classes.len(),
            classic.items.len() - magic,
            classic.spells.len(),
            classic.monsters.len(),
            magic
        ],
        [7, 51, 106, 233, 164]
    );

    assert_eq!(
        [
            srd.monsters.len(),
            srd.spells.len(),
            srd.classes.len(),
            srd.races.len()
        ],
        [334, 319, 12, 9]
    );
    assert!(
        classic.licence.to_uppercase().contains("COPYRIGHT NOTICE")
            && srd.licence.contains("Creative Commons")
    );
}

#[test]
fn the_wight_is_chain_and_drains_with_no_damage() {
    let wight = library().monster("classic/wight").unwrap();
    let target = wight.target(&Default::default());
    assert_eq!(
        (target.ac, target.critical_from, wight.level_bonus),
        (Some(ArmourClass(15)), 19, 3)
    );
    assert!(wight.drains() && wight.attack(&wight.attacks[0], 0).unwrap().damage.is_none());
}

#[test]
fn search_ignores_case_accents_and_spaces() {
    let mut library = library();
    let fireballs = names(&library, "FÌREBALL");
    assert_eq!(fireballs[0], "Fire Ball");
    assert!(fireballs.contains(&"Fireball".into()));
    assert_eq!(
        names(&library, " true  resurrection"),
        ["True Resurrection"]
    );
    assert_eq!(names(&library, "elmo")[0], "Helmet");
    let giants = library.search(&Query {
        text: "giant".into(),
        kind: Some(EntryKind::Monster),
        hit_dice: Some(8),
        spell_level: None,
    });
    assert!(
        giants
            .iter()
            .any(|found| found.entry.id() == "classic/hill_giant")
    );
    assert!(
        giants
            .iter()
            .all(|found| matches!(&found.entry, Entry::Monster(giant) if giant.hit_dice == 8))
    );
    library.switched_off = vec!["srd".into()];
    assert_eq!(names(&library, "fireball")[0], "Fire Ball");
    assert!(names(&library, "true resurrection").is_empty());
}

#[test]
fn dice_are_found_in_prose() {
    let rolls = |text| {
        pieces(text)
            .into_iter()
            .filter(|piece| piece.1)
            .map(|piece| piece.0)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        rolls("7 (2d6 + 3) damage, 1d6 × 1,000gp or d% and 2d4."),
        ["2d6 + 3", "1d6 × 1,000", "d%", "2d4"]
    );
    assert_eq!(rolls("a 3rd sword12, 1d0 or 1d4 - or not"), ["1d4"]);
}

#[test]
fn homebrew_replaces_a_shipped_entry_until_it_is_removed() {
    let mut table = Table::default();
    let tougher = Monster {
        ac: ArmourClass(19),
        ..(*library().monster("classic/orc").unwrap()).clone()
    };
    table.play(
        Command::PutEntry {
            entry: Entry::Monster(Arc::new(tougher)),
        },
        &[],
    );
    let brewed = table.save().library(&packs());
    assert_eq!(
        (
            brewed.monster("classic/orc").unwrap().ac,
            brewed.offered().len()
        ),
        (ArmourClass(19), library().offered().len())
    );
    table.play(
        Command::RemoveEntry {
            entry: "classic/orc".into(),
        },
        &[],
    );
    assert_eq!(
        table
            .save()
            .library(&packs())
            .monster("classic/orc")
            .unwrap()
            .ac,
        ArmourClass(14)
    );
}

const PACK: &str = r#"{"six-twenties": 2, "pack": {"id": "bog", "name": "Bog",
  "monsters": [{"id": "bog/hag", "hit_dice": 4, "name": "Hag", "attacks": [{"name": "Claw", "damage": "1d6"}]}],
  "items": [{"id": "bog/charm", "name": "Charm", "ac": 1}]}}"#;

#[test]
fn a_character_keeps_what_it_took_from_a_removed_pack() {
    let (mut table, Party { igor, .. }) = Table::with_party();
    let Ok(Export::Pack(pack)) = Export::read(PACK) else {
        panic!("it is a pack")
    };
    table.play(
        Command::ImportPack {
            pack: pack.clone(),
            replace: false,
        },
        &[],
    );
    table.play(
        Command::Take {
            who: igor,
            item: pack.items[0].clone(),
        },
        &[],
    );
    table.play(
        Command::RemovePack {
            pack: pack.id.clone(),
        },
        &[],
    );
    assert_eq!(
        table.character(igor).armour_class(table.rules()),
        ArmourClass(19)
    );
}

#[test]
fn a_faulty_pack_is_refused_naming_the_entry_and_field() {
    for (good, bad, fault, path) in [
        (
            r#""hit_dice": 4"#,
            r#""hit_dice": "four""#,
            Fault::WrongShape {
                wanted: Shape::Number,
            },
            &["monsters", "Hag", "hit_dice"][..],
        ),
        (
            "1d6",
            "1d",
            Fault::BadDice { text: "1d".into() },
            &["monsters", "Hag", "attacks", "Claw", "damage"],
        ),
        (
            "hit_dice",
            "hd",
            Fault::UnknownField { name: "hd".into() },
            &["monsters", "Hag"],
        ),
        (
            r#""ac": 1"#,
            r#""ac": 500"#,
            Fault::TooHigh { most: 99 },
            &["items", "Charm", "ac"],
        ),
        (
            "bog/charm",
            "bog/hag",
            Fault::Repeated {
                name: "bog/hag".into(),
            },
            &["pack"],
        ),
    ] {
        let path = path.iter().copied().map(Words::from).collect();
        assert_eq!(
            Export::read(&PACK.replace(good, bad)),
            Err(ImportError::Invalid(Invalid { path, fault }))
        );
    }
}

#[test]
fn plurals_and_numbers_are_understood() {
    assert_eq!(
        library().read_muster("1d6 wights"),
        (Some("1d6".into()), "wight".into())
    );
    assert_eq!(
        library().read_muster("Dire wolves"),
        (None, "direwolf".into())
    );
}

#[test]
fn monsters_are_mustered_by_their_italian_plurals() {
    for (typed, name) in [
        ("3 orchi", "orco"),
        ("1d6 scheletri", "scheletro"),
        ("2 arpie", "arpia"),
    ] {
        assert_eq!(library().read_muster(typed).1, name);
    }
}

#[test]
fn search_takes_words_in_any_order_and_puts_the_campaigns_game_first() {
    let library = library();
    let cures = names(&library, "cure wounds");
    assert_eq!(
        cures[..3],
        ["Cure Light Wounds", "Cure Serious Wounds", "Cure Wounds"]
    );
    assert_eq!(names(&library, "dragon red")[0], "Red Dragon");
}
