//! The numbers that a sheet derives. Each shows its working, and can be overruled.

use super::character::Character;
use super::gear::movement;
use crate::content::class::Casting;
use crate::content::item::UNARMOURED;
use crate::refusal::{AMOUNT, FORTUNE, MODIFIER};
use crate::rules::abilities::{self, Ability, ORDINARY_SAVES, SavingThrow};
use crate::rules::house_rules::HouseRules;
use crate::rules::{
    legends::Talent,
    magic,
    skills::{Skill, XP_PERCENT_FOR_A_SKILL},
};
use crate::term::Term;
use crate::value::{ToValue, Value};
use std::ops::RangeInclusive;

term!(
    /// The modifiers come first and the saves next, each in the order of its own enum.
    Stat "stat" {
    Strength "strength",
    Intelligence "intelligence",
    Wisdom "wisdom",
    Dexterity "dexterity",
    Constitution "constitution",
    Charisma "charisma",
    Death "death",
    Wands "wands",
    Paralysis "paralysis",
    Breath "breath",
    Spells "spells",
    ArmourClass "ac",
    LevelBonus "level-bonus",
    Initiative "initiative",
    NextXp "next-xp",
    XpBonus "xp-bonus",
    Movement "movement",
    MostRetainers "most-retainers",
    OpenDoors "open-doors",
    Listen "listen",
    SecretDoors "secret-doors",
    RoomTraps "room-traps",
    SpellPoints "spell-points",
    HighestSpell "highest-spell",
});

term!(Source "source" {
    Score "score",
    Usual "usual",
    Unarmoured "unarmoured",
    ClassTable "class-table",
    Continued "continued",
    PrimeRequisite "prime-requisite",
    Load "load",
    Level "level",
    Book "book",
    FocusSkills "focus-skills",
});

impl Stat {
    pub fn of_ability(ability: Ability) -> Self {
        Self::ALL[ability.index()]
    }

    pub fn of_save(save: SavingThrow) -> Self {
        Self::ALL[Self::Death.index() + save.index()]
    }

    pub const IN_SIX: [Stat; 4] = [Self::OpenDoors, Self::Listen, Self::SecretDoors, Self::RoomTraps];

    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::NextXp => FORTUNE,
            Self::Movement | Self::SpellPoints => AMOUNT,
            _ => MODIFIER,
        }
    }
}

record! {
    pub struct Overruling {
        pub stat: Stat = Stat::Strength,
        pub number: i64 => -999_999_999..=999_999_999,
    }
}

/// The parts that add up to a stat, each with where it comes from.
pub type Working = Vec<(Value, i64)>;

impl Character {
    pub fn overruling(&self, stat: Stat) -> Option<i64> {
        self.overruled.iter().find(|each| each.stat == stat).map(|each| each.number)
    }

    pub fn overrule(&mut self, stat: Stat, number: Option<i64>) {
        self.overruled.retain(|each| each.stat != stat);
        self.overruled.extend(number.map(|number| Overruling { stat, number }));
    }

    pub fn stat(&self, stat: Stat, rules: &HouseRules) -> i64 {
        self.overruling(stat).unwrap_or_else(|| self.working(stat, rules).iter().map(|part| part.1).sum())
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        self.overruling(Stat::of_ability(ability)).unwrap_or_else(|| abilities::modifier(self.scores[ability.index()]))
    }

    /// 0 when the class has no table.
    pub fn xp_for(&self, level: i64) -> i64 {
        self.xp_working(level).iter().map(|part| part.1).sum::<i64>().min(*FORTUNE.end())
    }

    pub fn can_level_up(&self, rules: &HouseRules) -> bool {
        (1..=self.xp).contains(&self.stat(Stat::NextXp, rules))
    }

    fn table_source(&self, level: i64) -> Source {
        if level > self.class.levels.len() as i64 { Source::Continued } else { Source::ClassTable }
    }

    fn xp_working(&self, level: i64) -> Working {
        let Some(row) = self.class.level(level) else { return Vec::new() };
        let mut parts = vec![part(&self.table_source(level), row.xp)];
        if self.class.casting == Casting::Points {
            parts.push(part(&Casting::Points, -row.xp / 10));
        }
        // The table is read a level ahead, and an advanced skill costs nothing until it has been gained.
        let extra = self.focus_at(level - 1).len() as i64 - self.class.free_focus;
        if extra > 0 {
            parts.push(part(&Source::FocusSkills, row.xp * extra * XP_PERCENT_FOR_A_SKILL / 100));
        }
        parts
    }

    pub fn working(&self, stat: Stat, rules: &HouseRules) -> Working {
        let (class, table) = (&self.class, self.table_source(self.level));
        let row = class.level(self.level);
        let ability = |ability: Ability| part(&ability, self.modifier(ability));
        match stat {
            Stat::ArmourClass => {
                let mut parts = vec![part(&Source::Unarmoured, UNARMOURED)];
                for item in self.worn().filter(|item| item.protection() != 0) {
                    parts.push(part(&item.name, item.protection()));
                }
                parts.push(ability(Ability::Dexterity));
                parts
            }
            Stat::LevelBonus if let Some(legend) = &self.legend => {
                vec![part(&Talent::Hit, legend.talents[Talent::Hit.index()])]
            }
            Stat::LevelBonus => vec![match row.filter(|_| rules.class_table_wins && !self.house_progression) {
                Some(row) => part(&table, 20 - row.thac0),
                None => part(&class.progression, class.progression.level_bonus(self.level)),
            }],
            Stat::Death | Stat::Wands | Stat::Paralysis | Stat::Breath | Stat::Spells => {
                let save = stat.index() - Stat::Death.index();
                let Some(row) = row else { return vec![part(&Source::Usual, ORDINARY_SAVES[save])] };
                let mut parts = vec![part(&table, row.saves[save])];
                if matches!(stat, Stat::Wands | Stat::Spells) {
                    parts.push(part(&Ability::Wisdom, -self.modifier(Ability::Wisdom)));
                }
                parts
            }
            Stat::SpellPoints if class.casting == Casting::Points => {
                vec![part(&Source::Level, magic::pool(self.level))]
            }
            Stat::SpellPoints => vec![part(&Source::Book, 0)],
            Stat::HighestSpell => vec![part(&Source::Level, magic::highest_spell_level(self.level))],
            Stat::Initiative => vec![part(&Ability::Dexterity, abilities::slight(self.modifier(Ability::Dexterity)))],
            Stat::NextXp => self.xp_working(self.level + 1),
            Stat::XpBonus => vec![part(&Source::PrimeRequisite, class.xp_bonus(&self.scores))],
            Stat::Movement => vec![part(&Source::Load, movement(self.load()))],
            Stat::MostRetainers => vec![part(&Source::Usual, 4), ability(Ability::Charisma)],
            Stat::OpenDoors => {
                vec![part(&Source::Usual, 2), part(&Ability::Strength, self.modifier(Ability::Strength).max(-1))]
            }
            Stat::Listen => {
                let thief = row
                    .filter(|_| class.keeps_thief_table())
                    .and_then(|row| row.skills.get(Skill::DetectNoise.index()).copied());
                vec![part(&Source::ClassTable, thief.unwrap_or(class.listen))]
            }
            Stat::SecretDoors => vec![part(&Source::ClassTable, class.secret_doors)],
            Stat::RoomTraps => vec![part(&Source::ClassTable, class.room_traps)],
            _ => vec![part(&Source::Score, abilities::modifier(self.scores[stat.index()]))],
        }
    }
}

fn part(source: &dyn ToValue, number: i64) -> (Value, i64) {
    (source.value(), number)
}
