//! Dice notation, rolling and exact odds. One syntax tree serves all three.

mod cost;
mod cup;
mod exact;
mod expression;
mod notation;
mod odds;
mod pool;
mod reach;
mod roll;
mod weights;

pub use cup::{Answer, Asking, Cup};
pub use expression::{Comparison, Expression, Operator, Roll};
pub use notation::{Mistake, Problem, parse};
pub use odds::{Bar, Odds, View};
pub use pool::{Faces, Pool};
pub use roll::{Rolled, Stop};

use crate::refusal::{Checked, Refusal};

/// Reads notation that must come to one number, such as a weapon's damage.
pub fn amount(text: &str) -> Result<Expression, Refusal> {
    let roll = parse(text).map_err(|mistake| mistake.refusal(text))?;
    if roll.test.is_some() || roll.repeats != 1 {
        return Err(refusal!(NeedsATotal, text));
    }
    Ok(roll.expression)
}

/// As [`amount`], where no text at all, or 0, means that there is nothing to roll.
pub fn optional_amount(text: &str) -> Result<Option<Expression>, Refusal> {
    (!matches!(text.trim(), "" | "0")).then(|| amount(text)).transpose()
}

pub fn check(field: &str, text: &str) -> Checked {
    crate::refusal::inside(&field, optional_amount(text).map(drop))
}
