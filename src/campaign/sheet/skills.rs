//! A character's percentile skills.

use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::campaign::practice::Practice;
use crate::campaign::refusal::Refusal;
use crate::content::class::{Casting, Class};
use crate::content::spell::SpellList;
use crate::rules::house_rules::HouseRules;
use crate::rules::skills::{Allowance, BOUGHT_CHANCE, CEILING, Check, Skill, SkillDie};
use crate::units::{Ability, Level};
use std::sync::Arc;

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

    /// The place of the class whose skills the sheet shows.
    pub fn skilled_place(&self) -> usize {
        self.classes()
            .position(|class| !class.focus.is_empty() || class.keeps_thief_table())
            .unwrap_or(0)
    }

    pub fn skilled(&self) -> Career {
        self.careers().swap_remove(self.skilled_place())
    }

    /// An arcane caster buys Read Magic outright, and spends no points on it.
    fn has_bought(&self, skill: Skill) -> bool {
        let is_arcane = |class: &Arc<Class>| {
            class.casting != Casting::None && class.spell_list == SpellList::Arcane
        };
        skill == Skill::ReadMagic
            && self.classes().any(is_arcane)
            && self.skilled().class.focus.contains(&skill)
    }

    pub(super) fn table_chance(&self, skill: Skill) -> Option<i64> {
        let Career { class, level, .. } = self.skilled();
        class.table_chance(skill, level)
    }

    /// With the game's adjustments for race and Dexterity, where none is typed.
    pub fn adjusted(&self, skill: Skill) -> Practice {
        let mut practice = self.practice(skill);
        let of = |skills: &[i64]| skills.get(skill as usize).copied().unwrap_or(0);
        if practice.race == 0 {
            practice.race = self.knacks().map(|(_, knacks, _)| of(&knacks.skills)).sum();
        }
        if practice.dexterity == 0 {
            let steps = &self.game.dexterity_skills;
            let step = steps
                .iter()
                .rfind(|step| step.from <= self.scores[Ability::Dexterity]);
            practice.dexterity = step.or(steps.first()).map_or(0, |step| of(&step.skills));
        }
        practice
    }

    pub fn focus_at(&self, level: Level) -> Vec<Skill> {
        self.skilled().class.focus_at(level)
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
        self.skilled().level.so_far().filter(is_open).collect()
    }

    fn uncapped_chance(&self, skill: Skill) -> i64 {
        let practice = self.adjusted(skill);
        skill.base()
            + self
                .skilled()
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
        } else if let Some(chance) = self.table_chance(skill) {
            let chance = chance + self.adjusted(skill).adjustment();
            if self.game.percentile_listening {
                Some(chance.clamp(1, 99))
            } else {
                Some(chance).filter(|_| skill != Skill::DetectNoise)
            }
        } else {
            let ceiling = if rules.skill_ceiling {
                CEILING
            } else {
                i64::MAX
            };
            self.focus_at(self.skilled().level)
                .contains(&skill)
                .then(|| self.uncapped_chance(skill).min(ceiling))
        }
    }

    pub fn skill_check(&self, skill: Skill, modifier: i64, rules: &HouseRules) -> Check {
        match (self.listed_chance(skill, rules), self.table_chance(skill)) {
            (None, None) => Check::anyones(modifier),
            (None, Some(in_six)) => Check::in_sides(
                SkillDie::Six,
                in_six,
                modifier + self.adjusted(skill).adjustment(),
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

    /// Takes back the points that the focus skills no longer allow, and says how
    /// many.
    pub fn trim_points(&mut self, rules: &HouseRules) -> i64 {
        let mut trimmed = 0;
        for level in self.skilled().level.so_far() {
            let (skills, Allowance { mut pool, cap }) =
                (self.improvable_at(level), self.allowance(level, rules));
            for practice in &mut self.skills {
                let held = practice.points_at(level);
                let kept = if skills.contains(&practice.skill) {
                    held.min(cap).min(pool)
                } else {
                    0
                };
                if kept < held {
                    practice.allot(level, kept);
                }
                (pool, trimmed) = (pool - kept, trimmed + held - kept);
            }
        }
        trimmed
    }

    /// Spends what is left of every level, favouring the first half of the
    /// class's focus skills.
    pub fn spread_points(&mut self, rules: &HouseRules) {
        for level in self.skilled().level.so_far() {
            let (skills, cap) = (self.improvable_at(level), self.allowance(level, rules).cap);
            let mut left = self.unspent(level, rules);
            // At the last, each takes whatever the others had no room for.
            let shared = [&skills[..skills.len().div_ceil(2)], &skills, &skills];
            for group in shared.into_iter().chain(skills.chunks(1)) {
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
