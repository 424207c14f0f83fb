//! How far an effect reaches.

use super::monsters::Strength;

/// What a wand holds when it is found.
pub const WAND_CHARGES: &str = "2d10";

/// Missiles come with every so many levels, unless the effect says otherwise.
pub const MISSILE_LEVELS: i64 = 5;

/// One or more at first, and more for every so many levels after the first.
pub fn missiles(at_first: i64, more: i64, every: Option<i64>, level: i64) -> i64 {
    at_first + more * ((level - 1).max(0) / every.unwrap_or(MISSILE_LEVELS).max(1))
}

/// How many missiles the target in this place gets, when they are dealt out in
/// turn.
pub fn dealt_to(place: usize, targets: usize, missiles: i64) -> i64 {
    (missiles - place as i64 - 1) / targets as i64 + 1
}

/// Those whom a budget of hit dice covers, weakest first. Less than one hit die
/// counts as one, and a plus for nothing.
pub fn within_budget<T>(mut creatures: Vec<(Strength, T)>, budget: i64) -> Vec<T> {
    creatures.sort_by_key(|(strength, _)| *strength);
    let mut spent = 0;
    let fits = |(strength, _): &(Strength, T)| {
        spent += strength.cost();
        spent <= budget
    };
    creatures
        .into_iter()
        .take_while(fits)
        .map(|(_, creature)| creature)
        .collect()
}

/// A scroll's spell is cast at the lowest level that could cast it.
pub fn scroll_level(spell_level: i64) -> i64 {
    (2 * spell_level - 1).max(1)
}
