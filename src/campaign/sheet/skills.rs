//! A character's percentile skills.

use crate::campaign::character::Character;
use crate::campaign::practice::Practice;
use crate::campaign::refusal::Refusal;
use crate::content::class::Casting;
use crate::content::spell::SpellList;
use crate::rules::house_rules::HouseRules;
use crate::rules::skills::{
    ADVANCED_LEVEL, Allowance, BOUGHT_CHANCE, CEILING, Check, Skill, SkillDie,
};
use crate::units::Level;

impl Character {
    pub fn practice(&self, skill: Skill) -> Practice {
        let practice = self.skills.iter().find(|each| each.skill == skill);
        practice.cloned().unwrap_or(Practice {
            skill,
            ..Practice::default()
        })
    }

    pub fn practice_mut(&mut self, skill: Skill) -> &mut Practice {
        match self.skills.iter().position(|each| each.skill == skill) {
            Some(place) => &mut self.skills[place],
            None => self.skills.push_mut(Practice {
                skill,
                ..Practice::default()
            }),
        }
    }

    /// An arcane caster buys Read Magic outright, and spends no points on it.
    fn has_bought(&self, skill: Skill) -> bool {
        let arcane =
            self.class.casting != Casting::None && self.class.spell_list == SpellList::Arcane;
        skill == Skill::ReadMagic && arcane && self.class.focus.contains(&skill)
    }

    pub fn focus_at(&self, level: Level) -> Vec<Skill> {
        self.class
            .focus
            .iter()
            .copied()
            .filter(|skill| level >= ADVANCED_LEVEL || !skill.is_advanced())
            .collect()
    }

    /// The focus skills that take this level's points.
    pub fn improvable_at(&self, level: Level) -> Vec<Skill> {
        let mut skills = self.focus_at(level);
        skills.retain(|skill| !self.has_bought(*skill));
        skills
    }

    pub fn allowance(&self, level: Level, rules: &HouseRules) -> Allowance {
        let gives_points = level == Level::FIRST || rules.skills_grow;
        Allowance::at(
            level,
            if gives_points {
                self.improvable_at(level).len() as i64
            } else {
                0
            },
        )
    }

    pub fn unspent(&self, level: Level, rules: &HouseRules) -> i64 {
        let spent: i64 = self
            .improvable_at(level)
            .iter()
            .map(|skill| self.practice(*skill).points_at(level))
            .sum();
        self.allowance(level, rules).pool - spent
    }

    /// Levels with points that some skill could still take.
    pub fn levels_to_spend(&self, rules: &HouseRules) -> Vec<Level> {
        let has_room = |level: Level, skill: Skill| {
            self.cannot_allot(
                skill,
                level,
                self.practice(skill).points_at(level) + 1,
                rules,
            )
            .is_none()
        };
        let is_open = |level: &Level| {
            self.improvable_at(*level)
                .into_iter()
                .any(|skill| has_room(*level, skill))
        };
        self.level.so_far().filter(is_open).collect()
    }

    fn uncapped_chance(&self, skill: Skill) -> i64 {
        let practice = self.practice(skill);
        skill.base()
            + self
                .level
                .so_far()
                .map(|level| practice.points_at(level))
                .sum::<i64>()
            + practice.adjustment()
    }

    /// The percentage on the sheet. A skill that is neither a focus nor in the
    /// class's table has none.
    pub fn listed_chance(&self, skill: Skill, rules: &HouseRules) -> Option<i64> {
        if self.has_bought(skill) {
            Some(BOUGHT_CHANCE)
        } else if let Some(chance) = self.class.table_chance(skill, self.level) {
            Some(chance + self.practice(skill).adjustment()).filter(|_| skill != Skill::DetectNoise)
        } else {
            let ceiling = if rules.skill_ceiling {
                CEILING
            } else {
                i64::MAX
            };
            self.focus_at(self.level)
                .contains(&skill)
                .then(|| self.uncapped_chance(skill).min(ceiling))
        }
    }

    pub fn skill_check(&self, skill: Skill, modifier: i64, rules: &HouseRules) -> Check {
        match (
            self.listed_chance(skill, rules),
            self.class.table_chance(skill, self.level),
        ) {
            (None, None) => Check::anyones(modifier),
            (None, Some(in_six)) => Check::in_sides(
                SkillDie::Six,
                in_six,
                modifier + self.practice(skill).adjustment(),
            ),
            (Some(chance), Some(_)) => Check::percentile(SkillDie::Percent, chance + modifier),
            (Some(chance), None) => Check::percentile(skill.die(&self.scores), chance + modifier)
                .or_if_better(Check::anyones(modifier)),
        }
    }

    /// Taking points back is always allowed.
    pub fn cannot_allot(
        &self,
        skill: Skill,
        level: Level,
        points: i64,
        rules: &HouseRules,
    ) -> Option<Refusal> {
        let more = points - self.practice(skill).points_at(level);
        let (cap, unspent) = (self.allowance(level, rules).cap, self.unspent(level, rules));
        if more <= 0 {
            None
        } else if !self.improvable_at(level).contains(&skill) {
            Some(Refusal::NotAFocusSkill { skill })
        } else if points > cap {
            Some(Refusal::OverTheCap { skill, cap })
        } else if more > unspent {
            Some(Refusal::OverThePool {
                left: unspent.max(0),
            })
        } else {
            (rules.skill_ceiling && self.uncapped_chance(skill) + more > CEILING).then_some(
                Refusal::OverTheCeiling {
                    skill,
                    ceiling: CEILING,
                },
            )
        }
    }

    /// Spends what is left of every level, favouring the first half of the
    /// class's focus skills.
    pub fn spread_points(&mut self, rules: &HouseRules) {
        for level in self.level.so_far() {
            let (skills, cap) = (self.improvable_at(level), self.allowance(level, rules).cap);
            let mut left = self.unspent(level, rules);
            for group in [&skills[..skills.len().div_ceil(2)], &skills, &skills] {
                for (place, skill) in group.iter().enumerate() {
                    let held = self.practice(*skill).points_at(level);
                    let headroom = if rules.skill_ceiling {
                        CEILING - self.uncapped_chance(*skill)
                    } else {
                        cap
                    };
                    let sharers = (group.len() - place) as i64;
                    let share = ((left + sharers - 1) / sharers)
                        .min(cap - held)
                        .min(headroom);
                    if share > 0 {
                        self.practice_mut(*skill).allot(level, held + share);
                        left -= share;
                    }
                }
            }
        }
    }
}
