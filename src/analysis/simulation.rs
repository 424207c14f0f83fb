//! Estimates that sharpen as more fights are run.

use crate::campaign::refusal::Refusal;
use crate::units::{Fraction, ratio};

/// 19 runs in 20 fall within so many standard errors of the truth.
const CONFIDENCE: f64 = 1.96;

/// Work that is done a little at a time, so that a page can answer meanwhile. How
/// the steps are spread over time makes no difference to the result.
pub trait Simulation {
    type Report;

    /// Takes a millisecond or so.
    fn step(&mut self) -> Result<(), Refusal>;

    fn progress(&self) -> Progress;

    /// From the fights so far.
    fn report(&self) -> Self::Report;

    fn finish(&mut self) -> Result<Self::Report, Refusal> {
        while !self.progress().is_complete() {
            self.step()?;
        }
        Ok(self.report())
    }
}

/// In fights.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub done: i64,
    pub of: i64,
}

impl Progress {
    pub fn is_complete(self) -> bool {
        self.done >= self.of
    }
}

/// One number from each fight, added up. A chance is the mean of 0s and 1s.
///
/// ```
/// use six_twenties::analysis::simulation::Tally;
/// use six_twenties::units::ratio;
///
/// let mut wins = Tally::default();
/// (0..400).for_each(|fight| wins.add(fight % 2));
/// assert_eq!(wins.mean(), ratio(1, 2));
/// assert!((wins.chance_margin() - 0.049).abs() < 0.001);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub fights: i64,
    pub sum: i64,
}

impl Tally {
    pub fn add(&mut self, number: i64) {
        self.fights += 1;
        self.sum += number;
    }

    pub fn mean(self) -> Fraction {
        ratio(self.sum, self.fights.max(1))
    }

    pub fn rough_mean(self) -> f64 {
        self.sum as f64 / self.fights.max(1) as f64
    }

    /// Agresti and Coull's, which is not 0 even if every fight has gone one way.
    pub fn chance_margin(self) -> f64 {
        let fights = self.fights as f64 + 4.0;
        let chance = (self.sum as f64 + 2.0) / fights;
        CONFIDENCE * (chance * (1.0 - chance) / fights).sqrt()
    }
}
