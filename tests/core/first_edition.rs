//! First-edition characters, of one class or several.

use crate::steps::using;
use crate::steps::weapon;
use crate::steps::wear;
use crate::steps::{paper, type_in};
use crate::support::{Table, library};
use six_twenties::campaign::creature::Creature;
use six_twenties::rules::bonuses::Bonus;

use six_twenties::campaign::log::event::Event;
use six_twenties::campaign::origin::Origin;
use six_twenties::campaign::paper::{Paper, PaperWeapon};
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::spellbook::SpellForm;
use six_twenties::content::knacks::Opponent;
use six_twenties::content::spell::SpellList;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::saving_throws::{SaveKind, Threat};
use six_twenties::rules::skills::Skill;
use six_twenties::rules::specialisation::{Specialisation, attacks_in_round};
use six_twenties::rules::training::Way;
use six_twenties::units::{Gold, Id, Level, SavingThrow, Span};

fn ranger() -> Paper {
    let sword = PaperWeapon {
        specialisation: Specialisation::Single,
        ..weapon("Long sword +1", "")
    };
    Paper {
        exceptional: 76,
        weapons: vec![sword],
        ..paper("1e", "Ranger", &[6], [18, 13, 14, 10, 17, 10])
    }
}

fn fighter_mage() -> Paper {
    Paper {
        race: "Elf".into(),
        full_hit_points: 20,
        ..paper(
            "1e",
            "Fighter/Magic-User",
            &[4, 5],
            [16, 15, 10, 10, 15, 10],
        )
    }
}

fn train(table: &mut Table, who: Id, way: Way, career: usize, faces: &[i64]) -> Vec<Event> {
    table.edit(who, Edit::Banked(Gold(50_000)));
    table.play(Command::Train { who, way, career }, &[]);
    table.play(Command::FinishTraining { who }, faces)
}

#[test]
fn a_ranger_has_a_die_more_than_his_level_with_constitution_on_each() {
    let mut table = Table::default();
    let who = type_in(&mut table, &ranger());
    assert_eq!(
        train(&mut table, who, Way::Intensive, 0, &[1; 7]),
        [Event::Improved {
            total: 7 * (1 + 3 + 3),
            base: 30
        }]
    );
}

#[test]
fn strength_magic_and_specialisation_make_the_personal_bonus() {
    let mut table = Table::default();
    let who = type_in(&mut table, &ranger());
    let (ranger, rules) = (table.character(who), table.rules());
    let against = |monster: &str| {
        let monster = library().monster(monster).unwrap();
        let attack = ranger
            .attack_on(Opponent::from(&*monster), ranger.wieldings()[0], 0, rules)
            .unwrap();
        (
            attack.level_bonus,
            attack.threshold(),
            attack.damage.unwrap().to_string(),
        )
    };
    assert_eq!(against("classic/skeleton"), (5, 16, "1d8+7".into()));
    assert_eq!(against("classic/troll"), (5, 16, "1d12+13".into()));
    assert_eq!(against("classic/orc"), (5, 16, "1d8+13".into()));
    assert_eq!(ranger.extra_attacks(ranger.wieldings()[0], rules), 1);
}

#[test]
fn an_odd_extra_attack_falls_on_odd_rounds() {
    let rounds = |extra| [1, 2, 3, 4].map(|round| attacks_in_round(extra, round));
    assert_eq!(
        [0, 1, 2, 3].map(rounds),
        [[1; 4], [2, 1, 2, 1], [2; 4], [3, 2, 3, 2]]
    );
}

#[test]
fn awards_are_split_and_each_class_has_its_own_bonus() {
    let mut table = Table::default();
    let who = type_in(&mut table, &fighter_mage());
    table.play(Command::EarnXp { who, xp: 20_000 }, &[]);
    let character = table.character(who);
    assert_eq!(
        Vec::from_iter(character.careers().iter().map(|career| career.xp)),
        [7_750 + 11_000, 22_000 + 10_000]
    );
    assert_eq!(character.levels_due(table.rules()), [0]);
}

#[test]
fn fractions_of_a_hit_point_carry_from_level_to_level() {
    let mut table = Table::default();
    let who = type_in(&mut table, &fighter_mage());
    let mut level = |career, face| {
        table.play(
            Command::Train {
                who,
                way: Way::Untrained,
                career,
            },
            &[face],
        );
        table.hp(who).1
    };
    assert_eq!([level(0, 6), level(1, 2), level(1, 2)], [23, 25, 26]);
}

#[test]
fn intensive_training_rolls_every_class_at_the_price_of_the_highest() {
    let mut table = Table::default();
    let who = type_in(&mut table, &fighter_mage());
    let character = table.character(who);
    let offer = character
        .pupil(&character.careers()[0], table.rules())
        .offer(Way::Intensive, table.rules());
    assert_eq!((offer.fee, offer.length), (Gold(5_000), Span::days(50)));
    assert_eq!(
        character.hit_points.room_to_waste(&character.hit_dice()),
        15
    );
    assert_eq!(
        train(
            &mut table,
            who,
            Way::Intensive,
            0,
            &[6, 6, 6, 6, 3, 3, 3, 3, 3]
        ),
        [Event::Improved {
            total: 34,
            base: 20
        }]
    );
}

#[test]
fn a_race_limits_levels_until_the_referee_says_otherwise() {
    let mut table = Table::default();
    let who = type_in(
        &mut table,
        &Paper {
            levels: vec![5],
            ..fighter_mage()
        },
    );
    let refusal = table.refused(Command::Train {
        who,
        way: Way::Untrained,
        career: 0,
    });
    assert!(matches!(
        refusal,
        Refusal::LevelLimit {
            level: Level(5),
            ..
        }
    ));
}

#[test]
fn each_list_has_its_own_slots_and_only_priests_gain_from_wisdom() {
    let slots = |class, levels: &[i64]| {
        let character = paper("1e", class, levels, [16, 16, 17, 10, 14, 17])
            .character(&library(), &Default::default());
        Vec::from_iter(
            character
                .unwrap()
                .pools()
                .into_iter()
                .map(|pool| (pool.list, pool.level.0, pool.slots)),
        )
    };
    assert_eq!(
        slots("Cleric/Magic-User", &[3, 3]),
        [
            (SpellList::Divine, 3, vec![4, 3]),
            (SpellList::Arcane, 3, vec![2, 1])
        ]
    );
    assert_eq!(
        slots("Ranger", &[10]),
        [
            (SpellList::Druid, 2, vec![2]),
            (SpellList::Arcane, 2, vec![1])
        ]
    );
    assert_eq!(slots("Paladin", &[9]), [(SpellList::Divine, 1, vec![1])]);
}

#[test]
fn an_archmage_casts_through_a_power_word() {
    let mut table = Table::default();
    let who = type_in(
        &mut table,
        &paper("1e", "Magic-User", &[18], [10, 18, 10, 10, 10, 10]),
    );
    let spells = library().spells_of(&table.character(who).game, SpellList::Arcane);
    let [power, fireball] = ["Power Word, Spell", "Fireball"].map(|name| {
        let spell = spells
            .iter()
            .find(|spell| spell.name.english == name)
            .unwrap()
            .clone();
        let form = SpellForm {
            spell: spell.id.clone(),
            reversed: false,
        };
        table.play(
            Command::Learn {
                who,
                cost: None,
                spell,
            },
            &[],
        );
        table.play(
            Command::Memorise {
                who,
                form: form.clone(),
            },
            &[],
        );
        form
    });
    let origin = Origin::Spell {
        who,
        form: fireball.clone(),
        through: Some(power.clone()),
        slot: None,
    };
    let events = table.play(
        Command::Use {
            origin,
            choice: 0,
            targets: Vec::new(),
        },
        &[2; 18],
    );
    assert!(events.contains(&Event::Dealt { damage: 36 }));
    let book = &table.character(who).spellbook;
    assert_eq!((book.ready(&fireball), book.ready(&power)), (1, 0));
}

#[test]
fn paralysis_goes_with_death_and_a_dwarf_is_hardy() {
    let dwarf = Paper {
        race: "dwarf".into(),
        ..paper("1e", "Fighter", &[1], [16, 10, 18, 10, 14, 10])
    };
    let dwarf = dwarf.character(&library(), &Default::default()).unwrap();
    let saving = |threat: Threat| {
        let saving = Creature::Character(&dwarf).saving(threat, &Default::default());
        (saving.save, saving.needed - saving.bonus)
    };
    assert_eq!(saving(SavingThrow::Paralysis.into()), (SaveKind::Death, 14));
    assert_eq!(
        saving(SaveKind::Petrification.into()),
        (SaveKind::Petrification, 15)
    );
    assert_eq!(saving(SavingThrow::Spells.into()), (SaveKind::Spells, 13));
    assert_eq!(
        saving(Threat {
            is_mental: true,
            ..SavingThrow::Spells.into()
        }),
        (SaveKind::Spells, 9)
    );
}

#[test]
fn a_thief_s_table_takes_race_and_dexterity() {
    let thief = Paper {
        race: "Halfling".into(),
        ..paper("1e", "Fighter/Thief", &[2, 3], [10, 10, 10, 18, 10, 10])
    };
    let thief = thief.character(&library(), &Default::default()).unwrap();
    let chance = |skill| thief.listed_chance(skill, &Default::default());
    assert_eq!(
        [
            Skill::Hide,
            Skill::DetectNoise,
            Skill::ReadLanguages,
            Skill::Acrobatics
        ]
        .map(chance),
        [Some(55), Some(21), Some(5), None]
    );
}

#[test]
fn turning_is_on_a_d20_and_a_paladin_lags_by_two_levels() {
    let mut table = Table::default();
    let who = type_in(&mut table, &paper("1e", "Paladin", &[3], [17; 6]));
    assert_eq!(
        table.play(Command::TurnUndead { who, column: 0 }, &[9]),
        [Event::NotTurned]
    );
    assert_eq!(
        table.play(Command::TurnUndead { who, column: 0 }, &[10, 2, 3]),
        [Event::TurnedCreatures {
            creatures: 5,
            destroyed: false
        }]
    );
    table.edit(who, Edit::Levels(vec![2]));
    assert_eq!(table.character(who).turning_level(), None);
}

#[test]
fn gauntlets_of_ogre_power_weaken_nobody() {
    let mut table = Table::default();
    let who = type_in(&mut table, &ranger());
    wear(&mut table, who, "classic/magic-gauntlets_of_ogre_power");
    assert_eq!(table.character(who).bonus(Bonus::MeleeDamage), 4);
}

#[test]
fn one_or_two_fiends_are_turned() {
    let mut table = Table::default();
    let who = type_in(&mut table, &paper("1e", "Cleric", &[9], [17; 6]));
    assert_eq!(
        table.play(Command::TurnUndead { who, column: 12 }, &[20, 2]),
        [Event::TurnedCreatures {
            creatures: 2,
            destroyed: false
        }]
    );
    let imps = table.band_of("srd/monster-imp", 4, 10).1;
    table.play(using(Origin::Turning { who }, &imps), &[20, 2]);
    let turned = imps
        .iter()
        .filter(|imp| !table.conditions(**imp).is_empty());
    assert_eq!(turned.count(), 2);
}
