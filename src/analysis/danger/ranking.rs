//! How far each house rule, by itself, moves the party's chances in one fight.

use super::matchup::Matchup;
use super::trial::Trial;
use crate::analysis::simulation::{Progress, Simulation, Tally};
use crate::campaign::refusal::Refusal;
use crate::rules::switches::HouseRule;
use std::collections::VecDeque;
use strum::VariantArray;

pub struct Ranking {
    matchup: Matchup,
    fights: i64,
    /// Each is made ready in a step of its own.
    waiting: VecDeque<Option<HouseRule>>,
    /// The book's is the first.
    trials: Vec<(Option<HouseRule>, Trial)>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standings {
    pub book_wins: Tally,
    pub book_deaths: Tally,
    /// The rule that moves the chance of winning most comes first, and deaths
    /// settle a tie.
    pub rules: Vec<Ranked>,
}

/// The book, with one rule added.
#[derive(Clone, Debug, PartialEq)]
pub struct Ranked {
    pub rule: HouseRule,
    pub is_in_use: bool,
    pub wins: Tally,
    pub deaths: Tally,
    /// In the chance of winning, from -1 to 1.
    pub change: f64,
    /// Of the change.
    pub margin: f64,
}

impl Ranking {
    /// `fights` are run for the book, and as many for each rule.
    pub fn new(matchup: Matchup, fights: i64) -> Self {
        let rules = HouseRule::VARIANTS.iter().copied().map(Some);
        Ranking {
            matchup,
            fights,
            waiting: [None].into_iter().chain(rules).collect(),
            trials: Vec::new(),
        }
    }
}

impl Simulation for Ranking {
    type Report = Standings;

    fn step(&mut self) -> Result<(), Refusal> {
        if let Some(rule) = self.waiting.pop_front() {
            self.trials
                .push((rule, Trial::new(self.matchup.with_only(rule), self.fights)?));
            return Ok(());
        }
        let trials = self.trials.iter_mut().map(|(_, trial)| trial);
        let behind = trials.min_by_key(|trial| trial.progress().done);
        behind.map_or(Ok(()), Trial::step)
    }

    fn progress(&self) -> Progress {
        Progress {
            done: self
                .trials
                .iter()
                .map(|(_, trial)| trial.progress().done)
                .sum(),
            of: self.fights * (self.trials.len() + self.waiting.len()) as i64,
        }
    }

    fn report(&self) -> Standings {
        let Some((_, Trial { danger: book, .. })) = self.trials.first() else {
            return Standings::default();
        };
        let ranked = |(rule, Trial { danger, .. }): &(Option<HouseRule>, Trial)| {
            Some(Ranked {
                rule: (*rule)?,
                is_in_use: self.matchup.uses((*rule)?),
                wins: danger.wins,
                deaths: danger.deaths,
                change: danger.wins.rough_mean() - book.wins.rough_mean(),
                // With the same dice, a rule that never comes up changes nothing at all.
                margin: if danger == book {
                    0.0
                } else {
                    danger.wins.chance_margin().hypot(book.wins.chance_margin())
                },
            })
        };
        let mut rules = Vec::from_iter(self.trials.iter().filter_map(ranked));
        let deaths = |each: &Ranked| (each.deaths.rough_mean() - book.deaths.rough_mean()).abs();
        rules.sort_by(|one, other| {
            let by_wins = other.change.abs().total_cmp(&one.change.abs());
            by_wins.then(deaths(other).total_cmp(&deaths(one)))
        });
        Standings {
            book_wins: book.wins,
            book_deaths: book.deaths,
            rules,
        }
    }
}
