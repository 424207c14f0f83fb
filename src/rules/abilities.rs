//! Ability scores and saving throws.

use crate::units::{ByAbility, BySave, SavingThrow};

pub type Scores = ByAbility<i64>;
/// The numbers to reach on a d20.
pub type Saves = BySave<i64>;

/// What a character with no class table starts from.
pub const ORDINARY_SAVES: Saves = Saves::new([12, 13, 14, 15, 16]);

pub fn modifier(score: i64) -> i64 {
    [4, 6, 9, 13, 16, 18]
        .iter()
        .filter(|step| score >= **step)
        .count() as i64
        - 3
}

/// Initiative and reactions move less than other rolls: −2 to +2.
pub fn slight(modifier: i64) -> i64 {
    (modifier + modifier.signum()) / 2
}

pub fn meets(scores: &Scores, minimums: &Scores) -> bool {
    scores
        .iter()
        .all(|(ability, score)| *score >= minimums[ability])
}

/// Those that are against magic.
pub fn is_against_magic(save: SavingThrow) -> bool {
    matches!(save, SavingThrow::Wands | SavingThrow::Spells)
}
