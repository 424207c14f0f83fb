//! A calculator's results.

use crate::units::{Fraction, whole};

/// Under their public names, in the order shown.
pub type Figures = Vec<(String, Fraction)>;

pub(super) fn exact(name: &str, value: Fraction) -> (String, Fraction) {
    (name.into(), value)
}

pub(super) fn count(name: &str, value: i64) -> (String, Fraction) {
    exact(name, whole(value))
}
