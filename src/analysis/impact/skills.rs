//! One skill over a career, on each die and by the class's own table.

use crate::campaign::character::Character;
use crate::rules::house_rules::HouseRules;
use crate::rules::skills::{Check, Skill, SkillDie};
use crate::units::{Fraction, Level};
use std::sync::Arc;
use strum::VariantArray;

/// Chances of success.
#[derive(Clone, Debug, PartialEq)]
pub struct Stage {
    pub level: Level,
    pub on_percent: Fraction,
    pub on_big_percent: Fraction,
    pub anyones: Fraction,
    /// None where the class has no table for it.
    pub by_table: Option<Fraction>,
}

/// Its focus skills, or those of its table if it has none.
pub fn of(character: &Character) -> Vec<Skill> {
    let class = character.skilled().class;
    if !class.keeps_thief_table() {
        return class.focus_at(Level::CAREER);
    }
    let is_listed = |skill: &Skill| class.table_chance(*skill, Level::CAREER).is_some();
    Skill::VARIANTS.iter().copied().filter(is_listed).collect()
}

/// Points that are spent stay where they are, and the rest are spread as the app would.
pub fn career(character: &Character, skill: Skill, rules: &HouseRules) -> Vec<Stage> {
    let place = character.skilled_place();
    let with_focus = |focus: Vec<Skill>| {
        let mut copy = character.clone();
        _ = copy.change_career(place, |career| {
            Arc::make_mut(&mut career.class).refocus(focus)
        });
        copy
    };
    let (mut with_points, mut with_table) = (with_focus(of(character)), with_focus(Vec::new()));
    let stage = |level: Level| {
        for copy in [&mut with_points, &mut with_table] {
            _ = copy.change_career(place, |career| career.level = level);
        }
        with_points.spread_points(rules);
        let anyones = Check::anyones(0);
        let on = |die| match with_points.listed_chance(skill, rules) {
            Some(listed) => Check::percentile(die, listed)
                .or_if_better(anyones)
                .chance(),
            None => anyones.chance(),
        };
        let has_table = with_table
            .skilled()
            .class
            .table_chance(skill, level)
            .is_some();
        Stage {
            level,
            on_percent: on(SkillDie::Percent),
            on_big_percent: on(SkillDie::Big),
            anyones: anyones.chance(),
            by_table: has_table.then(|| with_table.skill_check(skill, 0, rules).chance()),
        }
    };
    Level::CAREER.so_far().map(stage).collect()
}
