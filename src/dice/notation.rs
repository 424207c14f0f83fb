//! Dice as they are stored: as text.

use super::error::DiceError;
use super::expression::Expression;
use super::parser::parse;
use crate::units::Fault;
use garde::Validate;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// Reads notation that must come to one number, such as a weapon's damage.
pub fn amount(text: &str) -> Result<Expression, DiceError> {
    let roll = parse(text)?;
    if roll.test.is_some() || roll.repeats != 1 {
        return Err(DiceError::NeedsATotal { text: text.into() });
    }
    Ok(roll.expression)
}

/// Dice that come to one number. No text at all, or 0, means that there is
/// nothing to roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[garde(transparent)]
pub struct Notation(#[garde(custom(is_an_amount))] pub String);

fn is_an_amount(text: &str, _: &()) -> garde::Result {
    match Notation::from(text).expression() {
        Ok(_) => Ok(()),
        Err(_) => Err(Fault::BadDice { text: text.into() }.into()),
    }
}

impl Notation {
    /// Old books write a roll as its range. "2-8" is never meant as a
    /// subtraction, so it becomes 2d4.
    pub fn typed(text: &str) -> Self {
        let end = |end: &str| end.trim().parse::<u16>().ok().map(i64::from);
        let dice = match text
            .split_once(['-', '–'])
            .and_then(|(low, high)| end(low).zip(end(high)))
        {
            Some((low, high)) if 0 < low && low < high && high % low == 0 => {
                Expression::dice(low, high / low)
            }
            Some((low, high)) if low < high => Expression::dice(1, high - low + 1).plus(low - 1),
            _ => return text.into(),
        };
        dice.into()
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.0.trim(), "" | "0")
    }

    pub fn expression(&self) -> Result<Option<Expression>, DiceError> {
        (!self.is_blank()).then(|| amount(&self.0)).transpose()
    }
}

impl From<&str> for Notation {
    fn from(text: &str) -> Self {
        Notation(text.into())
    }
}

impl From<Expression> for Notation {
    fn from(expression: Expression) -> Self {
        Notation(expression.to_string())
    }
}

impl Serialize for Expression {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Expression {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        amount(&String::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}
