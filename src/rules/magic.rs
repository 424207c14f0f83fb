//! Spell points, their return as time passes, and power words.

use crate::units::json::is_default;
use crate::units::{Gold, Level, Span, SpellLevel};
use garde::Validate;
use serde::{Deserialize, Serialize};

pub const NIGHTS_REST: Span = Span::hours(8);
pub const MEDITATION: Span = Span::hours(3);
/// A power word or sign waives materials up to this.
pub const WAIVED_COST: Gold = Gold(100);

/// Whatever a spell's figures say.
const LONGEST_DURATION: Span = Span::days(36_500);

/// A spell lasts for what was rolled, and so much more for each of the caster's
/// levels.
pub fn duration(rolled: i64, per_level: i64, level: i64, unit: Span) -> Span {
    (unit * (rolled + per_level * level).max(0)).min(LONGEST_DURATION)
}

pub fn pool(level: Level) -> i64 {
    level.0 * (level.0 + 1) / 2 + 1
}

pub fn highest_spell_level(level: Level) -> SpellLevel {
    SpellLevel((level.0 + 1) / 2).min(SpellLevel::HIGHEST)
}

pub fn cost(level: SpellLevel) -> i64 {
    (2 * level.0).max(1)
}

/// Whether a power spell that carries up to `highest` can carry a spell of this
/// level. It carries no cantrip.
pub fn carries(highest: SpellLevel, level: SpellLevel) -> bool {
    level > SpellLevel::CANTRIP && level <= highest
}

/// How far a caster is below a full pool.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Spent {
    #[garde(range(min = 0, max = 9_999))]
    pub points: i64,
    /// Progress towards the next point, in 3,600ths of one.
    #[garde(range(min = 0, max = 3_600))]
    pub carried: i64,
}

impl Spent {
    /// The caster's level in points each hour, pro rata. Nothing is banked when
    /// the pool is full.
    pub fn after(&self, span: Span, level: Level) -> Spent {
        let progress = Span(self.carried) + span * level.0;
        let points = (self.points - progress.count(Span::HOUR)).max(0);
        Spent {
            points,
            carried: if points == 0 {
                0
            } else {
                (progress % Span::HOUR).0
            },
        }
    }
}
