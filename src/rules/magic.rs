//! Spell points, and their return as time passes.

use super::time::HOUR;

pub const NIGHTS_REST: i64 = 8 * HOUR;
pub const MEDITATION: i64 = 3 * HOUR;
/// In gold: a power word or sign waives materials up to this.
pub const WAIVED_COST: i64 = 100;

pub fn pool(level: i64) -> i64 {
    level * (level + 1) / 2 + 1
}

pub fn highest_spell_level(level: i64) -> i64 {
    ((level + 1) / 2).min(9)
}

pub fn cost(spell_level: i64) -> i64 {
    (2 * spell_level).max(1)
}

record! {
    /// How far a caster is below a full pool.
    pub struct Spent {
        pub points: i64,
        /// Progress towards the next point, in 3,600ths of one.
        pub carried: i64 => 0..=HOUR,
    }
}

impl Spent {
    /// The caster's level in points each hour, pro rata. Nothing is banked when the pool is full.
    pub fn after(&self, seconds: i64, level: i64) -> Spent {
        let progress = self.carried + seconds * level;
        let points = (self.points - progress / HOUR).max(0);
        Spent { points, carried: if points == 0 { 0 } else { progress % HOUR } }
    }
}
