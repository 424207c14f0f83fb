//! Experience, and a class's table of levels.

use super::abilities::{ORDINARY_SAVES, Saves};
use super::attack::Progression;
use crate::units::json::is_default;
use crate::units::{Level, SpellLevel};
use garde::Validate;
use serde::{Deserialize, Serialize};

const BEST_SAVE: i64 = 2;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct LevelRow {
    #[garde(range(min = 0, max = 999_999_999))]
    pub xp: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = -99, max = 99))]
    pub thac0: i64,
    #[serde_with(skip_apply)]
    #[garde(inner(range(min = -99, max = 99)))]
    pub saves: Saves,
    /// From spell level 1.
    #[garde(inner(range(min = 0, max = 99)), length(max = 9))]
    pub slots: Vec<i64>,
    /// Of a class that has a second spell list.
    #[garde(inner(range(min = 0, max = 99)), length(max = 9))]
    pub second_slots: Vec<i64>,
    /// If it casts as one of another level.
    #[garde(dive)]
    pub caster_level: Option<Level>,
    #[garde(range(min = 0, max = 99))]
    pub cantrips: i64,
    /// Of a class that knows a fixed number of spells.
    #[garde(range(min = 0, max = 99))]
    pub spells_known: i64,
    /// In every two rounds: 1 makes 3/2 attacks, and 2 makes 2/1.
    #[garde(range(min = 0, max = 20))]
    pub extra_attacks: i64,
    /// A thief's chances, in the order of the skills, with 0 for none. In the
    /// classic game, hearing noise is a chance in 6.
    #[garde(inner(range(min = 0, max = 999)))]
    pub skills: Vec<i64>,
}

impl Default for LevelRow {
    fn default() -> Self {
        LevelRow {
            xp: Default::default(),
            thac0: 20,
            saves: ORDINARY_SAVES,
            slots: Default::default(),
            second_slots: Default::default(),
            caster_level: Default::default(),
            cantrips: Default::default(),
            spells_known: Default::default(),
            extra_attacks: Default::default(),

            skills: Default::default(),
        }
    }
}

/// Past the last row, by a rule of ours: XP rises by its last step, THAC0 by
/// the class's progression, and saves by 1 every four levels. Each level adds a
/// slot where there are fewest, and every second one opens a new spell level.
pub fn row_at(
    rows: &[LevelRow],
    level: Level,
    progression: Progression,
    levels_off: bool,
) -> Option<LevelRow> {
    let written = Level(rows.len() as i64);
    let mut row = rows.get(level.min(written).index().unwrap_or(0))?.clone();
    let beyond = (level.0 - written.0).max(0);
    let step = rows
        .iter()
        .rev()
        .nth(1)
        .map_or(0, |before| row.xp - before.xp);
    row.xp += beyond * step.max(0);
    if levels_off {
        return Some(row);
    }
    row.thac0 -= progression.level_bonus(level.max(written)) - progression.level_bonus(written);
    row.saves = Saves::new(
        row.saves
            .values()
            .map(|save| (save - beyond / 4).max(save.min(BEST_SAVE))),
    );
    for further in 1..=beyond {
        let Some(fewest) = row.slots.iter_mut().min() else {
            break;
        };
        *fewest += 1;
        if further % 2 == 0 && (row.slots.len() as i64) < SpellLevel::HIGHEST.0 {
            row.slots.push(1);
        }
    }
    Some(row)
}

/// The percentage that the lowest prime requisite adds to earned XP.
pub fn prime_bonus(score: i64) -> i64 {
    match score {
        ..=5 => -20,
        6..=8 => -10,
        9..=12 => 0,
        13..=15 => 5,
        16.. => 10,
    }
}

pub fn earned(award: i64, bonus_percent: i64) -> i64 {
    award + award * bonus_percent / 100
}

/// What a class that casts by spell points is spared of a level's XP.
pub fn spell_point_discount(xp: i64) -> i64 {
    xp / 10
}

/// What focus skills beyond the class's own add to a level's XP: 5% each.
pub fn focus_surcharge(xp: i64, extra_skills: i64) -> i64 {
    xp * extra_skills * 5 / 100
}
