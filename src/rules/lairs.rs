//! Who lairs where, and in what numbers. These procedures are ours.

use super::monsters::MonsterKind;
use super::wilderness::Settlement;
use crate::dice::DiceSource;

/// In one hex.
pub const MOST_LAIRS: i64 = 20;
/// So many lairs in a row share no site, sign or complication.
pub const RUN_WITHOUT_REPEATS: i64 = 20;

/// How often a monster is met or stocks a hex, against others of its terrain.
/// Small monsters are commoner than great ones, and people commoner where the
/// land is settled.
pub fn encounter_weight(kind: MonsterKind, hit_dice: i64, settlement: Settlement) -> usize {
    match (kind, settlement) {
        (MonsterKind::Human, Settlement::Wild) => 8,
        (MonsterKind::Human, Settlement::Borderlands) => 16,
        (MonsterKind::Human, Settlement::Civilised) => 32,
        _ => (10 - hit_dice).max(1) as usize,
    }
}

/// Half of all encounters are with one of the hex's own monsters, while it has
/// any.
pub fn local_encounter<'a, T>(locals: &'a [T], dice: &mut DiceSource) -> Option<&'a T> {
    locals.get(dice.below(2 * locals.len()))
}

/// From none, up to half as many as the adults and two more.
pub fn roll_young(adults: i64, dice: &mut DiceSource) -> i64 {
    dice.below(adults as usize / 2 + 3) as i64
}
