//! Making a character step by step.

use crate::support::{Table, library};
use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::refusal::{Refusal, Shortcoming};
use six_twenties::engine::{Command, Edit, Recipe};
use six_twenties::rules::coins::Coin;
use six_twenties::units::json;
use six_twenties::units::{Ability, ArmourClass, Copper, Gold, Id, Level};

fn begin(table: &mut Table, game: &str, classes: &[&str], face: i64) -> Id {
    let classes = classes.iter().map(|id| id.to_string()).collect();
    let recipe = Recipe {
        game: game.into(),
        classes,
        ..Recipe::anyone(Level::FIRST)
    };
    table.play(Command::BeginCharacter { recipe }, &[face; 25]);
    table.campaign().characters.last().unwrap().id
}

#[test]
fn the_chosen_class_is_kept_and_what_is_lacking_is_listed() {
    let mut table = Table::default();
    let who = begin(&mut table, "", &["classic/class-magic_user"], 4);
    let lacks = |table: &Table| table.character(who).shortcomings(&library());
    assert_eq!(lacks(&table), [Shortcoming::HitPoints, Shortcoming::NoName]);
    table.play(Command::RollHitPoints { who }, &[]);
    table.roll(Command::RollName { who });
    assert_eq!((lacks(&table), table.hp(who)), (vec![], (4, 4)));
    let nobody = begin(&mut table, "1e", &[], 4);
    let lacks = table.character(nobody).shortcomings(&library());
    assert_eq!(
        lacks,
        [
            Shortcoming::NoRace,
            Shortcoming::NoClass,
            Shortcoming::NoName
        ]
    );
}

#[test]
fn a_dwarf_is_never_left_with_too_little_constitution() {
    let mut table = Table::default();
    let who = begin(&mut table, "", &[], 2);
    let dwarf = Command::Choose {
        who,
        race: String::new(),
        classes: vec!["classic/class-dwarf".into()],
    };
    assert!(matches!(
        table.refused(dwarf),
        Refusal::Unsuited(Shortcoming::ScoreTooLow {
            ability: Ability::Constitution,
            least: 9,
            ..
        })
    ));
    let who = begin(&mut table, "", &["classic/class-dwarf"], 4);
    table.play(Command::RollAbilities { who }, &[1; 18]);
    assert_eq!(table.character(who).scores[Ability::Constitution], 9);
}

#[test]
fn a_change_of_race_trades_the_adjustments() {
    let mut table = Table::default();
    let who = begin(&mut table, "1e", &["1e/class-fighter"], 5);
    for (race, dexterity, constitution) in [("elf", 16, 14), ("dwarf", 15, 16), ("human", 15, 15)] {
        table.play(
            Command::Choose {
                who,
                race: format!("1e/race-{race}"),
                classes: Vec::new(),
            },
            &[],
        );
        let scores = table.character(who).scores;
        assert_eq!(
            (scores[Ability::Dexterity], scores[Ability::Constitution]),
            (dexterity, constitution)
        );
    }
    let both = Command::Choose {
        who,
        race: "1e/race-human".into(),
        classes: vec!["1e/class-fighter".into(), "1e/class-thief".into()],
    };
    assert!(matches!(
        table.refused(both),
        Refusal::Unsuited(Shortcoming::RaceForbids { .. })
    ));
}

#[test]
fn only_a_warrior_rolls_exceptional_strength() {
    let mut table = Table::default();
    let [fighter, thief] =
        ["1e/class-fighter", "1e/class-thief"].map(|class| begin(&mut table, "1e", &[class], 6));
    assert_eq!(
        [fighter, thief].map(|who| table.character(who).written_score(Ability::Strength)),
        ["18/06", "18"]
    );
}

#[test]
fn a_kit_is_bought_only_as_far_as_the_gold_goes_and_only_once() {
    let mut table = Table::default();
    let who = begin(&mut table, "", &["classic/class-fighter"], 4);
    let worth = |table: &Table| {
        let character = table.character(who);
        let gear: Copper = character
            .gear
            .iter()
            .map(|gear| gear.item.cost * (gear.count / gear.item.lot))
            .sum();
        gear + character.purse.worth()
    };
    table.play(Command::RollGold { who }, &[1, 1, 1]);
    let events = table.play(Command::TakeKit { who }, &[]);
    assert!(
        events
            .iter()
            .any(|event| matches!(event, Event::CannotAfford { .. }))
    );
    assert_eq!(worth(&table), Gold(30).copper());
    table.edit(
        who,
        Edit::Coins {
            coin: Coin::Gold,
            count: 300,
        },
    );
    table.play(Command::TakeKit { who }, &[]);
    assert_eq!(
        table.play(Command::TakeKit { who }, &[]),
        [Event::TookKit { paid: Copper::ZERO }]
    );
}

#[test]
fn a_second_starting_set_adds_nothing() {
    for class in [
        "classic/class-magic_user",
        "ready-made/point-mage",
        "1e/class-cleric",
        "srd/class-wizard",
        "srd/class-bard",
    ] {
        let mut table = Table::default();
        let who = begin(&mut table, "", &[class], 5);
        table.roll(Command::LearnTheTrade { who });
        let first = table.character(who).clone();
        assert!(!first.spellbook.known.is_empty(), "{class}");
        table.roll(Command::LearnTheTrade { who });
        assert_eq!(*table.character(who), first);
    }
}

#[test]
fn a_homebrew_pack_can_define_a_game() {
    let pack = r#"{"id": "fen", "games": [{"id": "fen-game", "name": "Fen", "unarmoured": 12, "saves": ["wisdom"], "modifiers": [[0, 0], [12, 5]]}],
        "classes": [{"id": "fen/eel", "name": "Eel-catcher", "game": "fen-game"}]}"#;
    let mut table = Table::default();
    table.play(
        Command::ImportPack {
            pack: json::read(pack).unwrap(),
            replace: false,
        },
        &[],
    );
    table.set_rules(|rules| rules.game = "fen-game".into());
    let who = begin(&mut table, "", &["fen/eel"], 4);
    table.play(Command::RemovePack { pack: "fen".into() }, &[]);
    assert_eq!(
        table.character(who).armour_class(table.rules()),
        ArmourClass(17)
    );
}

#[test]
fn other_gold_or_another_class_takes_the_kit_back() {
    let mut table = Table::default();
    let who = begin(&mut table, "", &["classic/class-fighter"], 4);
    let mage = Command::Choose {
        who,
        race: String::new(),
        classes: vec!["classic/class-magic_user".into()],
    };
    table.play(Command::RollGold { who }, &[4; 3]);
    for change in [Command::RollGold { who }, mage] {
        table.play(Command::TakeKit { who }, &[]);
        table.play(change, &[4; 3]);
        let character = table.character(who);
        assert_eq!(
            (character.gear.len(), character.purse.worth()),
            (0, Gold(120).copper())
        );
    }
}

#[test]
fn one_tap_objects_to_a_level_beyond_the_race() {
    let recipe = Recipe {
        race: "1e/race-halfling".into(),
        classes: vec!["1e/class-fighter".into()],
        ..Recipe::anyone(Level(10))
    };
    assert!(matches!(
        Table::default().refused(Command::RollCharacter { recipe }),
        Refusal::LevelLimit {
            level: Level(4),
            ..
        }
    ));
}
