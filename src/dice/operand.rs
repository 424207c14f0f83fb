//! Part of a roll as it is read: with its bounds, so that each step is checked, and with any
//! fraction that is still to be rounded.

use super::error::Problem;
use super::expression::{Expression, Operator};
use super::reach::Reach;

/// That can be written. A roll is stored as text, so it holds none larger.
pub const LARGEST_NUMBER: i64 = 999_999_999;
const LARGEST_TOTAL: i64 = 1_000_000_000_000;

type Checked<T> = Result<T, Problem>;

#[derive(Clone)]
struct Whole(Expression, Reach);

impl Whole {
    fn new(expression: Expression) -> Checked<Self> {
        let reach = Reach::of(&expression);
        Whole(expression, reach).bounded()
    }

    fn bounded(self) -> Checked<Self> {
        if self.1.magnitude() > LARGEST_TOTAL {
            Err(Problem::TooBig)
        } else {
            Ok(self)
        }
    }

    fn with(self, operator: Operator, right: Whole) -> Checked<Self> {
        Whole(
            self.0.with(operator, right.0),
            self.1.with(operator, right.1),
        )
        .bounded()
    }

    fn times(self, factor: Option<Whole>) -> Checked<Self> {
        match (&self.0, factor) {
            (_, None) => Ok(self),
            (Expression::Number(left), Some(Whole(Expression::Number(right), _)))
                if left.saturating_mul(right) <= LARGEST_NUMBER =>
            {
                Whole::new(Expression::Number(left * right))
            }
            (_, Some(factor)) => self.with(Operator::Multiply, factor),
        }
    }
}

fn product(left: Option<Whole>, right: Option<Whole>) -> Checked<Option<Whole>> {
    match left {
        Some(left) => left.times(right).map(Some),
        None => Ok(right),
    }
}

pub struct Operand {
    above: Whole,
    below: Option<Whole>,
}

impl Operand {
    pub fn whole(expression: Expression) -> Checked<Self> {
        let above = Whole::new(expression)?;
        Ok(Operand { above, below: None })
    }

    pub fn fraction(above: i64, below: i64) -> Checked<Self> {
        let common = num_integer::gcd(above, below);
        let part = |number| Whole::new(Expression::Number(number / common));
        Ok(Operand {
            above: part(above)?,
            below: (below != common).then(|| part(below)).transpose()?,
        })
    }

    pub fn has_dice(&self) -> bool {
        self.above.0.has_dice()
    }

    pub fn negated(self) -> Checked<Self> {
        let above = Whole::new(Expression::Number(0))?.with(Operator::Subtract, self.above)?;
        Ok(Operand { above, ..self })
    }

    /// The exact result, which may be a fraction.
    pub fn with(self, operator: Operator, right: Operand) -> Checked<Self> {
        let (above, below) = match operator {
            Operator::Multiply => (
                self.above.with(operator, right.above)?,
                product(self.below, right.below)?,
            ),
            Operator::Divide | Operator::DivideUp => {
                let Whole(divisor, reach) = &right.above;
                if reach.spans_zero() && !divisor.surely_avoids_zero() {
                    return Err(Problem::DividesByZero);
                }
                (
                    self.above.times(right.below)?,
                    product(self.below, Some(right.above))?,
                )
            }
            _ => {
                // A common denominator is written twice, so it must be one positive number.
                let is_unfit = |below: &Whole| {
                    below.1.low != below.1.high || !(1..=LARGEST_NUMBER).contains(&below.1.low)
                };
                if self.below.iter().chain(&right.below).any(is_unfit) {
                    return Err(Problem::RoundsTooMuch);
                }
                let fixed = |below: Option<Whole>| {
                    below.map(|below| Whole(Expression::Number(below.1.low), below.1))
                };
                let (ours, theirs) = (fixed(self.below), fixed(right.below));
                let (left, right) = (
                    self.above.times(theirs.clone())?,
                    right.above.times(ours.clone())?,
                );
                (left.with(operator, right)?, product(ours, theirs)?)
            }
        };
        Ok(Operand { above, below })
    }

    /// `division` says which way to round.
    pub fn rounded(self, division: Operator) -> Checked<Self> {
        let above = match self.below {
            Some(below) => self.above.with(division, below)?,
            None => self.above,
        };
        Ok(Operand { above, below: None })
    }

    pub fn total(self) -> Checked<Expression> {
        Ok(self.rounded(Operator::Divide)?.above.0)
    }
}
