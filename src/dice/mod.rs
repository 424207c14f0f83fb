//! Dice notation, rolling and exact odds. One syntax tree serves all three.

mod cost;
mod cup;
mod exact;
mod expression;
mod notation;
mod odds;
mod pool;
pub mod prose;
mod reach;
mod roll;
mod weights;

pub use cup::{Answer, Asking, Cup};
pub use expression::{Comparison, Expression, Operator, Roll};
pub use notation::{Mistake, Problem, parse};
pub use odds::{Bar, Odds, View};
pub use pool::{Faces, Pool};
pub use roll::{Rolled, Stop};

use crate::refusal::{Checked, Refusal, inside};
use crate::stored::Field;
use serde::{Serialize, Serializer};

/// Reads notation that must come to one number, such as a weapon's damage.
pub fn amount(text: &str) -> Result<Expression, Refusal> {
    let roll = parse(text).map_err(|mistake| mistake.refusal(text))?;
    if roll.test.is_some() || roll.repeats != 1 {
        return Err(refusal!(NeedsATotal, text));
    }
    Ok(roll.expression)
}

/// An amount as it is stored. No text at all, or 0, means that there is nothing to roll.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notation(pub String);

impl Notation {
    /// Old books write a roll as its range. "2-8" is never meant as a subtraction, so it becomes 2d4.
    pub fn typed(text: &str) -> Self {
        let end = |end: &str| end.trim().parse::<u16>().ok().map(i64::from);
        let dice = match text.split_once(['-', '–']).and_then(|(low, high)| end(low).zip(end(high))) {
            Some((low, high)) if 0 < low && low < high && high % low == 0 => Expression::dice(low, high / low),
            Some((low, high)) if low < high => Expression::dice(1, high - low + 1).plus(low - 1),
            _ => return text.into(),
        };
        Notation(dice.to_string())
    }

    pub fn expression(&self) -> Result<Option<Expression>, Refusal> {
        (!matches!(self.0.trim(), "" | "0")).then(|| amount(&self.0)).transpose()
    }
}

impl From<&str> for Notation {
    fn from(text: &str) -> Self {
        Notation(text.into())
    }
}

impl Serialize for Notation {
    fn serialize<S: Serializer>(&self, target: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(target)
    }
}

leaf!(Notation, |json| crate::save::json::text(json).map(Notation::from), {
    schema!(|_dice, _field| serde_json::json!({ "type": "string", "format": "dice" }));

    fn check_as(&self, field: &Field) -> Checked {
        inside(&field.name, self.expression().map(drop))
    }
});
