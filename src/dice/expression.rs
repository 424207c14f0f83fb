//! The syntax tree of a roll.

use super::comparison::Comparison;
use super::pool::{Faces, Pool};
use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub struct Roll {
    pub repeats: i64,
    pub expression: Expression,
    pub test: Option<(Comparison, Expression)>,
    pub labels: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i64),
    Dice(Box<Pool>),
    Operation(Operator, Box<Expression>, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideUp,
    Least,
    Greatest,
}

impl Operator {
    /// `Divide` rounds down. Parsing has ruled out overflow and a zero divisor.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide | Self::DivideUp if right == 0 => 0,
            Self::Divide => num_integer::div_floor(left, right),
            Self::DivideUp => num_integer::div_ceil(left, right),
            Self::Least => left.min(right),
            Self::Greatest => left.max(right),
        }
    }
}

impl Expression {
    pub fn dice(count: i64, sides: i64) -> Self {
        Pool::plain(count, sides).into()
    }

    pub fn with(self, operator: Operator, right: Expression) -> Self {
        Self::Operation(operator, Box::new(self), Box::new(right))
    }

    pub fn and(self, more: Expression) -> Self {
        self.with(Operator::Add, more)
    }

    /// Adds a flat bonus, into the one that ends the expression if there is one.
    pub fn plus(self, bonus: i64) -> Self {
        if let Self::Operation(operator @ (Operator::Add | Operator::Subtract), left, right) = &self
            && let (Self::Number(flat), true) = (&**right, bonus != 0)
        {
            return left.clone().plus(operator.apply(bonus, *flat));
        }
        match bonus {
            0 => self,
            1.. => self.and(Self::Number(bonus)),
            _ => self.with(Operator::Subtract, Self::Number(-bonus)),
        }
    }

    /// The sum of so many of this roll.
    pub fn repeated(&self, times: i64) -> Self {
        match self {
            Self::Number(number) => Self::Number(number.saturating_mul(times)),
            Self::Dice(pool) if pool.keep.is_none() => Pool {
                count: pool.count * times,
                ..Pool::clone(pool)
            }
            .into(),
            Self::Operation(operator @ (Operator::Add | Operator::Subtract), left, right) => {
                left.repeated(times).with(*operator, right.repeated(times))
            }
            _ => (1..times).fold(self.clone(), |sum, _| sum.and(self.clone())),
        }
    }

    pub fn dice_count(&self) -> i64 {
        match self {
            Self::Number(_) => 0,
            Self::Dice(pool) => pool.kept(),
            Self::Operation(_, left, right) => left.dice_count() + right.dice_count(),
        }
    }

    pub fn has_dice(&self) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Dice(pool) => pool.count > 0,
            Self::Operation(_, left, right) => left.has_dice() || right.has_dice(),
        }
    }

    /// Adds something to each pool of dice, leaving flat bonuses and divisors alone.
    pub fn adding_to_dice(&self, extra: &dyn Fn(&Pool) -> Expression) -> Self {
        match self {
            Self::Number(_) => self.clone(),
            Self::Dice(pool) => self.clone().and(extra(pool)),
            Self::Operation(operator @ (Operator::Divide | Operator::DivideUp), left, right) => {
                left.adding_to_dice(extra)
                    .with(*operator, (**right).clone())
            }
            Self::Operation(operator, left, right) => left
                .adding_to_dice(extra)
                .with(*operator, right.adding_to_dice(extra)),
        }
    }

    fn binding(&self) -> u8 {
        match self {
            Self::Operation(Operator::Add | Operator::Subtract, ..) => 0,
            Self::Operation(Operator::Multiply | Operator::Divide, ..) => 1,
            _ => 2,
        }
    }

    /// Whether it is written with a `/` that `ceil` would take for an exact division.
    fn divides(&self) -> bool {
        match self {
            Self::Operation(Operator::Divide, ..) => true,
            Self::Operation(Operator::DivideUp, ..) | Self::Number(_) | Self::Dice(_) => false,
            Self::Operation(_, left, right) => left.divides() || right.divides(),
        }
    }

    fn write_in_ceiling(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            _ if !self.divides() => self.write(f, self.binding() < 2),
            Self::Operation(operator, left, right) => {
                let (open, sign) = match operator {
                    Operator::Add => ("(", "+"),
                    Operator::Subtract => ("(", "−"),
                    Operator::Multiply => ("(", "×"),
                    Operator::Divide => ("floor(", "/"),
                    Operator::DivideUp => ("ceil(", "/"),
                    Operator::Least => ("min(", ", "),
                    Operator::Greatest => ("max(", ", "),
                };
                f.write_str(open)?;
                left.write_in_ceiling(f)?;
                f.write_str(sign)?;
                right.write_in_ceiling(f)?;
                f.write_str(")")
            }
            _ => self.write(f, false),
        }
    }

    /// Whether testing it so is what other rollers write for counting successes, as in `5d10>7`.
    /// As a test of the total, that could hardly fail.
    pub(super) fn looks_counted(&self, comparison: Comparison, target: &Expression) -> bool {
        let (Self::Dice(pool), Self::Number(target)) = (self, target) else {
            return false;
        };
        matches!(comparison, Comparison::Above | Comparison::AtLeast)
            && pool.count > 2
            && pool.keep.is_none()
            && matches!(pool.faces, Faces::Range(1, sides) if *target <= sides)
    }

    fn write(&self, f: &mut fmt::Formatter, bracketed: bool) -> fmt::Result {
        if bracketed {
            write!(f, "({self})")
        } else {
            write!(f, "{self}")
        }
    }
}

impl From<Pool> for Expression {
    fn from(pool: Pool) -> Self {
        Self::Dice(Box::new(pool))
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Dice(pool) => write!(f, "{pool}"),
            Self::Operation(Operator::Least, left, right) => write!(f, "min({left}, {right})"),
            Self::Operation(Operator::Greatest, left, right) => write!(f, "max({left}, {right})"),
            Self::Operation(Operator::DivideUp, left, right) => {
                f.write_str("ceil(")?;
                left.write_in_ceiling(f)?;
                f.write_str("/")?;
                right.write_in_ceiling(f)?;
                f.write_str(")")
            }
            Self::Operation(operator, left, right) => {
                // A leading minus is parsed as a subtraction from zero.
                let negates = (*operator, &**left) == (Operator::Subtract, &Self::Number(0));
                if !negates {
                    left.write(f, left.binding() < self.binding())?;
                }
                f.write_str(["+", "−", "×", "/"][*operator as usize])?;
                right.write(f, right.binding() <= self.binding() + u8::from(negates))
            }
        }
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let looks_counted = (self.test.as_ref())
            .is_some_and(|(comparison, target)| self.expression.looks_counted(*comparison, target));
        self.expression.write(f, looks_counted)?;
        if let Some((comparison, target)) = &self.test {
            write!(f, " {} {target}", comparison.sign())?;
        }
        self.labels
            .iter()
            .try_for_each(|label| write!(f, " [{label}]"))
    }
}
