//! The calculators: from the inputs in a link to exact figures.

pub mod attack;
pub mod dice;
pub mod hit_points;
pub mod link;
pub mod recovery;
pub mod search;
pub mod skills;
pub mod spell_points;
pub mod training;

use crate::fraction::Fraction;

/// Results under their public names, in the order shown.
pub type Figures = Vec<(String, Fraction)>;

fn figure(name: &str, value: impl Into<Fraction>) -> (String, Fraction) {
    (name.into(), value.into())
}
