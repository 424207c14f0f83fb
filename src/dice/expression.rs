//! The syntax tree of a roll.

use super::comparison::Comparison;
use super::pool::Pool;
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
}

impl Operator {
    /// Division rounds down. Parsing has ruled out overflow and a zero divisor.
    pub fn apply(self, left: i64, right: i64) -> i64 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
            Self::Divide if right == 0 => 0,
            Self::Divide => num_integer::div_floor(left, right),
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
            Self::Operation(Operator::Divide, left, right) => left
                .adding_to_dice(extra)
                .with(Operator::Divide, (**right).clone()),
            Self::Operation(operator, left, right) => left
                .adding_to_dice(extra)
                .with(*operator, right.adding_to_dice(extra)),
        }
    }

    fn binding(&self) -> u8 {
        match self {
            Self::Operation(Operator::Add | Operator::Subtract, ..) => 0,
            Self::Operation(..) => 1,
            _ => 2,
        }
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
        write!(f, "{}", self.expression)?;
        if let Some((comparison, target)) = &self.test {
            write!(f, " {} {target}", comparison.sign())?;
        }
        self.labels
            .iter()
            .try_for_each(|label| write!(f, " [{label}]"))
    }
}
