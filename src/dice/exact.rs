//! The exact odds of an expression.

use super::cost::{self, Layout};
use super::error::DiceError;
use super::expression::{Expression, Operator, Roll};
use super::odds::Odds;
use super::pool::{EXPLOSIONS, Modifier, Pool};
use super::weights;
use crate::units::Fraction;
use num_bigint::{BigInt, BigUint};
use num_traits::{One, Zero};

impl Expression {
    /// Declines at once what would take more than about a second.
    pub fn odds(&self) -> Result<Odds, DiceError> {
        if cost::share_of_a_second(self) > 1.0 {
            return Err(DiceError::OddsTooCostly);
        }
        Ok(self.work_out())
    }

    /// As [`Self::odds`], declining what would take more than a moment.
    pub fn quick_odds(&self) -> Result<Odds, DiceError> {
        if cost::share_of_a_second(self) > 0.01 {
            return Err(DiceError::OddsTooCostly);
        }
        Ok(self.work_out())
    }

    /// Every total that can come up, in order. Tables are checked often, so it may take only a moment.
    pub fn totals(&self) -> Result<Vec<i64>, DiceError> {
        let outcomes = self.quick_odds()?.outcomes;
        Ok(outcomes.iter().map(|outcome| outcome.0).collect())
    }

    /// Asked of every doubtful divisor while parsing, so it may take only a moment.
    pub(super) fn surely_avoids_zero(&self) -> bool {
        self.quick_odds()
            .is_ok_and(|odds| odds.chance(&|value| value == 0).is_zero())
    }

    fn work_out(&self) -> Odds {
        match self {
            Self::Number(number) => Odds::certain(*number),
            Self::Dice(pool) => pool_odds(pool),
            Self::Operation(operator, left, right) => {
                left.work_out().combine(&right.work_out(), &|left, right| {
                    operator.apply(left, right)
                })
            }
        }
    }
}

impl Roll {
    /// The chance of passing the test, if the roll has one.
    pub fn chance(&self) -> Result<Option<Fraction>, DiceError> {
        let Some((comparison, target)) = &self.test else {
            return Ok(None);
        };
        let margin = self
            .expression
            .clone()
            .with(Operator::Subtract, target.clone())
            .odds()?;
        Ok(Some(margin.chance(&|margin| comparison.holds(margin, 0))))
    }
}

fn pool_odds(pool: &Pool) -> Odds {
    let kept = pool.kept();
    if kept == 0 {
        return Odds::certain(0);
    }
    let die = die_odds(pool);
    let values: Vec<i64> = die.outcomes.iter().map(|outcome| outcome.0).collect();
    let layout = Layout::of(&values);
    if kept == pool.count && (kept == 1 || layout.is_sparse()) {
        return (1..kept).fold(die.clone(), |sum, _| {
            sum.combine(&die, &|sum, die| sum + die)
        });
    }
    let mut faces = vec![BigInt::zero(); layout.length as usize];
    for (value, weight) in die.outcomes.iter() {
        faces[((value - values[0]) / layout.stride) as usize] = weight.clone().into();
    }
    let totals = match pool.keep {
        Some(keep) if kept < pool.count && keep.highest => {
            weights::sum_of_highest(&faces, pool.count, kept)
        }
        Some(_) if kept < pool.count => {
            faces.reverse();
            let mut totals = weights::sum_of_highest(&faces, pool.count, kept);
            totals.reverse();
            totals
        }
        _ => weights::sum(&faces, kept),
    };
    let value = |step: i64| values[0] * kept + step * layout.stride;
    Odds::in_order(
        (0..)
            .zip(totals)
            .map(|(step, weight)| (value(step), weight.into_parts().1))
            .collect(),
    )
}

/// One die of the pool, with all the dice that its explosions add.
fn die_odds(pool: &Pool) -> Odds {
    let mut die = Odds::gather(
        &mut pool
            .faces
            .all()
            .into_iter()
            .map(|face| (face, BigUint::one())),
    );
    // After `!`, later modifiers change what each die shows but not whether it exploded.
    let mut apart: Option<(Odds, Odds)> = None;
    for modifier in &pool.modifiers {
        if let Modifier::Explode { top, compound } = *modifier {
            let parts = (
                die.only(&|value| value == top),
                die.only(&|value| value != top),
            );
            if compound {
                die = exploded(&parts.0, &parts.1);
            } else {
                apart = Some(parts);
            }
            continue;
        }
        apart = apart.map(|(top, rest)| {
            (
                modified(&top, &die, *modifier),
                modified(&rest, &die, *modifier),
            )
        });
        die = match *modifier {
            Modifier::RerollUntilClear(test, face) => die.only(&|value| !test.holds(value, face)),
            _ => modified(&die, &die, *modifier),
        };
    }
    apart.map_or(die, |(top, rest)| exploded(&top, &rest))
}

/// Some outcomes of a die under one more modifier. A re-roll rolls `die`.
fn modified(outcomes: &Odds, die: &Odds, modifier: Modifier) -> Odds {
    match modifier {
        Modifier::Min(floor) => outcomes.map(&|value| value.max(floor)),
        Modifier::Max(cap) => outcomes.map(&|value| value.min(cap)),
        Modifier::RerollOnce(test, face) | Modifier::RerollUntilClear(test, face) => {
            let once = matches!(modifier, Modifier::RerollOnce(..));
            let again = die.only(&|value| once || !test.holds(value, face));
            let standing = outcomes.only(&|value| !test.holds(value, face));
            standing.mix(&again.total, &again, &(&outcomes.total - &standing.total))
        }
        Modifier::Explode { .. } => outcomes.clone(),
    }
}

fn exploded(top: &Odds, rest: &Odds) -> Odds {
    let one = BigUint::one();
    (0..EXPLOSIONS).fold(top.mix(&one, rest, &one), |later, _| {
        rest.mix(
            &later.total,
            &top.combine(&later, &|top, later| top + later),
            &one,
        )
    })
}
