//! What a campaign can change. Changing it never re-rolls or rewrites the past.

use super::attack::ArmourClassStyle;
use super::critical::{CriticalEffect, CriticalSystem};
use super::time::{DAY, HOUR, MINUTE, Unit, WATCH, WEEK};
use super::wilderness::Wilderness;
use crate::dice::Notation;

record! {
    pub struct HouseRules {
        pub training: bool = true,
        pub cost_by_current_level: bool,
        pub first_die_at_top: bool = true,
        pub rerolls_roll_first_die: bool = true,

        pub losses: bool = true,
        pub restoration_clears_all: bool = true,
        pub wounds_cap_own: bool,

        pub rest_returns_wasting: bool,
        /// What a full day of rest heals.
        pub rest_healing: Notation = "1d3".into(),
        pub round_seconds: i64 = 10 => 1..=600,
        pub turn_minutes: i64 = 10 => 1..=600,

        pub death_table: bool = true,
        pub raising_rerolls: bool = true,
        pub individual_initiative: bool,

        /// How often the classic table repeats 20. Once means that the rule is off.
        pub twenties: i64 = 6 => 1..=7,
        pub class_table_wins: bool = true,
        pub naturals_are_automatic: bool,
        pub threshold_to_hit: bool = true,
        pub threshold_damage: bool,
        pub threshold_disarms: bool,
        pub threshold_stuns: bool,
        pub threshold_extra_attack: bool,
        pub ac_style: ArmourClassStyle,

        pub criticals: CriticalSystem,
        pub critical_effect: CriticalEffect,

        pub casting: bool = true,
        pub meditation: bool,
        pub hourly_recovery: bool,
        pub power_words: bool = true,

        pub skills: bool = true,
        pub skills_grow: bool = true,
        pub skill_ceiling: bool = true,

        pub exploring: bool = true,
 pub wilderness: Wilderness,

/// The ids of the packs that this campaign does not use.
        pub packs_off: Vec<String>,
    }
}

impl HouseRules {
    pub fn rerolls_spare_first_die(&self) -> bool {
        self.first_die_at_top && !self.rerolls_roll_first_die
    }

    /// The points of drain that one Restoration clears.
    pub fn restoration_points(&self) -> i64 {
        if self.restoration_clears_all { i64::MAX } else { 10 }
    }

    pub fn seconds(&self, unit: Unit) -> i64 {
        [self.round_seconds, self.turn_minutes * MINUTE, MINUTE, HOUR, WATCH, DAY, WEEK][unit as usize]
    }

    pub fn threshold_matters(&self) -> bool {
        (self.threshold_to_hit && self.twenties > 1)
            || self.threshold_damage
            || self.threshold_disarms
            || self.threshold_stuns
            || self.threshold_extra_attack
    }
}
