//! Reads dice notation, and points at the place where it goes wrong.

use super::comparison::Comparison;
use super::error::{DiceError, Problem};
use super::expression::{Expression, Operator, Roll};
use super::operand::{LARGEST_NUMBER, Operand};
use super::pool::{Faces, Keep, Modifier, Pool};
use super::{foreign, printed};

const MOST_CHARACTERS: usize = 500;
const SHOWN_IN_AN_ERROR: usize = 60;
const MOST_DICE: i64 = 1_000;
const MOST_FACES: i64 = 10_000;
const MOST_BRACKETS: usize = 20;
const MOST_MODIFIERS: usize = 8;
const MOST_DECIMALS: usize = 6;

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
    // Words are a label only if they cannot be notation, which may have spaces anywhere.
    let labelled = |mistake| {
        let start = printed::label_start(&text).ok_or(mistake)?;
        let mut roll = unlabelled(&text[..start])?;
        let label = printed::label(&text[start..]).map_err(placed(start))?;
        roll.labels.extend((!label.is_empty()).then_some(label));
        Ok(roll)
    };
    unlabelled(&text)
        .or_else(labelled)
        .map_err(|mistake: Mistake| {
            let is_vague = matches!(
                mistake.problem,
                Problem::Unexpected
                    | Problem::ExpectedValue
                    | Problem::ExpectedSides
                    | Problem::Empty
            );
            match foreign::recognise(&text, mistake.at) {
                Some((problem, at)) if is_vague => Mistake { problem, at },
                _ => mistake,
            }
        })
}

fn unlabelled(text: &[char]) -> Parsed<Roll> {
    let Some(dice) = printed::with_dice_for_range(&String::from_iter(text)) else {
        return Reader::new(text.into()).roll();
    };
    // Read like any other dice, for their limits.
    (Reader::new(dice.chars().collect()).roll()).map_err(|mistake| Mistake { at: 0, ..mistake })
}

struct Reader {
    text: Vec<char>,
    at: usize,
    brackets: usize,
    dice: i64,
    repeats: i64,
    labels: Vec<String>,
    /// Inside `floor` or `ceil`, where fractions are kept until the bracket closes.
    exact: bool,
    /// Inside `min` or `max`, where a comma may part two values.
    listing: bool,
}

fn placed(at: usize) -> impl Fn(Problem) -> Mistake {
    move |problem| Mistake { problem, at }
}

fn fail<T>(problem: Problem, at: usize) -> Parsed<T> {
    Err(Mistake { problem, at })
}

impl Reader {
    fn new(text: Vec<char>) -> Self {
        Reader {
            text,
            at: 0,
            brackets: 0,
            dice: 0,
            repeats: 1,
            labels: Vec::new(),
            exact: false,
            listing: false,
        }
    }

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

    /// The digits that come straight after this mark, if it is next.
    fn digits_after(&self, mark: char) -> &[char] {
        match &self.text[self.at..] {
            [first, rest @ ..] if *first == mark => {
                &rest[..rest.iter().take_while(|c| c.is_ascii_digit()).count()]
            }
            _ => &[],
        }
    }

    /// Whether a group of thousands is next. Italian books part them with a point.
    fn at_thousands(&self) -> bool {
        let has_spaced_comma = || self.text.windows(2).any(|pair| pair == [',', ' ']);
        match self.digits_after(',') {
            [first, _, _] => !self.listing || *first == '0' || has_spaced_comma(),
            _ => self.digits_after('.') == ['0'; 3],
        }
    }

    /// The rest of a number that starts with these digits, as in 1,000 or 1.5.
    fn number(&mut self, mut number: i64, start: usize) -> Parsed<Operand> {
        while self.at_thousands() {
            self.at += 1;
            number = number * 1_000 + self.digits()?.unwrap_or(0);
            if number > LARGEST_NUMBER {
                return fail(Problem::TooBig, start);
            }
        }
        let places = self.digits_after('.').len();
        if (places == 3 && number > 0) || (!self.listing && !self.digits_after(',').is_empty()) {
            return fail(Problem::AmbiguousNumber, start);
        } else if places > MOST_DECIMALS {
            return fail(Problem::TooBig, start);
        }
        let below = 10_i64.pow(places as u32);
        if places > 0 {
            self.at += 1;
            number = number * below + self.digits()?.unwrap_or(0);
        }
        if number > LARGEST_NUMBER {
            return fail(Problem::TooBig, start);
        }
        Operand::fraction(number, below).map_err(placed(start))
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
        let is_bracketed = self.peek() == Some('(');
        let expression = self.total()?;
        let sign = self.here();
        let test = match self.comparison() {
            Some(comparison) => Some((comparison, self.total()?)),
            None => None,
        };
        if let Some((comparison, target)) = &test
            && !is_bracketed
            && expression.looks_counted(*comparison, target)
        {
            return fail(Problem::CountsSuccesses, sign);
        }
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

    fn total(&mut self) -> Parsed<Expression> {
        let start = self.here();
        self.sum()?.total().map_err(placed(start))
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
            left = left.with(*operator, next(self)?).map_err(placed(at))?;
            let rounds = match operator {
                Operator::Multiply => left.has_dice(),
                other => *other == Operator::Divide,
            };
            if rounds && !self.exact {
                left = left.rounded(Operator::Divide).map_err(placed(at))?;
            }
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
            value.negated().map_err(placed(start))
        } else {
            Ok(value)
        }
    }

    fn value(&mut self) -> Parsed<Operand> {
        let start = self.here();
        if self.take("(") {
            return self.bracketed(Self::sum);
        }
        for (name, division) in [("floor(", Operator::Divide), ("ceil(", Operator::DivideUp)] {
            if self.take(name) {
                let outside = std::mem::replace(&mut self.exact, true);
                let inner = self.bracketed(Self::sum)?;
                self.exact = outside;
                return inner.rounded(division).map_err(placed(start));
            }
        }
        for (name, choice) in [("min(", Operator::Least), ("max(", Operator::Greatest)] {
            if self.take(name) {
                let outside = std::mem::replace(&mut self.listing, true);
                let chosen = self.bracketed(|list| list.chain(&[(",", choice)], Self::sum));
                self.listing = outside;
                return chosen;
            }
        }
        let number = self.digits()?;
        let end = self.at;
        if self.take("d") {
            let pool = self.pool(number.unwrap_or(1), start)?;
            return Operand::whole(pool.into()).map_err(placed(start));
        }
        self.at = end;
        match number {
            Some(number) => self.number(number, start),
            None => fail(Problem::ExpectedValue, start),
        }
    }

    /// What lies between the bracket that has just been read and its partner.
    fn bracketed(&mut self, inner: impl Fn(&mut Self) -> Parsed<Operand>) -> Parsed<Operand> {
        let opened = self.at - 1;
        self.brackets += 1;
        if self.brackets > MOST_BRACKETS {
            return fail(Problem::TooManyBrackets, opened);
        }
        let inner = inner(self)?;
        self.close(")", opened)?;
        self.brackets -= 1;
        Ok(inner)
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
        } else if self.take("f") {
            Faces::Range(-1, 1)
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
                Some(0) if self.at - start == 2 => Faces::Range(1, 100),
                Some(number) => Faces::numbered(number),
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
            return self.short_drop(rolled);
        };
        let named = self.digits()?.unwrap_or(1).min(rolled);
        Ok(Some(Keep {
            highest,
            count: if keeps { named } else { rolled - named },
        }))
    }

    /// The drops of `4d6d1`, `4d6-L` and `4d6-H`.
    fn short_drop(&mut self, rolled: i64) -> Parsed<Option<Keep>> {
        let at = self.here();
        let (highest, dropped) = if self.take("-l") {
            (true, 1)
        } else if self.take("-h") {
            (false, 1)
        } else if self.take("d")
            && let Some(dropped) = self.digits()?
        {
            (true, dropped)
        } else {
            self.at = at;
            return Ok(None);
        };
        if dropped >= rolled {
            return fail(Problem::DropsAll, at);
        }
        let count = rolled - dropped;
        Ok(Some(Keep { highest, count }))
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
