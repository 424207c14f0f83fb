use crate::support::{IGOR, Table, library, packs, read_pack};
use six_twenties::campaign::commands::{Deed, Order, gear::Outfit, homebrew::Homebrew};
use six_twenties::content::library::{Library, Query};
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::{Entry, EntryKind, NoteKind};
use six_twenties::dice::prose::pieces;
use six_twenties::refusal::Cause;
use six_twenties::save::parcel::Parcel;
use six_twenties::stored::Stored;
use six_twenties::value::ToValue;
use std::rc::Rc;

fn everything() -> Library {
    Library { packs: [packs(), vec![read_pack("target/packs/srd.json")]].concat(), ..Library::default() }
}

fn names(library: &Library, text: &str) -> Vec<String> {
    library
        .search(&Query { text: text.into(), ..Query::default() })
        .iter()
        .map(|found| found.entry.name().english.clone())
        .collect()
}

#[test]
fn every_entry_of_both_packs_loads_and_every_roll_parses() {
    let library = everything();
    for pack in &library.packs {
        pack.check().unwrap();
        for monster in &pack.monsters {
            assert!(monster.hit_points.expression().unwrap().is_some(), "{}", monster.id);
            assert!(monster.in_lair.expression().unwrap().is_some(), "{}", monster.id);
            assert!(!monster.text.english.contains("]("), "{}", monster.id);
        }
    }
    let [.., classic, srd] = &library.packs[..] else { panic!() };
    let magic = classic.items.iter().filter(|item| item.magic).count();
    assert_eq!(
        [classic.classes.len(), classic.items.len() - magic, classic.spells.len(), classic.monsters.len(), magic],
        [7, 51, 106, 233, 164]
    );
    let notes = |kind| srd.notes.iter().filter(|note| note.kind == kind).count();
    assert_eq!(
        [srd.monsters.len(), srd.spells.len(), notes(NoteKind::Class), notes(NoteKind::Race)],
        [334, 319, 12, 9]
    );
    assert!(classic.licence.to_uppercase().contains("COPYRIGHT NOTICE") && srd.licence.contains("Creative Commons"));
}

#[test]
fn the_wight_is_chain_and_drains_with_no_damage() {
    let wight = library().monster("classic/wight").unwrap();
    let target = wight.target(&Default::default());
    assert_eq!((target.ac, target.critical_from, wight.level_bonus), (Some(15), 19, 3));
    assert!(wight.drains() && wight.attack(0, 0).unwrap().damage.is_none());
}

#[test]
fn search_ignores_case_accents_and_spaces() {
    let mut library = everything();
    assert_eq!(names(&library, "FÌREBALL")[..2], ["Fire Ball", "Fireball"]);
    assert_eq!(names(&library, " true  resurrection"), ["True Resurrection"]);
    assert_eq!(names(&library, "elmo")[0], "Helmet");
    let giants =
        library.search(&Query { text: "giant".into(), kind: Some(EntryKind::Monster), hit_dice: Some(8), level: None });
    assert!(giants.iter().any(|found| found.entry.id() == "classic/hill_giant"));
    assert!(giants.iter().all(|found| matches!(&found.entry, Entry::Monster(giant) if giant.hit_dice == 8)));
    library.switched_off = vec!["srd".into()];
    assert_eq!(names(&library, "fireball")[0], "Fire Ball");
    assert!(names(&library, "true resurrection").is_empty());
}

#[test]
fn dice_are_found_in_prose() {
    let rolls = |text| pieces(text).into_iter().filter(|piece| piece.1).map(|piece| piece.0).collect::<Vec<_>>();
    assert_eq!(rolls("7 (2d6 + 3) damage, 1d6 × 1,000gp or d% and 2d4."), ["2d6 + 3", "1d6 × 1,000", "d%", "2d4"]);
    assert_eq!(rolls("a 3rd sword12, 1d0 or 1d4 - or not"), ["1d4"]);
}

#[test]
fn homebrew_replaces_a_shipped_entry_until_it_is_removed() {
    let mut table = Table::with_party();
    let tougher = Monster { ac: 19, ..(*library().monster("classic/orc").unwrap()).clone() };
    table.play(Homebrew::Put(Entry::Monster(Rc::new(tougher))).command(), &[]);
    let brewed = table.0.save.library(&packs());
    assert_eq!((brewed.monster("classic/orc").unwrap().ac, brewed.offered().len()), (19, library().offered().len()));
    table.play(Homebrew::Remove("classic/orc".into()).command(), &[]);
    assert_eq!(table.0.save.library(&packs()).monster("classic/orc").unwrap().ac, 14);
}

const PACK: &str = r#"{"six-twenties": 1, "pack": {"id": "bog", "name": "Bog",
  "monsters": [{"id": "bog/hag", "hit_dice": 4, "name": "Hag", "attacks": [{"name": "Claw", "damage": "1d6"}]}],
  "items": [{"id": "bog/charm", "name": "Charm", "ac": 1}]}}"#;

#[test]
fn a_character_keeps_what_it_took_from_a_removed_pack() {
    let (mut table, Ok(Parcel::Pack(pack))) = (Table::with_party(), Parcel::read(PACK)) else { panic!() };
    table.play(Homebrew::AddPack { pack: pack.clone(), replace: false }.command(), &[]);
    table.play(Outfit::Take(pack.items[0].clone()).by(IGOR), &[]);
    table.play(Homebrew::RemovePack(0).command(), &[]);
    assert_eq!(table.character(IGOR).target(table.rules()).ac, Some(19));
}

#[test]
fn a_faulty_pack_is_refused_naming_the_entry_and_field() {
    for (good, bad, cause, path) in [
        (r#""hit_dice": 4"#, r#""hit_dice": "four""#, Cause::BadData, &["monsters", "Hag", "hit_dice"][..]),
        ("1d6", "1d", Cause::BadDice, &["Hag", "Claw", "damage"]),
        ("hit_dice", "hd", Cause::UnknownField, &["monsters", "Hag"]),
        (r#""ac": 1"#, r#""ac": 500"#, Cause::OutOfRange, &["Charm"]),
        ("bog/charm", "bog/hag", Cause::Twice, &[]),
    ] {
        let refusal = Parcel::read(&PACK.replace(good, bad)).unwrap_err();
        assert_eq!((refusal.cause, refusal.within), (cause, path.iter().map(ToValue::value).collect()), "{bad}");
    }
}

/// With `UPDATE_SCHEMA` set, this rewrites the file.
#[test]
fn the_documented_schema_is_the_one_that_is_read() {
    let schema = serde_json::to_string_pretty(&six_twenties::schema::pack_file()).unwrap() + "\n";
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        std::fs::write("docs/pack.schema.json", &schema).unwrap();
    }
    assert!(std::fs::read_to_string("docs/pack.schema.json").unwrap() == schema, "run with UPDATE_SCHEMA=1");
}
