//! Distances, which are kept in feet and shown in metres in Italian.

use crate::app::i18n::language;
use crate::app::prelude::*;
use six_twenties::units::Language;

const METRES_IN_TEN_FEET: i64 = 3;

fn metres(feet: i64) -> i64 {
    feet * METRES_IN_TEN_FEET / 10
}

pub fn distance(feet: i64) -> String {
    match language() {
        Language::English => join!("{0}’", feet),
        Language::Italian => join!("{0}\u{a0}m", metres(feet)),
    }
}

pub(super) fn in_local_units(feet: Model<i64>) -> Model<i64> {
    if language() == Language::English {
        return feet;
    }
    // Rounded up, so that the metres read back as they were typed.
    feet.part(
        |feet| metres(*feet),
        |feet, typed| *feet = (typed * 10 + METRES_IN_TEN_FEET - 1) / METRES_IN_TEN_FEET,
    )
}
