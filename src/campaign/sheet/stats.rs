//! The working of each number that a sheet derives.

use crate::campaign::character::Character;
use crate::campaign::stat::{Overruling, Source, Stat, Working};
use crate::content::class::Casting;
use crate::rules::abilities::{self, ORDINARY_SAVES};
use crate::rules::attack::level_bonus_of;
use crate::rules::equipment::{self, UNARMOURED};
use crate::rules::exploring::{self, OPEN_DOORS};
use crate::rules::house_rules::HouseRules;
use crate::rules::legends::Talent;
use crate::rules::retainers::MOST_RETAINERS;
use crate::rules::skills::Skill;
use crate::rules::{advancement, magic};
use crate::units::{Ability, FORTUNE, Level, SavingThrow};

fn total(working: &Working) -> i64 {
    working.iter().map(|(_, part)| part).sum()
}

impl Character {
    pub fn overruling(&self, stat: Stat) -> Option<i64> {
        self.overruled
            .iter()
            .find(|each| each.stat == stat)
            .map(|each| each.number)
    }

    pub fn overrule(&mut self, stat: Stat, number: Option<i64>) {
        self.overruled.retain(|each| each.stat != stat);
        self.overruled
            .extend(number.map(|number| Overruling { stat, number }));
    }

    pub fn stat(&self, stat: Stat, rules: &HouseRules) -> i64 {
        self.overruling(stat)
            .unwrap_or_else(|| total(&self.working(stat, rules)))
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        self.overruling(Stat::of_ability(ability))
            .unwrap_or_else(|| abilities::modifier(self.scores[ability]))
    }

    /// 0 when the class has no table.
    pub fn xp_for(&self, level: Level) -> i64 {
        total(&self.xp_working(level)).min(*FORTUNE.end())
    }

    /// The most XP that one award can bring the character to: 1 short of two
    /// levels beyond the one that is earned already.
    pub fn xp_ceiling(&self, rules: &HouseRules) -> Option<i64> {
        let mut earned = self.level;
        while earned < Level::HIGHEST && (1..=self.xp).contains(&self.xp_for(earned.next())) {
            earned = earned.next();
        }
        let beyond = self.xp_for(earned.next().next());
        let applies = rules.one_level_at_a_time && self.legend.is_none();
        (applies && beyond > self.xp.max(self.xp_for(earned.next()))).then_some(beyond - 1)
    }

    pub fn can_level_up(&self, rules: &HouseRules) -> bool {
        (1..=self.xp).contains(&self.stat(Stat::NextXp, rules))
    }

    pub fn working(&self, stat: Stat, rules: &HouseRules) -> Working {
        let class = &self.class;
        let dexterity = Source::Ability(Ability::Dexterity);
        match stat {
            Stat::Strength
            | Stat::Intelligence
            | Stat::Wisdom
            | Stat::Dexterity
            | Stat::Constitution
            | Stat::Charisma => Vec::from_iter(
                stat.ability()
                    .map(|ability| (Source::Score, abilities::modifier(self.scores[ability]))),
            ),
            Stat::Death | Stat::Wands | Stat::Paralysis | Stat::Breath | Stat::Spells => stat
                .save()
                .map(|save| self.save_working(save))
                .unwrap_or_default(),
            Stat::ArmourClass => {
                let worn = self.worn().filter(|item| item.protection() != 0);
                let mut parts = vec![(Source::Unarmoured, UNARMOURED.0)];
                parts.extend(worn.map(|item| (Source::Item(item.name.clone()), item.protection())));
                parts.push((dexterity, self.modifier(Ability::Dexterity)));
                parts
            }
            Stat::LevelBonus => vec![self.level_bonus_working(rules)],
            Stat::SpellPoints if class.casting == Casting::Points => {
                vec![(Source::Level, magic::pool(self.level))]
            }
            Stat::SpellPoints => vec![(Source::Book, 0)],
            Stat::HighestSpell => vec![(Source::Level, magic::highest_spell_level(self.level).0)],
            Stat::Initiative => vec![(
                dexterity,
                abilities::slight(self.modifier(Ability::Dexterity)),
            )],
            Stat::NextXp => self.xp_working(self.level.next()),
            Stat::XpBonus => vec![(Source::PrimeRequisite, class.xp_bonus(&self.scores))],
            Stat::Movement => vec![(Source::Load, equipment::movement(self.load()))],
            Stat::MostRetainers => {
                vec![
                    (Source::Usual, MOST_RETAINERS),
                    (
                        Source::Ability(Ability::Charisma),
                        self.modifier(Ability::Charisma),
                    ),
                ]
            }
            Stat::OpenDoors => {
                let strength = exploring::strength_at_doors(self.modifier(Ability::Strength));
                vec![
                    (Source::Usual, OPEN_DOORS),
                    (Source::Ability(Ability::Strength), strength),
                ]
            }
            Stat::Listen => {
                vec![(
                    Source::ClassTable,
                    class
                        .table_chance(Skill::DetectNoise, self.level)
                        .unwrap_or(class.listen),
                )]
            }
            Stat::SecretDoors => vec![(Source::ClassTable, class.secret_doors)],
            Stat::RoomTraps => vec![(Source::ClassTable, class.room_traps)],
        }
    }

    fn table_source(&self, level: Level) -> Source {
        if level.0 > self.class.levels.len() as i64 {
            Source::Continued
        } else {
            Source::ClassTable
        }
    }

    fn level_bonus_working(&self, rules: &HouseRules) -> (Source, i64) {
        let progression = self.class.progression;
        let row = self
            .class
            .row(self.level)
            .filter(|_| rules.class_table_wins && !self.house_progression);
        match (&self.legend, row) {
            (Some(legend), _) => (Source::Talent(Talent::Hit), legend.talents[Talent::Hit]),
            (None, Some(row)) => (self.table_source(self.level), level_bonus_of(row.thac0)),
            (None, None) => (
                Source::Progression(progression),
                progression.level_bonus(self.level),
            ),
        }
    }

    fn save_working(&self, save: SavingThrow) -> Working {
        let Some(row) = self.class.row(self.level) else {
            return vec![(Source::Usual, ORDINARY_SAVES[save])];
        };
        let mut parts = vec![(self.table_source(self.level), row.saves[save])];
        parts.extend(
            abilities::helps_save(save)
                .map(|ability| (Source::Ability(ability), -self.modifier(ability))),
        );
        parts
    }

    fn xp_working(&self, level: Level) -> Working {
        let Some(row) = self.class.row(level) else {
            return Vec::new();
        };
        let mut parts = vec![(self.table_source(level), row.xp)];
        if self.class.casting == Casting::Points {
            parts.push((
                Source::SpellPoints,
                -advancement::spell_point_discount(row.xp),
            ));
        }
        // The table is read a level ahead, and an advanced skill costs nothing
        // until it has been gained.
        let extra = self.focus_at(Level(level.0 - 1)).len() as i64 - self.class.free_focus;
        if extra > 0 {
            parts.push((
                Source::FocusSkills,
                advancement::focus_surcharge(row.xp, extra),
            ));
        }
        parts
    }
}
