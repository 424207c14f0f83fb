//! Whether a new character is one that its game allows.

use crate::campaign::character::Character;
use crate::campaign::refusal::Shortcoming;
use crate::content::library::Library;
use crate::rules::hit_dice::Method;

use crate::units::Ability;
use strum::VariantArray;

impl Character {
    /// Where the scores do not suit the classes or the race.
    pub fn unsuited_scores(&self) -> Vec<Shortcoming> {
        let mut found = Vec::new();
        for &ability in Ability::VARIANTS {
            let classes = self
                .classes()
                .map(|class| (&class.name, class.requirements[ability], None));
            let race = self
                .race
                .iter()
                .map(|race| (&race.name, race.minimums[ability], race.maximum(ability)));
            for (name, least, most) in classes.chain(race) {
                if self.scores[ability] < least {
                    found.push(Shortcoming::ScoreTooLow {
                        ability,
                        least,
                        of: name.clone(),
                    });
                } else if let Some(most) = most.filter(|most| self.scores[ability] > *most) {
                    found.push(Shortcoming::ScoreTooHigh {
                        ability,
                        most,
                        of: name.clone(),
                    });
                }
            }
        }
        found
    }

    pub fn unsuited_race(&self) -> Option<Shortcoming> {
        let classes = Vec::from_iter(self.classes().cloned());
        let race = self.race.as_ref().filter(|_| !self.class.is_unwritten())?;
        (!race.allows(&classes)).then(|| Shortcoming::RaceForbids {
            race: race.name.clone(),
        })
    }

    /// What the referee could allow.
    pub fn unsuited(&self) -> Vec<Shortcoming> {
        let race = self.unsuited_race().into_iter();
        race.chain(self.unsuited_scores()).collect()
    }

    /// For one who is being made step by step.
    pub fn shortcomings(&self, library: &Library) -> Vec<Shortcoming> {
        let dice = self.hit_dice();
        let lowest = dice
            .rerolled(Method::Plain, false)
            .result()
            .odds()
            .map_or(1, |odds| odds.min());
        let lacks = [
            (
                self.race.is_none() && !library.races_of(&self.game).is_empty(),
                Shortcoming::NoRace,
            ),
            (self.class.name.is_empty(), Shortcoming::NoClass),
            (
                !self.game.legend && !(lowest..=dice.theoretical()).contains(&self.hit_points.full),
                Shortcoming::HitPoints,
            ),
            (self.name.trim().is_empty(), Shortcoming::NoName),
        ];
        let lacks = lacks
            .into_iter()
            .filter(|(is_lacking, _)| *is_lacking)
            .map(|(_, lack)| lack);
        self.unsuited_scores()
            .into_iter()
            .chain(self.unsuited_race())
            .chain(lacks)
            .collect()
    }
}
