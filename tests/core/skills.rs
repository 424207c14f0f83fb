use crate::support::{IGOR, LINCE, OTTAVIO, Table, attempt, library, typed};
use six_twenties::campaign::commands::{Command, Deed, creation::Step, skills::Skills};
use six_twenties::campaign::{log::Happening::*, session::Attempt, stats::Stat};
use six_twenties::refusal::Cause;
use six_twenties::rules::skills::{Allowance, Check, Skill, SkillDie};
use std::rc::Rc;

fn allot(id: i64, skill: Skill, level: i64, points: i64) -> Command {
    Skills::Allot { skill, level, points }.by(id)
}

fn as_class(id: i64, class: &str) -> Table {
    let mut table = Table::with_party();
    table.edit(id, |character| character.skills.clear());
    table.play(Step::TakeClass(library().class(class).unwrap()).by(id), &[]);
    table
}

#[test]
fn eight_skills_give_the_second_edition_thief() {
    assert_eq!(
        [1, 2].map(|level| Allowance::at(level, 8)),
        [Allowance { pool: 60, cap: 30 }, Allowance { pool: 30, cap: 15 }]
    );
}

#[test]
fn an_allocation_keeps_to_the_cap_the_pool_and_the_ceiling() {
    let mut table = as_class(LINCE, "ready-made/thief");
    assert_eq!(table.refused(allot(LINCE, Skill::Hide, 1, 31)).cause, Cause::OverTheCap);
    assert_eq!(table.refused(allot(LINCE, Skill::Acrobatics, 1, 1)).cause, Cause::NotAFocusSkill);
    table.play(allot(LINCE, Skill::Hide, 1, 30), &[]);
    table.play(allot(LINCE, Skill::ClimbWalls, 1, 30), &[]);
    assert_eq!(table.refused(allot(LINCE, Skill::Traps, 1, 1)).cause, Cause::OverThePool);
    assert_eq!(table.refused(allot(LINCE, Skill::ClimbWalls, 2, 6)).cause, Cause::OverTheCeiling);
    let overruled = Attempt { overruled: true, ..attempt(allot(LINCE, Skill::Traps, 1, 1), typed(&[])) };
    assert_eq!(table.attempt(&overruled), [Overruled, Allotted]);
}

#[test]
fn a_fighter_catches_at_23_and_pays_for_it_in_xp() {
    let mut table = as_class(IGOR, "ready-made/catcher");
    table.play(allot(IGOR, Skill::CatchObject, 1, 8), &[]);
    assert_eq!(table.character(IGOR).listed_chance(Skill::CatchObject, table.rules()), Some(23));
    assert_eq!(table.character(IGOR).stat(Stat::NextXp, table.rules()), 8_400);
    assert_eq!(table.play(Skills::Check(Skill::CatchObject, 0).by(IGOR), &[77]), [FellShort]);
    assert_eq!(table.play(Skills::Check(Skill::CatchObject, 0).by(IGOR), &[78]), [Passed]);
}

#[test]
fn a_check_picks_its_die() {
    let check = |table: &Table, id, skill| table.character(id).skill_check(skill, 0, table.rules());
    let mut table = as_class(LINCE, "ready-made/thief");
    assert_eq!(check(&table, LINCE, Skill::Hide), Check { die: SkillDie::Big, target: 86 });
    assert_eq!(check(&table, LINCE, Skill::DetectNoise), Check { die: SkillDie::Percent, target: 86 });
    assert_eq!(check(&table, LINCE, Skill::ReadLanguages), Check { die: SkillDie::Eight, target: 8 });
    assert_eq!(check(&table, IGOR, Skill::ClimbWalls), Check { die: SkillDie::Eight, target: 8 });
    table.edit(LINCE, |thief| Rc::make_mut(&mut thief.class).focus.push(Skill::Ventriloquism));
    assert_eq!(check(&table, LINCE, Skill::Ventriloquism).die, SkillDie::Eight);
    table.edit(LINCE, |thief| (thief.level, thief.scores) = (12, [10; 6]));
    assert_eq!(check(&table, LINCE, Skill::Ventriloquism), Check { die: SkillDie::Big, target: 101 });

    let classic = as_class(LINCE, "classic/class-thief");
    assert_eq!(check(&classic, LINCE, Skill::OpenLocks), Check { die: SkillDie::Percent, target: 71 });
    assert_eq!(check(&classic, LINCE, Skill::DetectNoise), Check { die: SkillDie::Six, target: 4 });
    assert!(check(&as_class(OTTAVIO, "ready-made/reader"), OTTAVIO, Skill::ReadMagic).chance().is_one());
}

#[test]
fn the_suggested_spread_is_lawful_and_complete() {
    for class in ["thief", "ninja", "trapmaster", "urban-thief", "catcher"] {
        let mut table = as_class(LINCE, &format!("ready-made/{class}"));
        table.edit(LINCE, |thief| thief.level = 14);
        table.play(Skills::SpreadTheRest.by(LINCE), &[]);
        let (thief, rules) = (table.character(LINCE), table.rules());
        assert_eq!(thief.levels_to_spend(rules), [0; 0], "{class}");
        for level in 1..=14 {
            assert!(thief.unspent(level, rules) >= 0);
            assert!(thief.skills.iter().all(|practice| practice.points_at(level) <= thief.allowance(level, rules).cap));
        }
        assert!(thief.skills.iter().all(|practice| practice.skill.base() + practice.points.iter().sum::<i64>() <= 95));
    }
}
