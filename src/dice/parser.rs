//! Reads dice notation, and points at the place where it goes wrong.

use super::comparison::Comparison;
use super::error::{DiceError, Problem};
use super::expression::{Expression, Operator, Roll};
use super::pool::{Faces, Keep, Modifier, Pool};
use super::reach::Reach;

const MOST_CHARACTERS: usize = 500;
const SHOWN_IN_AN_ERROR: usize = 60;
const MOST_DICE: i64 = 1_000;
const MOST_FACES: i64 = 10_000;
const MOST_BRACKETS: usize = 20;
const MOST_MODIFIERS: usize = 8;
const LARGEST_NUMBER: i64 = 999_999_999;
const LARGEST_TOTAL: i64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mistake {
    problem: Problem,
    /// In characters from the start of the text.
    at: usize,
}

type Parsed<T> = Result<T, Mistake>;

pub fn parse(text: &str) -> Result<Roll, DiceError> {
    read(text).map_err(|Mistake { problem, at }| DiceError::Mistyped {
        text: text.chars().take(SHOWN_IN_AN_ERROR).collect(),
        at,
        problem,
    })
}

fn read(text: &str) -> Parsed<Roll> {
    let text: Vec<char> = text.chars().take(MOST_CHARACTERS + 1).collect();
    if text.len() > MOST_CHARACTERS {
        return Err(Mistake {
            problem: Problem::TooLong,
            at: MOST_CHARACTERS,
        });
    }
    Reader {
        text,
        at: 0,
        brackets: 0,
        dice: 0,
        repeats: 1,
        labels: Vec::new(),
    }
    .roll()
}

struct Reader {
    text: Vec<char>,
    at: usize,
    brackets: usize,
    dice: i64,
    repeats: i64,
    labels: Vec<String>,
}

fn fail<T>(problem: Problem, at: usize) -> Parsed<T> {
    Err(Mistake { problem, at })
}

impl Reader {
    /// The place of the next character that is not a space.
    fn here(&mut self) -> usize {
        while self.text.get(self.at).is_some_and(|c| c.is_whitespace()) {
            self.at += 1;
        }
        self.at
    }

    fn peek(&mut self) -> Option<char> {
        let at = self.here();
        self.text.get(at).map(|c| match c {
            '−' | '–' => '-',
            '×' | 'x' | 'X' => 'x',
            other => other.to_ascii_lowercase(),
        })
    }

    fn take(&mut self, word: &str) -> bool {
        let start = self.at;
        for letter in word.chars() {
            if self.peek() != Some(letter) {
                self.at = start;
                return false;
            }
            self.at += 1;
        }
        true
    }

    fn close(&mut self, bracket: &str, opened: usize) -> Parsed<()> {
        match self.peek() {
            _ if self.take(bracket) => Ok(()),
            Some(_) => fail(Problem::Unexpected, self.at),
            None => fail(Problem::Unclosed, opened),
        }
    }

    fn digits(&mut self) -> Parsed<Option<i64>> {
        let start = self.here();
        let mut number = 0;
        while let Some(digit) = self.text.get(self.at).and_then(|c| c.to_digit(10)) {
            number = number * 10 + i64::from(digit);
            if number > LARGEST_NUMBER {
                return fail(Problem::TooBig, start);
            }
            self.at += 1;
        }
        Ok((self.at > start).then_some(number))
    }

    fn signed(&mut self) -> Parsed<i64> {
        let sign = if self.take("-") { -1 } else { 1 };
        match self.digits()? {
            Some(number) => Ok(sign * number),
            None => fail(Problem::ExpectedNumber, self.at),
        }
    }

    fn comparison(&mut self) -> Option<Comparison> {
        Comparison::SIGNS
            .iter()
            .find(|(sign, _)| self.take(sign))
            .map(|(_, comparison)| *comparison)
    }

    fn roll(mut self) -> Parsed<Roll> {
        if self.peek().is_none() {
            return fail(Problem::Empty, 0);
        }
        let start = self.at;
        match self.digits()? {
            Some(repeats) if self.take("#") => match repeats {
                0 => return fail(Problem::NoRepeats, start),
                1..=MOST_DICE => self.repeats = repeats,
                _ => return fail(Problem::TooManyDice, start),
            },
            _ => self.at = start,
        }
        let expression = self.sum()?.0;
        let test = match self.comparison() {
            Some(comparison) => Some((comparison, self.sum()?.0)),
            None => None,
        };
        if self.peek().is_some() {
            return fail(Problem::Unexpected, self.at);
        }
        Ok(Roll {
            repeats: self.repeats,
            expression,
            test,
            labels: self.labels,
        })
    }

    fn sum(&mut self) -> Parsed<Operand> {
        self.chain(
            &[("+", Operator::Add), ("-", Operator::Subtract)],
            Self::product,
        )
    }

    fn product(&mut self) -> Parsed<Operand> {
        let signs = [
            ("*", Operator::Multiply),
            ("x", Operator::Multiply),
            ("/", Operator::Divide),
        ];
        self.chain(&signs, Self::operand)
    }

    fn chain(
        &mut self,
        signs: &[(&str, Operator)],
        next: fn(&mut Self) -> Parsed<Operand>,
    ) -> Parsed<Operand> {
        let mut left = next(self)?;
        while let Some((_, operator)) = signs.iter().find(|(sign, _)| self.take(sign)) {
            let at = self.here();
            left = left.with(*operator, next(self)?, at)?;
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<Operand> {
        let start = self.here();
        self.take("+");
        let mut negative = false;
        while self.take("-") {
            negative = !negative;
        }
        let value = self.value()?;
        self.label()?;
        if negative {
            Operand::new(Expression::Number(0)).with(Operator::Subtract, value, start)
        } else {
            Ok(value)
        }
    }

    fn value(&mut self) -> Parsed<Operand> {
        let start = self.here();
        if self.take("(") {
            self.brackets += 1;
            if self.brackets > MOST_BRACKETS {
                return fail(Problem::TooManyBrackets, start);
            }
            let inner = self.sum()?;
            self.close(")", start)?;
            self.brackets -= 1;
            return Ok(inner);
        }
        let number = self.digits()?;
        if self.take("d") {
            return Operand::new(self.pool(number.unwrap_or(1), start)?.into()).bounded(start);
        }
        match number {
            Some(number) => Ok(Operand::new(Expression::Number(number))),
            None => fail(Problem::ExpectedValue, start),
        }
    }

    fn label(&mut self) -> Parsed<()> {
        let start = self.here();
        if self.take("[") {
            let rest = &self.text[self.at..];
            let Some(length) = rest.iter().position(|c| *c == ']') else {
                return fail(Problem::Unclosed, start);
            };
            self.labels
                .push(rest[..length].iter().collect::<String>().trim().into());
            self.at += length + 1;
        }
        Ok(())
    }

    fn faces(&mut self) -> Parsed<Faces> {
        let start = self.here();
        let faces = if self.take("%") {
            Faces::Range(1, 100)
        } else if self.take("b%") {
            Faces::TensAndUnits(12)
        } else if self.take("{") {
            let mut listed = vec![self.signed()?];
            let high = if self.take("..") {
                Some(self.signed()?)
            } else {
                None
            };
            while high.is_none() && self.take(",") {
                listed.push(self.signed()?);
            }
            self.close("}", start)?;
            match high {
                Some(high) => Faces::Range(listed[0], high),
                None => Faces::Listed(listed),
            }
        } else {
            match self.digits()? {
                Some(66) => Faces::TensAndUnits(6),
                Some(0) if self.at - start == 2 => Faces::Range(1, 100),
                Some(sides) => Faces::Range(1, sides),
                None => return fail(Problem::ExpectedSides, start),
            }
        };
        match faces {
            Faces::Range(low, high) if high < low => fail(Problem::NoFaces, start),
            Faces::Range(low, high) if high - low >= MOST_FACES => {
                fail(Problem::TooManyFaces, start)
            }
            _ => Ok(faces),
        }
    }

    fn pool(&mut self, count: i64, start: usize) -> Parsed<Pool> {
        self.dice += count * self.repeats;
        if self.dice > MOST_DICE {
            return fail(Problem::TooManyDice, start);
        }
        let mut pool = Pool::new(count, self.faces()?);
        let mut values = pool.faces.distinct();
        loop {
            let at = self.here();
            if let Some(keep) = self.keep(count)? {
                if pool.keep.replace(keep).is_some() {
                    return fail(Problem::KeepsTwice, at);
                }
            } else if let Some(modifier) = self.modifier(&pool, *values.last().unwrap_or(&0))? {
                pool.modifiers.push(modifier);
                values = modifier.on(values);
            } else {
                return Ok(pool);
            }
            if values.is_empty() {
                return fail(Problem::EndlessReroll, at);
            } else if pool.modifiers.len() > MOST_MODIFIERS {
                return fail(Problem::TooManyModifiers, at);
            } else if pool.keep.is_some() && pool.explodes_apart() {
                return fail(Problem::ExplodeAndKeep, at);
            }
        }
    }

    fn keep(&mut self, rolled: i64) -> Parsed<Option<Keep>> {
        let forms = [
            ("kh", true, true),
            ("kl", true, false),
            ("k", true, true),
            ("dh", false, false),
            ("dl", false, true),
        ];
        let Some((_, keeps, highest)) = forms.into_iter().find(|form| self.take(form.0)) else {
            return Ok(None);
        };
        let named = self.digits()?.unwrap_or(1).min(rolled);
        Ok(Some(Keep {
            highest,
            count: if keeps { named } else { rolled - named },
        }))
    }

    fn modifier(&mut self, pool: &Pool, top: i64) -> Parsed<Option<Modifier>> {
        let at = self.at;
        Ok(Some(if self.take("min") {
            Modifier::Min(self.signed()?)
        } else if self.take("max") {
            Modifier::Max(self.signed()?)
        } else if self.take("ro") {
            Modifier::RerollOnce(
                self.comparison().unwrap_or(Comparison::Equal),
                self.signed()?,
            )
        } else if self.take("rr") {
            Modifier::RerollUntilClear(
                self.comparison().unwrap_or(Comparison::Equal),
                self.signed()?,
            )
        } else if self.take("r") {
            return fail(Problem::BareReroll, at);
        } else if self.take("!") {
            let compound = self.take("!");
            let after = self.here();
            if pool
                .modifiers
                .iter()
                .any(|each| matches!(each, Modifier::Explode { .. }))
            {
                return fail(Problem::ExplodesTwice, at);
            } else if self.comparison().is_some() {
                return fail(Problem::ExplodeAndCompare, after);
            }
            Modifier::Explode { top, compound }
        } else {
            return Ok(None);
        }))
    }
}

/// An expression with its bounds, so that each step is checked as it is read.
struct Operand(Expression, Reach);

impl Operand {
    fn new(expression: Expression) -> Self {
        let reach = Reach::of(&expression);
        Operand(expression, reach)
    }

    fn bounded(self, at: usize) -> Parsed<Self> {
        if self.1.magnitude() > LARGEST_TOTAL {
            fail(Problem::TooBig, at)
        } else {
            Ok(self)
        }
    }

    fn with(self, operator: Operator, right: Operand, at: usize) -> Parsed<Self> {
        if operator == Operator::Divide && right.1.spans_zero() && !right.0.surely_avoids_zero() {
            return fail(Problem::DividesByZero, at);
        }
        Operand(
            self.0.with(operator, right.0),
            self.1.with(operator, right.1),
        )
        .bounded(at)
    }
}
