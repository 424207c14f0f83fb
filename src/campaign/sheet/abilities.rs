//! What a character's scores, classes, race and worn things give.

use crate::campaign::character::Character;
use crate::campaign::stat::{Source, Stat, Working};
use crate::content::class::Feature;
use crate::content::item::ItemKind;
use crate::content::knacks::Knacks;
use crate::content::library::Library;
use crate::rules::bonuses::{Bonus, written_strength};
use crate::rules::creation::AVERAGE_SCORE;
use crate::rules::proficiency::Proficiency;
use crate::units::{Ability, Level, Words};
use strum::VariantArray;

impl Character {
    /// Each with the name of what gives it, and the level that it goes by.
    pub fn knacks(&self) -> impl Iterator<Item = (&Words, &Knacks, Level)> {
        let levels = [self.level]
            .into_iter()
            .chain(self.other_classes.iter().map(|career| career.level));
        let classes = self
            .classes()
            .zip(levels)
            .map(|(class, level)| (&class.name, &class.knacks, level));
        let race = self.race.iter().map(|race| (&race.name, &race.knacks));
        // What a weapon does to some foes holds only for its own attacks.
        let worn = self
            .worn()
            .filter(|item| item.kind != ItemKind::Weapon || item.knacks.against.is_empty());
        let others = race.chain(worn.map(|item| (&item.name, &item.knacks)));
        classes.chain(others.map(|(name, knacks)| (name, knacks, self.highest_level())))
    }

    pub fn has_knack(&self, test: impl Fn(&Knacks) -> bool) -> bool {
        self.knacks().any(|(_, knacks, _)| test(knacks))
    }

    /// A line for each that adds something.
    pub fn knack_working(&self, part: impl Fn(&Knacks) -> i64) -> Working {
        let lines = self.knacks().map(|(name, knacks, _)| (name, part(knacks)));
        lines
            .filter(|(_, part)| *part != 0)
            .map(|(name, part)| (Source::Item(name.clone()), part))
            .collect()
    }

    /// Those of the race and of each class that have been gained, with their
    /// descriptions as far as the library has them.
    pub fn features(&self, library: &Library) -> Vec<Feature> {
        let gained = |id: &str, own: &[Feature], level: Level| {
            let mut features = library.unabridged_features(id, own);
            features.retain(|feature| feature.level <= level.max(Level::FIRST));
            features
        };
        let careers = self.careers().into_iter();
        let of_race = self.race.iter();
        careers
            .flat_map(|career| gained(&career.class.id, &career.class.features, career.level))
            .chain(of_race.flat_map(|race| gained(&race.id, &race.features, self.highest_level())))
            .collect()
    }

    /// As a sheet has it, such as "18/76".
    pub fn written_score(&self, ability: Ability) -> String {
        written_strength(
            self.scores[ability],
            if ability == Ability::Strength {
                self.exceptional
            } else {
                0
            },
        )
    }

    /// With its percentile, and as anything worn sets it.
    fn effective_score(&self, ability: Ability) -> (i64, i64) {
        if ability != Ability::Strength {
            return (self.scores[ability], 0);
        }
        let own = (self.scores[ability], self.exceptional);
        let set = || {
            self.knacks()
                .filter_map(|(_, knacks, _)| Some((knacks.strength?, 0)))
        };
        // A curse wins. Anything else only ever raises it.
        let cursed = set().filter(|(score, _)| *score < AVERAGE_SCORE).min();
        cursed.unwrap_or_else(|| set().fold(own, Ord::max))
    }

    pub(super) fn usual_modifier(&self, ability: Ability) -> i64 {
        self.game.modifier(self.effective_score(ability).0)
    }

    pub fn modifier(&self, ability: Ability) -> i64 {
        self.overruling(Stat::of_ability(ability))
            .unwrap_or_else(|| self.usual_modifier(ability))
    }

    pub(super) fn usual_bonus(&self, bonus: Bonus) -> i64 {
        let (score, percentile) = self.effective_score(bonus.ability());
        let modifier = self.modifier(bonus.ability());
        match self.game.table(bonus) {
            Some(table) => table.at(score, percentile).unwrap_or(modifier),
            None if bonus == Bonus::WarriorHitPoints => self.bonus(Bonus::HitPoints),
            None => bonus.usual(modifier),
        }
    }

    pub fn bonus(&self, bonus: Bonus) -> i64 {
        self.overruling(Stat::of_bonus(bonus))
            .unwrap_or_else(|| self.usual_bonus(bonus))
    }

    /// Those of an ability that the game has a table for, and that matter to this
    /// character.
    pub fn bonuses_of(&self, ability: Ability) -> Vec<Bonus> {
        let has_a_table = |bonus: &Bonus| {
            self.game
                .table(*bonus)
                .is_some_and(|table| table.steps.len() > 1)
        };
        let matters = |bonus: &Bonus| match bonus {
            Bonus::HitPoints => self.classes().any(|class| !class.warrior),
            Bonus::WarriorHitPoints => self.classes().any(|class| class.warrior),
            _ => true,
        };
        let own = Bonus::VARIANTS
            .iter()
            .copied()
            .filter(|bonus| bonus.ability() == ability);
        own.filter(has_a_table).filter(matters).collect()
    }

    /// In the game's check with this id.
    pub fn proficiency(&self, check: &str) -> Proficiency {
        match self.proficiencies.iter().find(|(id, _)| id == check) {
            Some((_, chosen)) => *chosen,
            None if self.has_knack(|knacks| knacks.proficient.iter().any(|id| id == check)) => {
                Proficiency::Proficient
            }
            None => Proficiency::Untrained,
        }
    }

    pub fn set_proficiency(&mut self, check: &str, proficiency: Proficiency) {
        self.proficiencies.retain(|(id, _)| id != check);
        if self.proficiency(check) != proficiency {
            self.proficiencies.push((check.into(), proficiency));
        }
    }
}
