//! How many monsters make an even fight.

use super::matchup::Matchup;
use super::trial::Trial;
use crate::analysis::simulation::{Progress, Simulation, Tally};
use crate::campaign::refusal::Refusal;
use crate::rules::encounter::LARGEST_BAND;

/// For a number that is close to even. Fewer show that another is not.
const FIGHTS: i64 = 500;
const FEWEST_FIGHTS: i64 = 12;
/// A number is clearly uneven at so many margins from a half.
const CLEARLY: f64 = 1.5;

/// It doubles the number until the party loses, and then halves the gap.
pub struct EvenSearch {
    matchup: Matchup,
    /// The most that the party is known to beat more often than not.
    beaten: Option<Probe>,
    /// The fewest that it is known not to.
    too_many: Option<Probe>,
    trying: Option<Probe>,
}

struct Probe {
    number: i64,
    trial: Trial,
}

/// Numbers of monsters, each with the party's wins against it.
#[derive(Clone, Debug, PartialEq)]
pub enum Even {
    Trying(i64),
    /// The closer to even comes first.
    Between([(i64, Tally); 2]),
    OneIsTooMany(Tally),
    NoneIsEnough(i64, Tally),
}

impl Probe {
    fn new(matchup: &Matchup, number: i64) -> Result<Self, Refusal> {
        Ok(Probe {
            number,
            trial: Trial::new(matchup.with_number(number), FIGHTS)?,
        })
    }

    fn wins(&self) -> Tally {
        self.trial.danger.wins
    }

    fn unevenness(&self) -> f64 {
        (self.wins().rough_mean() - 0.5).abs()
    }

    fn is_settled(&self) -> bool {
        let is_clear = self.unevenness() > CLEARLY * self.wins().chance_margin();
        self.trial.progress().is_complete() || (is_clear && self.wins().fights >= FEWEST_FIGHTS)
    }
}

impl EvenSearch {
    pub fn new(matchup: Matchup) -> Result<Self, Refusal> {
        let trying = Some(Probe::new(&matchup, 1)?);
        Ok(EvenSearch {
            matchup,
            beaten: None,
            too_many: None,
            trying,
        })
    }

    fn next_number(&self) -> Option<i64> {
        let beaten = self.beaten.as_ref()?.number;
        let next = match &self.too_many {
            Some(too_many) => beaten.midpoint(too_many.number),
            None => (2 * beaten).min(LARGEST_BAND),
        };
        (next > beaten).then_some(next)
    }
}

impl Simulation for EvenSearch {
    type Report = Even;

    fn step(&mut self) -> Result<(), Refusal> {
        let Some(mut probe) = self.trying.take() else {
            let mut found = self.beaten.iter_mut().chain(&mut self.too_many);
            let rough = found.find(|probe| !probe.trial.progress().is_complete());
            return rough.map_or(Ok(()), |probe| probe.trial.step());
        };
        probe.trial.step()?;
        if !probe.is_settled() {
            self.trying = Some(probe);
            return Ok(());
        } else if probe.wins().rough_mean() >= 0.5 {
            self.beaten = Some(probe);
        } else {
            self.too_many = Some(probe);
        }
        let next = self
            .next_number()
            .map(|number| Probe::new(&self.matchup, number));
        self.trying = next.transpose()?;
        Ok(())
    }

    /// Only the last fights can be counted beforehand.
    fn progress(&self) -> Progress {
        if self.trying.is_some() {
            return Progress {
                done: 0,
                of: FIGHTS,
            };
        }
        let found = || self.beaten.iter().chain(&self.too_many);
        Progress {
            done: found().map(|probe| probe.wins().fights).sum(),
            of: FIGHTS * found().count() as i64,
        }
    }

    fn report(&self) -> Even {
        match (&self.trying, &self.beaten, &self.too_many) {
            (None, Some(beaten), Some(too_many)) => {
                let mut both = [beaten, too_many];
                if too_many.unevenness() < beaten.unevenness() {
                    both.reverse();
                }
                Even::Between(both.map(|probe| (probe.number, probe.wins())))
            }
            (None, Some(beaten), None) => Even::NoneIsEnough(beaten.number, beaten.wins()),
            (None, None, Some(one)) => Even::OneIsTooMany(one.wins()),
            (trying, ..) => Even::Trying(trying.as_ref().map_or(1, |probe| probe.number)),
        }
    }
}
