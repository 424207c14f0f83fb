//! A character's percentile skills.

use super::character::Character;
use crate::content::class::Casting;
use crate::content::spell::SpellList;
use crate::refusal::{MODIFIER, Refusal};
use crate::rules::house_rules::HouseRules;
use crate::rules::skills::{ADVANCED_LEVEL, Allowance, CEILING, Check, GIFTED_SCORE, Skill, SkillDie};
use crate::term::Term;

record! {
    pub struct Practice {
        pub skill: Skill = Skill::PickPockets,
        /// What was spent on it at each level, from level 1.
        pub points: Vec<i64> => 0..=999,
        pub race: i64 => MODIFIER,
        pub dexterity: i64 => MODIFIER,
        pub armour: i64 => MODIFIER,
    }
}

impl Practice {
    pub fn adjustment(&self) -> i64 {
        self.race + self.dexterity + self.armour
    }

    pub fn points_at(&self, level: i64) -> i64 {
        usize::try_from(level - 1).ok().and_then(|place| self.points.get(place).copied()).unwrap_or(0)
    }
}

impl Character {
    pub fn practice(&self, skill: Skill) -> Practice {
        self.skills
            .iter()
            .find(|each| each.skill == skill)
            .cloned()
            .unwrap_or(Practice { skill, ..Practice::default() })
    }

    pub fn set_practice(&mut self, practice: Practice) {
        self.skills.retain(|each| each.skill != practice.skill);
        self.skills.push(practice);
    }

    pub fn allot(&mut self, skill: Skill, level: i64, points: i64) {
        let mut practice = self.practice(skill);
        practice.points.resize(practice.points.len().max(level as usize), 0);
        practice.points[level as usize - 1] = points;
        self.set_practice(practice);
    }

    /// An arcane caster buys Read Magic outright, and spends no points on it.
    pub fn has_bought(&self, skill: Skill) -> bool {
        let arcane = self.class.casting != Casting::None && self.class.spell_list == SpellList::Arcane;
        skill == Skill::ReadMagic && arcane && self.class.focus.contains(&skill)
    }

    pub fn focus_at(&self, level: i64) -> Vec<Skill> {
        self.class.focus.iter().copied().filter(|skill| level >= ADVANCED_LEVEL || !skill.is_advanced()).collect()
    }

    /// The focus skills that take this level's points.
    pub fn improvable_at(&self, level: i64) -> Vec<Skill> {
        let mut skills = self.focus_at(level);
        skills.retain(|skill| !self.has_bought(*skill));
        skills
    }

    pub fn allowance(&self, level: i64, rules: &HouseRules) -> Allowance {
        Allowance::at(level, if level == 1 || rules.skills_grow { self.improvable_at(level).len() as i64 } else { 0 })
    }

    pub fn unspent(&self, level: i64, rules: &HouseRules) -> i64 {
        let spent: i64 = self.improvable_at(level).iter().map(|skill| self.practice(*skill).points_at(level)).sum();
        self.allowance(level, rules).pool - spent
    }

    /// Levels with points that some skill could still take.
    pub fn levels_to_spend(&self, rules: &HouseRules) -> Vec<i64> {
        let has_room = |level: i64, skill: &Skill| {
            self.cannot_allot(*skill, level, self.practice(*skill).points_at(level) + 1, rules).is_none()
        };
        (1..=self.level)
            .filter(|level| {
                self.unspent(*level, rules) > 0
                    && self.improvable_at(*level).iter().any(|skill| has_room(*level, skill))
            })
            .collect()
    }

    fn uncapped_chance(&self, skill: Skill) -> i64 {
        let practice = self.practice(skill);
        skill.base() + practice.points.iter().take(self.level as usize).sum::<i64>() + practice.adjustment()
    }

    fn table_chance(&self, skill: Skill) -> Option<i64> {
        self.class.level(self.level).filter(|_| self.class.keeps_thief_table())?.skills.get(skill.index()).copied()
    }

    /// The percentage on the sheet. A skill that is neither a focus nor in the class's table has none.
    pub fn listed_chance(&self, skill: Skill, rules: &HouseRules) -> Option<i64> {
        if self.has_bought(skill) {
            Some(100)
        } else if let Some(chance) = self.table_chance(skill) {
            Some(chance + self.practice(skill).adjustment()).filter(|_| skill != Skill::DetectNoise)
        } else {
            let ceiling = if rules.skill_ceiling { CEILING } else { i64::MAX };
            self.focus_at(self.level).contains(&skill).then(|| self.uncapped_chance(skill).min(ceiling))
        }
    }

    pub fn skill_check(&self, skill: Skill, modifier: i64, rules: &HouseRules) -> Check {
        let anyones = Check::in_sides(SkillDie::Eight, 1, modifier);
        match (self.listed_chance(skill, rules), self.table_chance(skill)) {
            (None, None) => anyones,
            (None, Some(in_six)) => {
                Check::in_sides(SkillDie::Six, in_six, modifier + self.practice(skill).adjustment())
            }
            (Some(chance), Some(_)) => Check::percentile(SkillDie::Percent, chance + modifier),
            (Some(chance), None) => {
                let gifted = skill.is_advanced() || self.scores[skill.ability().index()] >= GIFTED_SCORE;
                Check::percentile(if gifted { SkillDie::Big } else { SkillDie::Percent }, chance + modifier)
                    .or_if_better(anyones)
            }
        }
    }

    /// Taking points back is always allowed.
    pub fn cannot_allot(&self, skill: Skill, level: i64, points: i64, rules: &HouseRules) -> Option<Refusal> {
        let more = points - self.practice(skill).points_at(level);
        let (cap, unspent) = (self.allowance(level, rules).cap, self.unspent(level, rules));
        if more <= 0 {
            None
        } else if !self.improvable_at(level).contains(&skill) {
            Some(refusal!(NotAFocusSkill, skill))
        } else if points > cap {
            Some(refusal!(OverTheCap, skill, cap))
        } else if more > unspent {
            Some(refusal!(OverThePool, unspent.max(0)))
        } else {
            (rules.skill_ceiling && self.uncapped_chance(skill) + more > CEILING)
                .then(|| refusal!(OverTheCeiling, skill, CEILING))
        }
    }

    /// Spends what is left of every level, favouring the first half of the class's focus skills.
    pub fn spread_points(&mut self, rules: &HouseRules) {
        for level in 1..=self.level {
            let (skills, cap) = (self.improvable_at(level), self.allowance(level, rules).cap);
            let mut left = self.unspent(level, rules);
            for group in [&skills[..skills.len().div_ceil(2)], &skills, &skills] {
                for (place, skill) in group.iter().enumerate() {
                    let held = self.practice(*skill).points_at(level);
                    let headroom = if rules.skill_ceiling { CEILING - self.uncapped_chance(*skill) } else { cap };
                    let sharers = (group.len() - place) as i64;
                    let share = ((left + sharers - 1) / sharers).min(cap - held).min(headroom);
                    if share > 0 {
                        self.allot(*skill, level, held + share);
                        left -= share;
                    }
                }
            }
        }
    }
}
