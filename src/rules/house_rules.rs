//! What a campaign can change. Changing it never re-rolls or rewrites the past.

use super::attack::ArmourClassStyle;
use super::critical::{CriticalEffect, CriticalSystem};
use crate::refusal::Checked;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HouseRules {
    pub training: bool,
    pub cost_by_current_level: bool,
    pub first_die_at_top: bool,
    pub rerolls_roll_first_die: bool,

    pub losses: bool,
    pub restoration_clears_all: bool,
    pub wounds_cap_own: bool,

    /// How often the classic table repeats 20. Once means that the rule is off.
    pub twenties: i64,
    pub class_table_wins: bool,
    pub naturals_are_automatic: bool,
    pub threshold_to_hit: bool,
    pub threshold_damage: bool,
    pub threshold_disarms: bool,
    pub threshold_stuns: bool,
    pub threshold_extra_attack: bool,
    pub ac_style: ArmourClassStyle,

    pub criticals: CriticalSystem,
    pub critical_effect: CriticalEffect,
}

impl Default for HouseRules {
    fn default() -> Self {
        HouseRules {
            training: true,
            cost_by_current_level: false,
            first_die_at_top: true,
            rerolls_roll_first_die: true,
            losses: true,
            restoration_clears_all: true,
            wounds_cap_own: false,
            twenties: 6,
            class_table_wins: true,
            naturals_are_automatic: false,
            threshold_to_hit: true,
            threshold_damage: false,
            threshold_disarms: false,
            threshold_stuns: false,
            threshold_extra_attack: false,
            ac_style: ArmourClassStyle::Ascending,
            criticals: CriticalSystem::Helmets,
            critical_effect: CriticalEffect::DoubleDice,
        }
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

    pub fn threshold_matters(&self) -> bool {
        (self.threshold_to_hit && self.twenties > 1)
            || self.threshold_damage
            || self.threshold_disarms
            || self.threshold_stuns
            || self.threshold_extra_attack
    }

    pub fn check(&self) -> Checked {
        limit!(self, 1..=7 => twenties);
        Ok(())
    }
}
