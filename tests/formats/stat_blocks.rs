//! Monsters as modules print them.

use crate::support::{Table, library, seeded};
use proptest::prelude::*;
use serde_json::Value;
use six_twenties::content::monster::Monster;
use six_twenties::content::pack::Entry;
use six_twenties::engine::Command;
use six_twenties::formats::paste::{Pasted, recognise};
use six_twenties::formats::stat_blocks::{
    self, BlockError, Derived, MOST_CHARACTERS, StatBlock, Style,
};
use six_twenties::rules::critical::Armour;
use six_twenties::rules::monsters::MonsterKind;
use six_twenties::units::json;

fn read(text: &str) -> Result<Vec<StatBlock>, BlockError> {
    stat_blocks::read(text, None, &library())
}

fn one(text: &str) -> StatBlock {
    let mut all = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(all.len(), 1, "{text}");
    all.remove(0)
}

fn samples() -> Vec<Value> {
    serde_json::from_str(include_str!("../fixtures/samples/stat-blocks.json")).unwrap()
}

fn texts() -> Vec<String> {
    let text = |sample: &Value| sample["text"].as_str().unwrap().to_string();
    samples().iter().map(text).collect()
}

fn figure(block: &StatBlock, name: &str) -> Option<String> {
    let mut figures = block.figures().into_iter();
    figures
        .find(|each| each.0 == name)
        .map(|each| each.1.to_string())
}

fn routines(monster: &Monster) -> String {
    let routine = |number| {
        let attacks = monster.routine(number);
        let each = attacks.map(|it| format!("{} {} {}", it.count, it.name.english, it.damage.0));
        Vec::from_iter(each).join(", ")
    };
    let all = Vec::from_iter(monster.routines().into_iter().map(routine)).join(" or ");
    Vec::from_iter(all.split_whitespace()).join(" ")
}

fn summary(block: &StatBlock) -> String {
    let (troop, monster) = (&block.troop, &block.troop.monster);
    format!(
        "{} {}; AC {}; HD {}{:+}; {:?}; {}",
        troop.number.0,
        monster.name.english,
        20 - monster.ac.0,
        monster.hit_dice,
        monster.plus,
        troop.hit_points,
        routines(monster)
    )
}

fn listed(value: &Value) -> Vec<i64> {
    let several = value.as_array().into_iter().flatten();
    several.chain([value]).filter_map(Value::as_i64).collect()
}

#[test]
fn every_sample_is_read() {
    for sample in samples() {
        let (text, expected) = (sample["text"].as_str().unwrap(), &sample["expect"]);
        assert!(stat_blocks::looks_like(text), "{text}");
        let block = one(text);
        let (troop, monster) = (&block.troop, &block.troop.monster);
        assert_eq!(monster.name.english, expected["name"], "{text}");
        let count = expected.get("count").map_or("1".into(), Value::to_string);
        assert_eq!(troop.number.0, count.trim_matches('"'), "{text}");
        assert_eq!(20 - monster.ac.0, expected["ac_descending"], "{text}");
        assert_eq!(troop.hit_points, listed(&expected["hp"]), "{text}");
        for name in ["morale", "xp"] {
            let first = listed(&expected[name]).first().map(i64::to_string);
            assert_eq!(figure(&block, name), first, "{text}");
        }

        let dice = expected["hit_dice"].as_str().unwrap().replace('–', "-");
        let bare =
            dice.trim_matches(|sign: char| sign.is_ascii_alphabetic() || " *".contains(sign));
        let wanted = if ["1/2", "½", "1d4"].contains(&bare) {
            "0"
        } else {
            bare
        };
        let found = format!("{}{:+}", monster.hit_dice, monster.plus);
        assert_eq!(found.trim_end_matches("+0"), wanted, "{text}");
        assert_eq!(
            monster.specials as usize,
            dice.matches('*').count(),
            "{text}"
        );

        let attacks = expected["attacks"].as_array().unwrap();
        assert_eq!(monster.attacks.len(), attacks.len(), "{text}");
        for (attack, wanted) in monster.attacks.iter().zip(attacks) {
            let is_derived = block.derived.contains(&Derived::Damage);
            let damage = if is_derived { "" } else { &attack.damage.0 };
            assert_eq!(
                attack.name.english,
                wanted["name"].as_str().unwrap_or(""),
                "{text}"
            );
            assert_eq!(attack.count, wanted["count"], "{text}");
            assert_eq!(damage, wanted["damage"].as_str().unwrap_or(""), "{text}");
        }
    }
}

#[test]
fn samples_read_together_as_they_do_apart() {
    let texts = texts();
    let apart = Vec::from_iter(texts.iter().map(|text| one(text)));
    for (step, gap) in [
        (1, "\n"),
        (2, "\r\n\r\n"),
        (3, "\n"),
        (7, "\n"),
        (11, "\n"),
        (28, "\n"),
    ] {
        let order = Vec::from_iter((0..texts.len()).map(|place| place * step % texts.len()));
        let text = Vec::from_iter(order.iter().map(|place| texts[*place].as_str())).join(gap);
        let together = read(&text).unwrap();
        for (block, place) in together.iter().zip(&order) {
            assert_eq!(summary(block), summary(&apart[*place]));
            assert_eq!(block.notes, apart[*place].notes);
        }
        assert_eq!(together.len(), texts.len());
    }
}

#[test]
fn other_ways_of_printing() {
    let cases = [
        (
            "Wolf: AC 2, HD 2+2, #AT 1 (bite, 8+), Dmg 1d6, ML 0",
            "1 Wolf; AC 7; HD 2+2; []; 1 bite 1d6",
        ),
        (
            "Hydra: AC 5 [14], HD 5 to 12, Att 5 to 12 × bite (1d10)",
            "1 Hydra; AC 5; HD 5+0; []; 5 bite 1d10",
        ),
        (
            "OGRE\nFREQUENCY: Common\nARMOR CLASS: 5\nHIT DICE: 4 + 1\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 1-10 or by weapon",
            "1 OGRE; AC 5; HD 4+1; []; 1 1d10",
        ),
        (
            "\u{feff}**Orcs (3):** **AC**\u{a0}6, **HD** 1, **hp** 4, 5 and 6, **D** 1–8",
            "3 Orcs; AC 6; HD 1+0; [4, 5, 6]; 1 1d8",
        ),
        (
            "goblin ac 6 hd 1-1 hp 3 dmg d6",
            "1 goblin; AC 6; HD 1-1; [3]; 1 d6",
        ),
        (
            "Wolf — AC7 HD2+2 #AT 1 D 2-5 ML 8",
            "1 Wolf; AC 7; HD 2+2; []; 1 1d4+1",
        ),
        (
            "Four bats: D 1; hp 1, 2, 1, 1; AC 6",
            "4 bats; AC 6; HD 0+0; [1, 2, 1, 1]; 1 1",
        ),
        (
            "Bear: AC 6 (AC 8 asleep), HD 4 (hp 20), #AT 3, D 1-3/1-3/1-6",
            "1 Bear; AC 6; HD 4+0; [20]; 2 1d3, 1 1d6",
        ),
        (
            "Crab x2: AC 2; HD 3; #AT 3 (claw/claw/bite); D 1-4 (x2)/2-12",
            "2 Crab; AC 2; HD 3+0; []; 2 claw 1d4, 1 bite 2d6",
        ),
        (
            "Wasp: AC 15, HD 2, #At 1 bite or 1 sting, Dam 1d6/1d4",
            "1 Wasp; AC 5; HD 2+0; []; 1 bite 1d6 or 1 sting 1d4",
        ),
        (
            "Drake: AC 2, HD 6, Att 2 claws/1 bite or breath, D 1d4/1d4/2d8",
            "1 Drake; AC 2; HD 6+0; []; 2 claws 1d4, 1 bite 2d8 or 1 breath",
        ),
        (
            "Cat: HD 3; AC 6 [13]; Atk 2 claws (1d3) and bite (1d6+1)",
            "1 Cat; AC 6; HD 3+0; []; 2 claws 1d3, 1 bite 1d6+1",
        ),
        (
            "Sir Odo, Fighter 5: AC 2, hp 30, #AT 3/2, D 1d8+2 (long sword)",
            "1 Sir Odo; AC 2; HD 5+0; [30]; 1 long sword 1d8+2",
        ),
        (
            "Slug\nIt is slow, and it smells of the sea.\nArmor Class: 8\nHit Dice: 2\nNo. of Attacks: 1 bite\nDamage: 1d6\nSave As: Fighter: 2",
            "1 Slug; AC 8; HD 2+0; []; 1 bite 1d6",
        ),
        (
            "2d4 Ratti\nClasse Armatura: 7\nDadi Vita: 1/2\nAttacchi: 1 morso\nFerite: 1-3 + veleno",
            "2d4 Ratti; AC 7; HD 0+0; []; 1 morso 1d3",
        ),
        (
            "The door is stuck. Zombies (2) (AC 8, 2 HD, 9 hp each, D 1-8) wait. The belly is AC 9.",
            "2 Zombies; AC 8; HD 2+0; [9]; 1 1d8",
        ),
    ];
    let found = cases.map(|(text, _)| summary(&one(text)));
    assert_eq!(found, cases.map(|(_, expected)| expected));
}

#[test]
fn damage_is_told_from_the_other_numbers_of_an_attack() {
    let cases = [
        ("#AT 5-12, D 1-10", "5 1d10"),
        ("Att 1d4 × tentacle (1d6)", "1 tentacle 1d6"),
        ("Att 1 × 2-handed sword (1d10)", "1 2-handed sword 1d10"),
        ("Att 1 × bow (50/100/150, 1d6)", "1 bow 1d6"),
        ("#AT 3, D 2 x 1d4, 1d10", "2 1d4, 1 1d10"),
        ("#AT 3, D 2×1-4/1-10", "2 1d4, 1 1d10"),
        ("Att Bite (+2, 1d6)", "1 Bite 1d6"),
        ("Att touch (paralysis, 1d6 turns)", "1 touch"),
        ("Dam 1d8 + 2 longsword", "1 longsword 1d8+2"),
        ("D 1d6 + 2 plus poison", "1 1d6+2"),
        ("Att bite 1d6 + 2 plus poison", "1 bite 1d6+2"),
        ("D 1d6 + 2 levels", "1 1d6"),
    ];
    let monster = |text| one(&format!("Thing: AC 5, HD 8, {text}")).troop.monster;
    let found = cases.map(|(text, _)| routines(&monster(text)));
    assert_eq!(found, cases.map(|(_, expected)| expected));
    assert!(monster("D 1d6 + 2 plus poison").attacks[0].effects[0].kills);
}

#[test]
fn numbers_and_hit_points_are_told_from_their_neighbours() {
    let cases = [
        (
            "Ogre: AC 5, HD 4+1, hp 19, 2 attacks, D 1-10",
            "1 Ogre; AC 5; HD 4+1; [19]; 2 1d10",
        ),
        (
            "Demon: AC 0, HD 8, hp 40, 50% magic resistance",
            "1 Demon; AC 0; HD 8+0; [40]; 1 1d6",
        ),
        (
            "Orcs (6): AC 6, HD 1, hp 8, 2x6, 3x4",
            "6 Orcs; AC 6; HD 1+0; [8, 6, 6, 4, 4, 4]; 1 1d6",
        ),
        (
            "Orcs (3): AC 6, HD 1, hp 6x3",
            "3 Orcs; AC 6; HD 1+0; [6, 6, 6]; 1 1d6",
        ),
        (
            "3 Skeletons: AC 13, HD 1, #At 1, Dam 1d6, Ml 12\nHP 7 ☐☐\nHP 5 ☐☐\nHP 3 ☐☐",
            "3 Skeletons; AC 7; HD 1+0; [7, 5, 3]; 1 1d6",
        ),
        (
            "There are 6 kobolds here (AC 7, HD 1/2, hp 3 each, #AT 1, D 1-4, Save NM, ML 6).",
            "6 kobolds; AC 7; HD 0+0; [3]; 1 1d4",
        ),
    ];
    let found = cases.map(|(text, _)| summary(&one(text)));
    assert_eq!(found, cases.map(|(_, expected)| expected));
}

#[test]
fn tables_are_read_or_refused() {
    let wiki = "Goblin\n| Armour Class | 6 [13] |\n|---|---|\n| Hit Dice | 1-1 (3hp) |\n| Attacks | 1 × weapon (1d6) |";
    assert_eq!(recognise(wiki), Ok(Pasted::StatBlocks));
    assert_eq!(
        summary(&one(wiki)),
        "1 Goblin; AC 6; HD 1-1; [3]; 1 weapon 1d6"
    );

    let roster = "| Monster | AC | HD | Att | Dmg | ML |\n|---|---|---|---|---|---|\n| Orc | 6 | 1 | 1 | 1d6 | 8 |\n| Ogre | 5 | 4+1 | 1 | 1d10 | 10 |";
    for text in [roster.to_string(), roster.replace('|', "\t")] {
        assert_eq!(recognise(&text), Ok(Pasted::StatBlocks));
        assert_eq!(
            Vec::from_iter(read(&text).unwrap().iter().map(summary)),
            [
                "1 Orc; AC 6; HD 1+0; []; 1 1d6",
                "1 Ogre; AC 5; HD 4+1; []; 1 1d10"
            ]
        );
    }
    let ragged = format!("{roster}\n| Rat | 7 | 1d3 |");
    assert_eq!(read(&ragged), Err(BlockError::Incomplete { line: 5 }));
    let sideways = "| | Orc | Ogre |\n| AC | 6 | 5 |\n| HD | 1 | 4+1 |";
    assert_eq!(read(sideways), Err(BlockError::Incomplete { line: 2 }));
}

#[test]
fn armour_never_follows_from_armour_class() {
    let armour = |text: &str| one(text).troop.monster.armour;
    for ac in [9, 5, 0] {
        let found = [
            format!("Wibble: AC {ac}, HD 2"),
            format!("Odo, Fighter 5: AC {ac}, hp 30"),
            format!("Ogre: AC {ac} (plate and shield), HD 4"),
            format!("Wibble: AC {ac}, HD 2. It wears leather armour."),
        ];
        assert_eq!(
            found.map(|text| armour(&text)),
            [Armour::Chain, Armour::None, Armour::Plate, Armour::Leather]
        );
    }
    let library = library();
    let known = library.monsters();
    let ogre = known.iter().find(|it| it.name.english == "Ogre").unwrap();
    assert_eq!(armour("Ogres: AC -5, HD 4"), ogre.armour);
}

#[test]
fn what_is_printed_is_kept_and_the_rest_is_derived() {
    let block = one("Ogres: AC 5; HD 4+1; THAC0 12; D 1-10; Save C1");
    let monster = &block.troop.monster;
    assert_eq!(
        (monster.level_bonus, monster.xp, monster.large),
        (8, 125, true)
    );
    assert_eq!(monster.saves.values(), &[11, 12, 14, 16, 15]);
    assert_eq!(
        block.derived,
        [
            Derived::HitPoints,
            Derived::Morale,
            Derived::Xp,
            Derived::Armour
        ]
    );
    assert_eq!(
        one("Scheletri: CA 7; DV 1").troop.monster.kind,
        MonsterKind::Undead
    );

    let mut corrected = block.clone();
    let library = library();
    let charts = library.charts().unwrap();
    corrected.set_hit_dice("3+1*", charts).unwrap();
    let monster = &corrected.troop.monster;
    assert_eq!(
        (monster.level_bonus, monster.xp, &*monster.hit_points.0),
        (8, 75, "3d8+1")
    );
    for typed in ["", "many", "3+", "101", "3 or 4"] {
        assert!(corrected.set_hit_dice(typed, charts).is_err(), "{typed}");
    }
}

#[test]
fn only_a_plain_rider_is_an_effect() {
    let plain = one("Asp: AC 6; HD 1; D 1-4 + poison");
    assert!(plain.troop.monster.attacks[0].effects[0].kills && plain.notes.is_empty());
    let mild =
        one("Asp: AC 6; HD 1; D 1-4 + poison (sleep); ML 7 (9 at home); Hoard: 3 gp. It hisses.");
    assert!(mild.troop.monster.attacks[0].effects.is_empty());
    assert_eq!(
        mild.notes,
        [
            "D 1-4 + poison (sleep)",
            "ML 7 (9 at home)",
            "Hoard: 3 gp. It hisses."
        ]
    );
    assert_eq!(mild.troop.monster.text.english, mild.notes.join("\n"));
}

#[test]
fn a_style_settles_a_bare_armour_class() {
    let ac = |text, style| {
        let block = stat_blocks::read(text, style, &library())
            .unwrap()
            .remove(0);
        (block.troop.monster.ac.0, block.style)
    };
    let acks = Style::named("ACKS").ok();
    assert_eq!(ac("Guard: AC 3, HD 1", None), (17, Some(Style::Classic)));
    assert_eq!(ac("Guard: AC 3, HD 1", acks), (14, acks));
    assert_eq!(ac("Guard: AC 3 [16], HD 1", acks), (17, None));
    let morale = |text| one(text).troop.monster.morale;
    assert_eq!(
        ["A: AC 3, HD 1, ML -2", "A: AC 3, HD 1, ML 14"].map(morale),
        [6, 9]
    );
}

#[test]
fn what_cannot_be_used_is_refused_with_its_line() {
    let second = |text: &str| read(&format!("Orc: AC 6, HD 1\n{text}")).unwrap_err();
    assert_eq!(
        second("Elf: AC 5, ML 8"),
        BlockError::Incomplete { line: 2 }
    );
    for text in [
        "Elf: AC 5, HD 999",
        "Elves (900): AC 5, HD 1",
        "Elf: AC 5, HD 1, hp 0",
    ] {
        assert!(
            matches!(second(text), BlockError::Unusable { line: 2, .. }),
            "{text}"
        );
    }
    assert_eq!(
        read(&"Orc: AC 6, HD 1\n".repeat(101)),
        Err(BlockError::TooMany)
    );
    assert_eq!(
        read(&"x".repeat(MOST_CHARACTERS + 1)),
        Err(BlockError::TooLong)
    );
    for text in [
        "",
        "1 Attack at dawn\n2 Save the mayor",
        "1-2 AC +1\n3-4 Move 30'",
    ] {
        assert!(!stat_blocks::looks_like(text), "{text}");
        assert_eq!(read(text), Err(BlockError::NoneFound));
    }
}

#[test]
fn several_monsters_come_in_one_command() {
    let blocks = read("Orcs (2): AC 6, HD 1, hp 3, 7\nOgre: AC 5, HD 4+1, hp 20").unwrap();
    let troops = Vec::from_iter(blocks.into_iter().map(|block| block.troop));
    let entries = troops
        .iter()
        .map(|troop| Entry::Monster(troop.monster.clone()))
        .collect();
    let (mut table, _) = Table::with_party();
    table.roll(Command::AddTroops { troops });
    let bands = &table.campaign().fight.as_ref().unwrap().bands;
    assert_eq!(
        Vec::from_iter(bands.iter().map(|band| band.members.len())),
        [2, 1]
    );
    table.roll(Command::AddEntries { entries });
    let homebrew = &table.save().homebrew;
    assert_eq!(homebrew.pack(&homebrew.own).unwrap().monsters.len(), 2);
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_mangled_block_is_refused_or_can_be_saved(
        text in prop::sample::select(texts()),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, "[()\\[\\]\n ,;:./+*×½è0-9dDx-]{0,4}|99999999999999999999| or | AC "), 1..6),
    ) {
        let mut signs = Vec::from_iter(text.chars());
        for (place, length, new) in cuts {
            let start = place.index(signs.len());
            signs.splice(start..(start + length).min(signs.len()), new.chars());
        }
        for block in read(&String::from_iter(signs)).unwrap_or_default() {
            prop_assert!(json::check(&block.troop).is_ok());
            prop_assert!(figure(&block, "ac").is_some());
        }
    }
}
