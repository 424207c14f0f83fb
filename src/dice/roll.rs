//! Rolls an expression, keeping every face for the player to see.

use super::error::DiceError;
use super::expression::Expression;
use super::pool::{EXPLOSIONS, Faces, Modifier, Pool};
use super::source::{DiceSource, Stop};

/// A re-roll that can end, but hardly ever does, must not hang the app.
const MOST_THROWS: u32 = 12_000_000;
const MOST_DROPPED_SHOWN: usize = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rolled {
    pub total: i64,
    pub kept: Vec<i64>,
    /// Dice that were dropped or re-rolled.
    pub dropped: Vec<i64>,
}

impl Expression {
    /// Adds the faces to `rolled` as they fall, so that a roll that stops can show how far it got.
    pub fn roll(&self, source: &mut DiceSource, rolled: &mut Rolled) -> Result<i64, Stop> {
        rolled.total = Hand {
            source,
            rolled,
            throws: 0,
        }
        .total(self)?;
        Ok(rolled.total)
    }
}

struct Hand<'a> {
    source: &'a mut DiceSource,
    rolled: &'a mut Rolled,
    throws: u32,
}

impl Hand<'_> {
    fn total(&mut self, expression: &Expression) -> Result<i64, Stop> {
        match expression {
            Expression::Number(number) => Ok(*number),
            Expression::Dice(pool) => self.pool(pool),
            Expression::Operation(operator, left, right) => {
                Ok(operator.apply(self.total(left)?, self.total(right)?))
            }
        }
    }

    fn pool(&mut self, pool: &Pool) -> Result<i64, Stop> {
        let first = self.rolled.kept.len();
        for _ in 0..pool.count {
            for extra in 0..=EXPLOSIONS {
                let (value, explodes) = self.die(&pool.faces, &pool.modifiers)?;
                self.rolled.kept.push(value);
                if !explodes || extra == EXPLOSIONS {
                    break;
                }
            }
        }
        if let Some(keep) = pool.keep {
            let sign = if keep.highest { 1 } else { -1 };
            for _ in keep.count..pool.count {
                let kept = &mut self.rolled.kept;
                let worst = (first..kept.len())
                    .min_by_key(|at| sign * kept[*at])
                    .unwrap_or(first);
                self.rolled.dropped.push(kept.remove(worst));
            }
        }
        Ok(self.rolled.kept[first..].iter().sum())
    }

    /// One die under these modifiers, and whether it earns another die beside it.
    fn die(&mut self, faces: &Faces, modifiers: &[Modifier]) -> Result<(i64, bool), Stop> {
        let Some((last, earlier)) = modifiers.split_last() else {
            self.throws += 1;
            if self.throws > MOST_THROWS {
                return Err(Stop::Failed(DiceError::EndlessRolling));
            }
            return Ok((self.source.face(faces)?, false));
        };
        let (mut value, mut explodes) = self.die(faces, earlier)?;
        match *last {
            Modifier::Min(floor) => value = value.max(floor),
            Modifier::Max(cap) => value = value.min(cap),
            Modifier::RerollOnce(test, face) | Modifier::RerollUntilClear(test, face) => {
                while test.holds(value, face) {
                    if self.rolled.dropped.len() < MOST_DROPPED_SHOWN {
                        self.rolled.dropped.push(value);
                    }
                    value = self.die(faces, earlier)?.0;
                    if matches!(last, Modifier::RerollOnce(..)) {
                        break;
                    }
                }
            }
            Modifier::Explode {
                top,
                compound: false,
            } => explodes = value == top,
            Modifier::Explode {
                top,
                compound: true,
            } => {
                let mut latest = value;
                for _ in 0..EXPLOSIONS {
                    if latest == top {
                        latest = self.die(faces, earlier)?.0;
                        value += latest;
                    }
                }
            }
        }
        Ok((value, explodes))
    }
}
