//! Percentile skills.

use crate::steps::take_class;
use crate::support::{Party, Table};
use six_twenties::campaign::log::event::{Event, Trial};
use six_twenties::campaign::refusal::Refusal;
use six_twenties::campaign::stat::Stat;
use six_twenties::engine::{Command, Edit};
use six_twenties::rules::abilities::Scores;
use six_twenties::rules::skills::{Allowance, Check, Skill, SkillDie};
use six_twenties::units::{Id, Level, whole};
use std::sync::Arc;

fn allot(who: Id, skill: Skill, level: i64, points: i64) -> Command {
    Command::Allot {
        who,
        skill,
        level: Level(level),
        points,
    }
}

/// Gives a character another class, with no points spent.
fn retrain(table: &mut Table, who: Id, class: &str) {
    table.arrange(who, |character| character.skills.clear());
    table.play(take_class(who, class), &[]);
}

#[test]
fn eight_skills_give_the_second_edition_thief() {
    assert_eq!(
        [1, 2].map(|level| Allowance::at(Level(level), 8)),
        [
            Allowance { pool: 60, cap: 30 },
            Allowance { pool: 30, cap: 15 }
        ]
    );
}

#[test]
fn an_allocation_keeps_to_the_cap_the_pool_and_the_ceiling() {
    let (mut table, Party { lince, .. }) = Table::with_party();
    retrain(&mut table, lince, "ready-made/thief");
    assert_eq!(
        table.refused(allot(lince, Skill::Hide, 1, 31)),
        Refusal::OverTheCap {
            skill: Skill::Hide,
            cap: 30
        }
    );
    assert_eq!(
        table.refused(allot(lince, Skill::Acrobatics, 1, 1)),
        Refusal::NotAFocusSkill {
            skill: Skill::Acrobatics
        }
    );
    table.play(allot(lince, Skill::Hide, 1, 30), &[]);
    table.play(allot(lince, Skill::ClimbWalls, 1, 30), &[]);
    assert_eq!(
        table.refused(allot(lince, Skill::Traps, 1, 1)),
        Refusal::OverThePool { left: 0 }
    );
    assert_eq!(
        table.refused(allot(lince, Skill::ClimbWalls, 2, 6)),
        Refusal::OverTheCeiling {
            skill: Skill::ClimbWalls,
            ceiling: 95
        }
    );
    assert_eq!(
        table.overrule(allot(lince, Skill::Traps, 1, 1)),
        [
            Event::Overruled,
            Event::Allotted {
                skill: Skill::Traps,
                points: 1,
                level: Level::FIRST
            }
        ]
    );
}

#[test]
fn a_fighter_catches_at_23_and_pays_for_it_in_xp() {
    let (mut table, Party { igor: who, .. }) = Table::with_party();
    let skill = Skill::CatchObject;
    retrain(&mut table, who, "ready-made/catcher");
    table.play(allot(who, skill, 1, 8), &[]);
    assert_eq!(
        table.character(who).listed_chance(skill, table.rules()),
        Some(23)
    );
    assert_eq!(
        table.character(who).stat(Stat::NextXp, table.rules()),
        8_400
    );
    let mut check = |face| {
        table.play(
            Command::CheckSkill {
                who,
                skill,
                modifier: 0,
            },
            &[face],
        )
    };
    let (trial, target) = (Trial::Skill(skill), 78);
    assert_eq!(
        check(77),
        [Event::FellShort {
            trial: trial.clone(),
            total: 77,
            target
        }]
    );
    assert_eq!(
        check(78),
        [Event::Passed {
            trial,
            total: 78,
            target
        }]
    );
}

#[test]
fn a_check_picks_its_die() {
    let (
        mut table,
        Party {
            igor,
            ottavio,
            lince,
            ..
        },
    ) = Table::with_party();
    let check = |table: &Table, who, skill| {
        let Check { die, target } = table.character(who).skill_check(skill, 0, table.rules());
        (die, target)
    };
    retrain(&mut table, lince, "classic/class-thief");
    assert_eq!(
        check(&table, lince, Skill::OpenLocks),
        (SkillDie::Percent, 71)
    );
    assert_eq!(check(&table, lince, Skill::DetectNoise), (SkillDie::Six, 4));

    retrain(&mut table, lince, "ready-made/thief");
    assert_eq!(check(&table, lince, Skill::Hide), (SkillDie::Big, 86));
    assert_eq!(
        check(&table, lince, Skill::DetectNoise),
        (SkillDie::Percent, 86)
    );
    assert_eq!(
        check(&table, lince, Skill::ReadLanguages),
        (SkillDie::Eight, 8)
    );
    assert_eq!(check(&table, igor, Skill::ClimbWalls), (SkillDie::Eight, 8));
    table.arrange(lince, |thief| {
        Arc::make_mut(&mut thief.class)
            .focus
            .push(Skill::Ventriloquism)
    });
    assert_eq!(
        check(&table, lince, Skill::Ventriloquism),
        (SkillDie::Eight, 8)
    );
    table.arrange(lince, |thief| {
        (thief.level, thief.scores) = (Level(12), Scores::new([10; 6]))
    });
    assert_eq!(
        check(&table, lince, Skill::Ventriloquism),
        (SkillDie::Big, 101)
    );

    retrain(&mut table, ottavio, "ready-made/reader");
    let reading = table
        .character(ottavio)
        .skill_check(Skill::ReadMagic, 0, table.rules());
    assert_eq!(reading.chance(), whole(1));
}

#[test]
fn the_suggested_spread_is_lawful_and_complete() {
    for class in ["thief", "ninja", "trapmaster", "urban-thief", "catcher"] {
        let (mut table, Party { lince: who, .. }) = Table::with_party();
        retrain(&mut table, who, &format!("ready-made/{class}"));
        table.edit(who, Edit::Levels(vec![14]));
        assert_eq!(
            table.play(Command::SpreadPoints { who }, &[]),
            [Event::Spread]
        );
        let (thief, rules) = (table.character(who), table.rules());
        assert_eq!(thief.levels_to_spend(rules), [], "{class}");
        for level in thief.level.so_far() {
            let cap = thief.allowance(level, rules).cap;
            assert!(thief.unspent(level, rules) >= 0);
            assert!(thief.skills.iter().all(|each| each.points_at(level) <= cap));
        }
        for practice in &thief.skills {
            assert!(practice.skill.base() + practice.points.iter().sum::<i64>() <= 95);
        }
    }
}
