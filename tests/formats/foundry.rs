//! Actors of Old-School Essentials for Foundry, in new and old shapes.

use crate::support::{library, seeded};
use proptest::prelude::*;
use serde_json::{Value, json};
use six_twenties::campaign::character::Character;
use six_twenties::campaign::encounter::Troop;
use six_twenties::campaign::stat::Stat;
use six_twenties::content::item::ItemKind;
use six_twenties::formats::foundry::{self, Actor, Being, Field, FoundryError, Remark};
use six_twenties::formats::paste::{Pasted, recognise};
use six_twenties::rules::coins::Coin;
use six_twenties::rules::house_rules::HouseRules;
use six_twenties::units::{Ability, SavingThrow, Words};
use strum::VariantArray;

const FIGHTER: &str = "character-fighter.json";
const MAGE: &str = "character-mage-italian.json";
const MONSTER: &str = "monster.json";
const SAVES: [&str; 5] = ["death", "wand", "paralysis", "breath", "spell"];

fn sample(name: &str) -> Value {
    let text = std::fs::read_to_string(format!("tests/fixtures/samples/foundry/{name}"));
    serde_json::from_str(&text.unwrap()).unwrap()
}

fn read(file: &Value) -> Result<Actor, FoundryError> {
    foundry::read(&file.to_string(), &library())
}

fn character(file: &Value) -> (Character, Vec<Remark>) {
    match read(file).unwrap() {
        Actor {
            being: Being::Character(character),
            remarks,
        } => (*character, remarks),
        other => panic!("{other:?}"),
    }
}

fn troop(file: &Value) -> Troop {
    match read(file).unwrap().being {
        Being::Monster(troop) => troop,
        other => panic!("{other:?}"),
    }
}

fn is_called(name: &Words, written: &Value) -> bool {
    *written == name.english || *written == name.italian
}

fn descending(character: &Character, stat: Stat) -> i64 {
    20 - character.stat(stat, &HouseRules::default())
}

/// The fighter, with only these items.
fn carrying(items: Value) -> (Character, Vec<Remark>) {
    let mut file = sample(FIGHTER);
    file["items"] = items;
    character(&file)
}

#[test]
fn the_sample_characters_have_their_figures() {
    for name in [FIGHTER, MAGE] {
        let (expected, (hero, _)) = (&sample("expected.json")[name], character(&sample(name)));
        assert_eq!(expected["name"], hero.name);
        assert!(is_called(&hero.class.name, &expected["class"]) && !hero.class.id.is_empty());
        assert_eq!(
            [&expected["level"], &expected["xp"]],
            [hero.level.0, hero.xp].map(Value::from).each_ref()
        );
        for (key, ability) in ["str", "int", "wis", "dex", "con", "cha"]
            .iter()
            .zip(Ability::VARIANTS)
        {
            assert_eq!(expected["scores"][key], hero.scores[*ability]);
        }
        let points = &hero.hit_points;
        assert_eq!(
            expected["hp"],
            json!({ "current": points.current, "max": points.full })
        );
        assert_eq!(
            expected["ac_descending"],
            descending(&hero, Stat::ArmourClass)
        );
        assert_eq!(expected["thac0"], descending(&hero, Stat::LevelBonus));
        for (key, save) in SAVES.iter().zip(SavingThrow::VARIANTS) {
            assert_eq!(
                expected["saves"][key],
                hero.stat(Stat::of_save(*save), &HouseRules::default())
            );
        }
        assert_eq!(expected["gold"], hero.purse.coins[Coin::Gold]);
        assert_eq!(
            expected["silver"].as_i64().unwrap_or(0),
            hero.purse.coins[Coin::Silver]
        );

        let (items, spells) = (
            expected["items"].as_array().unwrap(),
            expected["spells"].as_array().unwrap(),
        );
        let book = &hero.spellbook;
        assert_eq!(
            (hero.gear.len(), book.known.len()),
            (items.len(), spells.len())
        );
        for (gear, item) in hero.gear.iter().zip(items) {
            assert!(is_called(&gear.item.name, &item["name"]), "{item}");
            assert_eq!(item["quantity"], gear.count);
            assert!(
                item["equipped"].is_null() || item["equipped"] == gear.equipped,
                "{item}"
            );
            if item["type"] == "weapon" {
                assert_eq!(item["damage"], gear.item.damage.0);
                assert_eq!(item["bonus"], gear.item.bonus);
            }
        }
        for (known, spell) in book.known.iter().zip(spells) {
            let form = &known.forms()[0];
            assert!(is_called(&known.spell.name, &spell["name"]));
            assert_eq!(spell["level"], known.spell.level.0);
            assert_eq!(
                spell["memorised"],
                book.memorised
                    .iter()
                    .filter(|each| each.form == *form)
                    .count()
            );
            assert_eq!(spell["left"], book.ready(form));
        }
    }
}

#[test]
fn what_the_library_lacks_is_kept_and_listed() {
    let (fighter, remarks) = character(&sample(FIGHTER));
    let noted = |name: &str| Remark::Noted { name: name.into() };
    let garnet = Remark::WrittenItem {
        name: "Garnet".into(),
    };
    assert_eq!(remarks, [Remark::Containers, garnet, noted("Common")]);
    assert_eq!(fighter.notes, "Common\n\nOwes the ferryman 3 gp.");
    assert_eq!(fighter.overruled, []);
    assert_eq!(fighter.gear.last().unwrap().item.kind, ItemKind::Valuable);

    let (mage, remarks) = character(&sample(MAGE));
    let spell = Remark::WrittenSpell {
        name: "Nodo di fumo".into(),
    };
    assert_eq!(
        remarks,
        [
            spell,
            Remark::SavesKept,
            noted("Common"),
            noted("Ascoltare")
        ]
    );
    assert!(mage.notes.ends_with("Ascoltare (1d6 ≤ 1)"));
    assert!(mage.spellbook.slots.is_empty());
    assert_eq!(mage.pools()[0].slots[..2], [2, 1]);
}

#[test]
fn the_sample_monster_has_its_figures() {
    let (expected, troop) = (&sample("expected.json")[MONSTER], troop(&sample(MONSTER)));
    let monster = &troop.monster;
    let attacks = monster.routine(0).map(|attack| {
        json!({ "name": attack.name.english, "count": attack.count, "damage": attack.damage })
    });
    let found = json!({
        "name": monster.name.english, "xp": monster.xp, "ac_descending": 20 - monster.ac.0,
        "thac0": 20 - monster.level_bonus, "morale": monster.morale, "appearing": monster.appearing,
        "hit_dice": format!("{}+{}", monster.hit_dice, monster.plus), "treasure_type": monster.treasure.concat(),
        "attacks": Vec::from_iter(attacks),
    });
    for (key, value) in found.as_object().unwrap() {
        assert_eq!(expected[key], *value, "{key}");
    }
    assert_eq!(json!([expected["hp"]["max"]]), json!(troop.hit_points));
    assert_eq!(
        json!(SAVES.map(|key| &expected["saves"][key])),
        json!(monster.saves)
    );
    assert!(
        monster
            .text
            .english
            .contains("Deafening peal: Those nearby")
    );
}

#[test]
fn previews_have_their_figures() {
    for (name, expected) in [
        (
            FIGHTER,
            "level 3, xp 4620, hp 14, maximum 19, ac 17, gold 87",
        ),
        (MAGE, "level 3, xp 5310, hp 8, maximum 8, ac 14, gold 42"),
        (
            MONSTER,
            "number 1, ac 15, attacks 3, mean-damage 17/2, hp 14, morale 9, xp 75",
        ),
    ] {
        let figures = read(&sample(name)).unwrap().figures(&HouseRules::default());
        let shown = figures
            .iter()
            .map(|(name, value)| format!("{name} {value}"));
        assert_eq!(Vec::from_iter(shown).join(", "), expected);
    }
}

/// With `data` for `system`, numbers as text, and an armour's AC bare.
fn aged(value: &mut Value) {
    match value {
        Value::Number(number) => *value = number.to_string().into(),
        Value::Array(elements) => elements.iter_mut().for_each(aged),
        Value::Object(fields) => {
            fields.values_mut().for_each(aged);
            if let Some(mut system) = fields.remove("system") {
                if fields["type"] == "armor" {
                    system["ac"] = system["ac"]["value"].take();
                }
                fields.insert("data".into(), system);
            }
        }
        _ => {}
    }
}

#[test]
fn old_exports_read_the_same() {
    for name in [FIGHTER, MAGE, MONSTER] {
        let mut old = sample(name);
        aged(&mut old);
        let text = format!("\u{feff}{old:#}")
            .replace('\n', "\r\n")
            .replace("  ", "\u{a0} ");
        assert_eq!(recognise(&text), Ok(Pasted::Foundry));
        assert_eq!(
            foundry::read(&text, &library()),
            read(&sample(name)),
            "{name}"
        );
    }
}

#[test]
fn names_are_matched_as_people_write_them() {
    for (kind, name, in_library, count, bonus) in [
        ("weapon", "Longbow", "Long bow", 1, 0),
        ("weapon", "Battle Axe +2", "Battle axe", 1, 2),
        ("weapon", "Sword −1, cursed", "Sword -1, Cursed", 1, -1),
        ("weapon", "Lancia", "Spear", 1, 0),
        ("armor", "Leather Armor", "Leather armour", 1, 0),
        ("item", "Arrows (quiver of 20)", "Arrow", 20, 0),
        ("item", "Rations (iron, 7 days)", "Iron rations", 7, 0),
        ("item", "Torce", "Torch", 1, 0),
        ("container", "Large sack", "Sack (large)", 1, 0),
    ] {
        let (hero, _) = carrying(json!([{ "type": kind, "name": name, "system": {} }]));
        let gear = &hero.gear[0];
        let known = library().item(&gear.item.id).expect(name);
        assert_eq!(
            (&*known.name.english, gear.count, gear.item.bonus),
            (in_library, count, bonus)
        );
    }
}

#[test]
fn coins_go_to_the_purse_and_gold_rings_do_not() {
    let item = |name, count| json!({ "type": "item", "name": name, "system": { "quantity": { "value": count } } });
    let (hero, _) = carrying(json!([
        item("Gold Pieces (gp)", "1,200"),
        item("Monete d’oro", "5"),
        item("MR", "9"),
        item("GP (Bank)", "300"),
        item("Gold ring", "1"),
    ]));
    let purse = &hero.purse;
    assert_eq!(
        (
            purse.coins[Coin::Gold],
            purse.coins[Coin::Copper],
            purse.banked.0
        ),
        (1_205, 9, 300)
    );
    assert_eq!(hero.gear.len(), 1);
}

#[test]
fn a_world_with_ascending_ac_gives_the_same_armour() {
    let worn = |name, kind, aac| {
        let system = json!({ "equipped": true, "type": kind, "ac": { "value": 9 }, "aac": { "value": aac } });
        json!({ "type": "armor", "name": name, "system": system })
    };
    let (hero, _) = carrying(json!([
        worn("Plate mail +1", "heavy", 17),
        worn("Buckler", "shield", 1),
        worn("Furs", "light", 11),
    ]));
    assert_eq!(descending(&hero, Stat::ArmourClass), 0);
    assert_eq!((hero.overruled.len(), hero.worn().count()), (0, 2));
}

#[test]
fn an_unknown_class_keeps_its_figures_and_spells() {
    let mut file = sample(MAGE);
    file["system"]["details"]["class"] = "Strega".into();
    file["system"]["details"]["notes"] =
        "<p>1 < 2 &amp; pi&ugrave;<br>@UUID[Item.x]{Sonno} [[/r 1d6]]</p>".into();
    file["system"]["hp"]["value"] = (-2).into();
    let (witch, remarks) = character(&file);
    assert_eq!(
        remarks[0],
        Remark::WrittenClass {
            name: "Strega".into()
        }
    );
    assert!(
        matches!(&remarks[1], Remark::Unusable { field: Field::HitPoints, text, .. } if text == "-2")
    );
    assert_eq!(
        (witch.class.hit_die.sides(), &witch.pools()[0].slots),
        (4, &vec![2, 1])
    );
    assert_eq!(witch.stat(Stat::Breath, &HouseRules::default()), 16);
    assert!(witch.notes.contains("1 < 2 & più\nSonno 1d6"));
}

#[test]
fn a_monster_takes_its_powers_from_a_namesake_and_its_routines_from_the_colours() {
    let mut file = sample(MONSTER);
    file["name"] = "Ghoul".into();
    file["items"][1]["system"]["pattern"] = "green".into();
    for (written, hit_dice) in [
        ("2*", (2, 0)),
        ("1d8-1", (1, -1)),
        ("1d4", (0, 0)),
        ("½", (0, 0)),
    ] {
        file["system"]["hp"]["hd"] = written.into();
        let ghoul = troop(&file).monster;
        assert_eq!((ghoul.hit_dice, ghoul.plus), hit_dice);
        assert_eq!(
            (ghoul.routines(), ghoul.attacks[0].effects.len()),
            (vec![0, 1], 1)
        );
    }
}

#[test]
fn other_files_are_refused_for_what_they_are() {
    let other = json!({ "type": "character", "system": {}, "_stats": { "systemId": "dnd5e" } });
    assert_eq!(
        read(&other),
        Err(FoundryError::OtherSystem {
            system: "dnd5e".into()
        })
    );
    let mut file = sample(FIGHTER);
    assert_eq!(read(&file["items"][0]), Err(FoundryError::NotAnActor));
    assert_eq!(
        foundry::read(&file.to_string()[..900], &library()),
        Err(FoundryError::Broken)
    );
    file["items"] = json!(vec![0; foundry::MOST_ITEMS + 1]);
    assert_eq!(read(&file), Err(FoundryError::TooManyItems));
    assert_eq!(
        read(&json!("x".repeat(5_000_000))),
        Err(FoundryError::TooLarge)
    );
}

fn leaves<'a>(value: &'a mut Value, found: &mut Vec<&'a mut Value>) {
    match value {
        Value::Array(elements) => elements.iter_mut().for_each(|each| leaves(each, found)),
        Value::Object(fields) => fields.values_mut().for_each(|each| leaves(each, found)),
        leaf => found.push(leaf),
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_spoilt_actor_is_read_or_refused(
        name in prop::sample::select(&[FIGHTER, MAGE, MONSTER]),
        changes in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![
            any::<i64>().prop_map(Value::from),
            r"\PC{0,6}|[-<>&#;@\[\]{}/(+d19é]{0,9}".prop_map(Value::from),
            Just(Value::Null),
            Just(json!([{}])),
        ]), 1..60),
    ) {
        let (mut file, mut found) = (sample(name), Vec::new());
        leaves(&mut file, &mut found);
        for (place, value) in changes {
            **place.get_mut(&mut found) = value;
        }
        prop_assert_ne!(read(&file), Err(FoundryError::Broken));
    }
}
