//! Experience, and the levels that it allows.

use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::campaign::stat::{Source, Stat, Typed, Working};
use crate::content::class::{Casting, Class};
use crate::rules::advancement;
use crate::rules::house_rules::HouseRules;
use crate::units::{FORTUNE, Level};

pub(super) fn table_source(class: &Class, level: Level) -> Source {
    if level.0 > class.levels.len() as i64 && !class.levels_off {
        Source::Continued
    } else {
        Source::ClassTable
    }
}

impl Career {
    pub(super) fn xp_working(&self, level: Level) -> Working {
        let Some(row) = self.class.row(level) else {
            return Vec::new();
        };
        let mut parts = vec![(table_source(&self.class, level), row.xp)];
        if self.class.casting == Casting::Points {
            parts.push((
                Source::SpellPoints,
                -advancement::spell_point_discount(row.xp),
            ));
        }
        // The table is read a level ahead, and an advanced skill costs nothing
        // until it has been gained.
        let extra = self.class.focus_at(Level(level.0 - 1)).len() as i64 - self.class.free_focus;
        if extra > 0 {
            parts.push((
                Source::FocusSkills,
                advancement::focus_surcharge(row.xp, extra),
            ));
        }
        parts
    }

    /// 0 when the class has no table.
    pub fn xp_for(&self, level: Level) -> i64 {
        let total: i64 = self.xp_working(level).iter().map(|(_, part)| part).sum();
        total.min(*FORTUNE.end())
    }
}

impl Character {
    /// The most XP that one award can bring a class to: 1 short of two levels
    /// beyond the one that is earned already.
    pub fn xp_ceiling(&self, career: &Career, rules: &HouseRules) -> Option<i64> {
        let mut earned = career.level;
        while earned < Level::HIGHEST && (1..=career.xp).contains(&career.xp_for(earned.next())) {
            earned = earned.next();
        }
        let beyond = career.xp_for(earned.next().next());
        let applies = rules.one_level_at_a_time && !self.game.uncapped_awards;
        (applies && beyond > career.xp.max(career.xp_for(earned.next()))).then_some(beyond - 1)
    }

    /// The percentage added to what one class earns.
    pub fn xp_bonus(&self, class: &Class) -> i64 {
        self.overruling(Stat::XpBonus)
            .unwrap_or_else(|| class.xp_bonus(&self.scores))
    }

    /// By the class itself, or by the character's race.
    pub fn level_limit(&self, class: &Class) -> Option<Level> {
        let by_race = self
            .race
            .as_ref()
            .and_then(|race| race.highest_level(class, &self.scores));
        by_race.into_iter().chain(class.highest_level).min()
    }

    /// The places of the classes that have the XP for another level.
    pub fn levels_due(&self, rules: &HouseRules) -> Vec<usize> {
        let is_due = |(place, career): &(usize, Career)| {
            let next = Stat::next_xp(*place);
            (1..=career.xp).contains(&self.stat(next, rules))
                && !self.unchecked.contains(&Typed::Stat(next))
                && self
                    .level_limit(&career.class)
                    .is_none_or(|limit| career.level < limit)
        };
        self.careers()
            .into_iter()
            .enumerate()
            .filter(is_due)
            .map(|(place, _)| place)
            .collect()
    }

    pub fn can_level_up(&self, rules: &HouseRules) -> bool {
        !self.levels_due(rules).is_empty()
    }
}
