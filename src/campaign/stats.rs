//! The numbers that a sheet derives. Each shows its working, and can be overruled.

use super::character::Character;
use crate::refusal::MODIFIER;
use crate::rules::abilities::{self, Ability, ORDINARY_SAVES, SavingThrow};
use crate::rules::house_rules::HouseRules;
use crate::term::Term;
use crate::value::{ToValue, Value};
use std::ops::RangeInclusive;

const UNARMOURED: i64 = 11;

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
});

term!(Source "source" { Score "score", Usual "usual", Unarmoured "unarmoured" });

impl Stat {
    pub fn of_ability(ability: Ability) -> Self {
        Self::ALL[ability.index()]
    }

    pub fn of_save(save: SavingThrow) -> Self {
        Self::ALL[Self::Death.index() + save.index()]
    }

    pub fn range(self) -> RangeInclusive<i64> {
        MODIFIER
    }
}

/// The parts that add up to a stat, each with where it comes from.
pub type Working = Vec<(Value, i64)>;

impl Character {
    pub fn overruling(&self, stat: Stat) -> Option<i64> {
        self.overruled.iter().find(|(each, _)| *each == stat).map(|(_, number)| *number)
    }

    pub fn overrule(&mut self, stat: Stat, number: Option<i64>) {
        self.overruled.retain(|(each, _)| *each != stat);
        self.overruled.extend(number.map(|number| (stat, number)));
    }

    pub fn stat(&self, stat: Stat, rules: &HouseRules) -> i64 {
        self.overruling(stat).unwrap_or_else(|| self.working(stat, rules).iter().map(|part| part.1).sum())
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        self.overruling(Stat::of_ability(ability)).unwrap_or_else(|| abilities::modifier(self.scores[ability.index()]))
    }

    pub fn working(&self, stat: Stat, _rules: &HouseRules) -> Working {
        let part = |source: &dyn ToValue, number: i64| (source.value(), number);
        match stat {
            Stat::ArmourClass => {
                vec![
                    part(&Source::Unarmoured, UNARMOURED),
                    part(&Ability::Dexterity, self.modifier(Ability::Dexterity)),
                ]
            }
            Stat::LevelBonus => vec![part(&self.class.progression, self.class.progression.level_bonus(self.level))],
            Stat::Death | Stat::Wands | Stat::Paralysis | Stat::Breath | Stat::Spells => {
                vec![part(&Source::Usual, ORDINARY_SAVES[stat.index() - Stat::Death.index()])]
            }
            _ => vec![part(&Source::Score, abilities::modifier(self.scores[stat.index()]))],
        }
    }
}
