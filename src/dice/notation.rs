//! Dice as they are stored: as text.

use super::error::DiceError;
use super::expression::Expression;
use super::parser::parse;
use super::printed;
use crate::units::Fault;
use garde::Validate;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::cell::RefCell;
use std::collections::BTreeMap;

const MOST_REMEMBERED: usize = 500;

thread_local! {
    /// A fight reads the same few texts at every blow.
    static READ: RefCell<BTreeMap<String, Expression>> = const { RefCell::new(BTreeMap::new()) };
}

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
    /// A printed range such as "2-8" is stored as its dice, so that they can be seen.
    pub fn typed(text: &str) -> Self {
        printed::range(text).map_or_else(|| text.into(), Self::from)
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.0.trim(), "" | "0")
    }

    pub fn expression(&self) -> Result<Option<Expression>, DiceError> {
        if self.is_blank() {
            return Ok(None);
        }
        READ.with_borrow_mut(|read| {
            if let Some(known) = read.get(&self.0) {
                return Ok(Some(known.clone()));
            } else if read.len() == MOST_REMEMBERED {
                read.clear();
            }
            let expression = amount(&self.0)?;
            read.insert(self.0.clone(), expression.clone());
            Ok(Some(expression))
        })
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
