//! Where each type of treasure is found.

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
