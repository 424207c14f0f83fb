//! Making characters, and what their classes' tables give them.

use crate::support::{Party, Table, library};
use six_twenties::campaign::log::event::{Event, Figure};
use six_twenties::campaign::stat::Stat;
use six_twenties::content::class::Casting;
use six_twenties::content::levels;
use six_twenties::engine::Recipe;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::abilities::{Saves, Scores};

use six_twenties::units::{Fault, Invalid, Level};

#[test]
fn one_tap_makes_a_complete_character_of_any_class_and_level() {
    let (mut table, library) = (Table::default(), library());
    let classes = library.classes().into_iter().map(|class| Recipe {
        classes: vec![class.id.clone()],
        ..Recipe::anyone(Level::FIRST)
    });
    let games = library.games().into_iter().map(|game| Recipe {
        game: game.id.clone(),
        ..Recipe::anyone(Level::FIRST)
    });
    for (recipe, level) in classes
        .chain(games)
        .flat_map(|recipe| [1, 7, 20].map(|level| (recipe.clone(), Level(level))))
    {
        let recipe = Recipe { level, ..recipe };
        assert_eq!(
            table.play(
                Command::RollCharacter {
                    recipe: recipe.clone()
                },
                &[]
            ),
            [Event::Joined],
            "{recipe:?}"
        );
        let made = table.campaign().characters.last().unwrap();
        assert_eq!(made.shortcomings(&library), [], "{recipe:?}");
        assert!(
            made.game.legend || !made.wieldings().is_empty(),
            "{recipe:?}"
        );
        assert!(
            made.gear.iter().all(|gear| made.may_use(&gear.item)),
            "{recipe:?}"
        );
        assert_eq!(made.levels_to_spend(table.rules()), []);
        assert_eq!(made.xp, made.careers()[0].xp_for(made.level));
        if level == Level::FIRST {
            assert_eq!(made.hit_points.current, made.hit_dice().theoretical());
        } else if level == Level(20) && !made.game.legend {
            assert_eq!(
                made.spellbook.known.is_empty(),
                made.casting() == Casting::None,
                "{recipe:?}"
            );
        }
    }
}

#[test]
fn steps_take_real_dice() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    let faces = [6, 6, 6, 1, 1, 1, 2, 3, 4, 5, 5, 5, 3, 3, 3, 1, 2, 3];
    table.play(Command::RollAbilities { who }, &faces);
    assert_eq!(
        table.character(who).scores,
        Scores::new([18, 3, 9, 15, 9, 6])
    );
    assert_eq!(
        table.play(Command::RollHitPoints { who }, &[2, 5]),
        [Event::StartsWithHitPoints { hit_points: 15 }]
    );
    assert_eq!(table.hp(who), (15, 15));
}

#[test]
fn the_sheet_fills_itself_and_can_be_overruled() {
    let (mut table, Party { berta, .. }) = Table::with_party();
    let stats = [
        Stat::LevelBonus,
        Stat::Death,
        Stat::Spells,
        Stat::NextXp,
        Stat::XpBonus,
        Stat::ArmourClass,
    ];
    let of_berta =
        |table: &Table| stats.map(|stat| table.character(berta).stat(stat, table.rules()));
    assert_eq!(of_berta(&table), [1, 11, 13, 12_000, 10, 16]);
    table.set_rules(|rules| rules.class_table_wins = false);
    let edit = Edit::Overrule {
        stat: Stat::Death,
        number: Some(7),
    };
    assert_eq!(
        table.play(Command::Edit { who: berta, edit }, &[]),
        [Event::Changed {
            figure: Figure::Stat(Stat::Death),
            from: 11,
            to: 7
        }]
    );
    assert_eq!(of_berta(&table)[..2], [2, 7]);
    assert_eq!(
        table.play(
            Command::EarnXp {
                who: berta,
                xp: 3_000
            },
            &[]
        ),
        [
            Event::Earned {
                xp: 3_300,
                total: 12_400
            },
            Event::MayLevel { level: Level(5) }
        ]
    );
    assert_eq!(table.character(berta).xp, 12_400);
}

#[test]
fn a_table_is_continued_to_level_twenty_and_the_ninth_spell_level() {
    let mage = library().class("classic/class-magic_user").unwrap();
    let row = mage.row(Level(20)).unwrap();
    assert_eq!(
        (row.xp, row.thac0, row.saves),
        (1_950_000, 13, Saves::new([7, 8, 7, 10, 7]))
    );
    assert_eq!(row.slots, [4, 4, 4, 4, 4, 4, 3, 3, 1]);
    assert_eq!(mage.row(Level::HIGHEST).unwrap().slots.len(), 9);
}

#[test]
fn a_table_is_typed_as_a_book_prints_it() {
    let printed =
        "0\t20 14 16 15 17 17 1 - -\r\n\r\n2,001\n4.001, 19, 13\n8001 19 12 14 13 15 15 2/1/—";
    assert_eq!(
        levels::write(&levels::read(printed, &[]).unwrap()),
        "0 20 14 16 15 17 17 1\n2001 20 14 16 15 17 17 1\n4001 19 13 16 15 17 17 1\n8001 19 12 14 13 15 15 2 1"
    );
    assert_eq!(
        levels::read("0 20\n2k", &[]),
        Err(Invalid::from(Fault::NotANumber { text: "2k".into() }).within("2"))
    );
}
