//! Where each type of treasure is found.

use crate::dice::DiceSource;

/// Of gems, jewels or magic items, whatever the dice say.
pub const MOST_PIECES: i64 = 200;

pub fn is_present(percent: i64, dice: &mut DiceSource) -> bool {
    (dice.below(100) as i64) < percent
}

/// How often a treasure type is rolled for so many monsters. Types before P are
/// found only in a lair. P to T are carried by each monster, and the rest by a
/// group.
pub fn times_rolled(letter: &str, monsters: i64, in_lair: bool) -> i64 {
    match letter {
        _ if letter < "P" => in_lair.into(),
        _ if letter < "U" => monsters,
        _ => monsters.min(1),
    }
}
