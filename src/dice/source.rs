//! Where faces come from: the generator, or dice that the player really rolled.

use super::error::DiceError;
use super::pool::Faces;
use crate::units::Id;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use std::collections::VecDeque;

/// Why a roll did not come to a total.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The player must give the face of this die, which may be one of a pair.
    Needs(Faces, Option<Digit>),
    Failed(DiceError),
}

/// What each die of a d66, a d666 or a dB% stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Digit {
    Hundreds,
    Tens,
    Units,
}

/// Which rolls wait for the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Asking {
    Never,
    /// Only those that fall due in the middle of something else, such as a save against drain.
    WhenDue,
    Always,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Face(i64),
    /// Let the generator finish this roll.
    RollThis,
    /// Let the generator finish the whole command.
    RollAll,
}

/// A command that stopped for a roll is run again from the start with a copy of the same source
/// and one more answer, so everything up to that roll falls as it did before.
#[derive(Clone, Debug)]
pub struct DiceSource {
    generator: Pcg32,
    /// Apart from the dice, so that making a thing does not change later rolls.
    ids: Pcg32,
    asking: Asking,
    first_face: Option<i64>,
    answers: VecDeque<Answer>,
    by_hand: bool,
}

impl DiceSource {
    pub fn stop_asking(&mut self) {
        self.asking = Asking::Never;
    }

    pub fn new(seed: u64, asking: Asking) -> Self {
        let generator = Pcg32::seed_from_u64(seed);
        DiceSource {
            generator,
            ids: Pcg32::seed_from_u64(!seed),
            asking,
            first_face: None,
            answers: VecDeque::new(),
            by_hand: false,
        }
    }

    /// The first die was rolled on the table before the command was given.
    pub fn showing(mut self, face: i64) -> Self {
        self.first_face = Some(face);
        self
    }

    /// A source that never asks, seeded from this one.
    pub fn aside(&mut self) -> DiceSource {
        DiceSource::new(self.generator.random(), Asking::Never)
    }

    /// For a thing that is being made.
    pub fn id(&mut self) -> Id {
        // The small numbers are those of things that come from format 1.
        Id(self.ids.random_range(1 << 32..Id::LIMIT))
    }

    /// For a line of gear. Links carry many of these, and each need differ only
    /// from the others of one character.
    pub fn short_id(&mut self) -> Id {
        Id(self.ids.random_range(1 << 23..1 << 24))
    }

    pub fn answer(&mut self, answer: Answer) {
        self.answers.push_back(answer);
    }

    pub fn begin_roll(&mut self, due: bool) {
        self.by_hand = self.asking == Asking::Always || (due && self.asking == Asking::WhenDue);
    }

    /// A number below `count`, never asked of the player: for names, kits and other trimmings.
    pub fn below(&mut self, count: usize) -> usize {
        self.generator.random_range(0..count.max(1) as u32) as usize
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }

    pub(super) fn face(&mut self, faces: &Faces) -> Result<i64, Stop> {
        let (sides, digits) = match faces {
            Faces::TensAndUnits(sides) => (*sides, &[Digit::Tens, Digit::Units][..]),
            Faces::ThreeDigits(sides) => {
                (*sides, &[Digit::Hundreds, Digit::Tens, Digit::Units][..])
            }
            _ => return self.throw(faces, None),
        };
        digits.iter().try_fold(0, |number, digit| {
            Ok(10 * number + self.throw(&Faces::Range(1, sides), Some(*digit))?)
        })
    }

    fn throw(&mut self, faces: &Faces, digit: Option<Digit>) -> Result<i64, Stop> {
        let answer = match self.first_face.take() {
            Some(face) => Answer::Face(face),
            None if !self.by_hand => Answer::RollThis,
            None => self
                .answers
                .pop_front()
                .ok_or_else(|| Stop::Needs(faces.clone(), digit))?,
        };
        match answer {
            Answer::Face(face) if faces.all().contains(&face) => return Ok(face),
            Answer::Face(face) => {
                return Err(Stop::Failed(DiceError::NotAFace {
                    face,
                    die: faces.to_string(),
                }));
            }
            Answer::RollThis => {}
            Answer::RollAll => self.asking = Asking::Never,
        }
        self.by_hand = false;
        Ok(match faces {
            Faces::Range(low, high) => low + self.below((high - low + 1) as usize) as i64,
            _ => *self.pick(&faces.all()).unwrap_or(&0),
        })
    }
}
