//! What the choice of a race and of classes does to a new character's scores.

use crate::campaign::career::Career;
use crate::campaign::character::Character;
use crate::content::class::Class;
use crate::content::race::Race;
use crate::rules::creation;
use crate::units::{Ability, SCORE};
use std::sync::Arc;
use strum::VariantArray;

impl Character {
    /// Trades the old race's adjustments for the new one's.
    pub fn change_race(&mut self, race: Option<Arc<Race>>) {
        let old = std::mem::replace(&mut self.race, race);
        for &ability in Ability::VARIANTS {
            let adjustment = |race: &Option<Arc<Race>>| {
                race.as_ref().map_or(0, |race| race.adjustments[ability])
            };
            let score = self.scores[ability] - adjustment(&old) + adjustment(&self.race);
            self.scores[ability] = score.clamp(*SCORE.start(), *SCORE.end());
        }
    }

    /// In a game that gives the best scores to the prime requisites.
    pub fn arrange_scores(&mut self) {
        if self.game.arranges_scores {
            let race = self.race.clone();
            let prime =
                Vec::from_iter(self.classes().flat_map(|class| class.prime.iter().copied()));
            self.change_race(None);
            creation::arrange(&mut self.scores, &prime);
            self.change_race(race);
        }
    }

    /// A copy, for seeing how the race would suit.
    pub fn trying_race(&self, race: Arc<Race>) -> Character {
        let mut trial = self.clone();
        trial.change_race(Some(race));
        trial
    }

    /// A copy, for seeing how the classes would suit.
    pub fn trying_classes(&self, classes: &[Arc<Class>]) -> Character {
        let mut trial = self.clone();
        let ids = classes.iter().map(|class| &class.id);
        if !ids.eq(self.classes().map(|class| &class.id)) {
            let career = |class: &Arc<Class>| Career::new(class.clone(), self.level);
            trial.set_careers(classes.iter().map(career).collect());
            trial.arrange_scores();
        }
        trial
    }
}
