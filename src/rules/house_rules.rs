//! What a campaign can change. Changing it never re-rolls or rewrites the past.

use super::calendar::Calendar;
use super::critical::{CriticalEffect, CriticalSystem};
use super::dungeon::Dungeon;
use super::wilderness::{WATCH, Wilderness};
use crate::dice::Notation;
use crate::units::json::is_default;
use crate::units::{Span, TimeUnit};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use strum::VariantArray;

/// A longer time is given in minutes and hours.
pub const MOST_ROUNDS: i64 = 12;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
)]
#[serde(rename_all = "kebab-case")]
pub enum ArmourClassStyle {
    #[default]
    #[serde(rename = "20")]
    Ascending,
    #[serde(rename = "19")]
    AscendingFromNineteen,
    Descending,
}

impl ArmourClassStyle {
    /// From the figure of an [`ArmourClass`](crate::units::ArmourClass). A
    /// level bonus converts the same way, and becomes THAC0 when AC descends.
    pub fn show(self, ascending: i64) -> i64 {
        match self {
            Self::Ascending => ascending,
            Self::AscendingFromNineteen => ascending - 1,
            Self::Descending => 20 - ascending,
        }
    }

    pub fn read(self, shown: i64) -> i64 {
        match self {
            Self::AscendingFromNineteen => shown + 1,
            _ => self.show(shown),
        }
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct HouseRules {
    /// The id of the game that new characters belong to. With none, it is the
    /// classic one.
    pub game: String,
    /// The DC of a save by ability against an effect that has none.
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 99))]
    pub difficulty: i64,
    #[serde_with(skip_apply)]
    pub training: bool,
    pub cost_by_current_level: bool,
    /// One award of XP stops 1 short of a second level.
    #[serde_with(skip_apply)]
    pub one_level_at_a_time: bool,
    #[serde_with(skip_apply)]
    pub first_die_at_top: bool,
    #[serde_with(skip_apply)]
    pub rerolls_roll_first_die: bool,

    #[serde_with(skip_apply)]
    pub losses: bool,
    #[serde_with(skip_apply)]
    pub restoration_clears_all: bool,
    pub wounds_cap_own: bool,
    pub rest_returns_wasting: bool,
    /// What a full day of rest heals.
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub rest_healing: Notation,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 600))]
    pub round_seconds: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 600))]
    pub turn_minutes: i64,

    #[serde_with(skip_apply)]
    pub death_table: bool,
    #[serde_with(skip_apply)]
    pub raising_rerolls: bool,
    pub individual_initiative: bool,

    /// How often the classic table repeats 20. Once means that the rule is off.
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 7))]
    pub twenties: i64,
    #[serde_with(skip_apply)]
    pub class_table_wins: bool,
    pub naturals_are_automatic: bool,
    #[serde_with(skip_apply)]
    pub threshold_to_hit: bool,
    pub threshold_damage: bool,
    pub threshold_disarms: bool,
    pub threshold_stuns: bool,
    pub threshold_extra_attack: bool,
    pub ac_style: ArmourClassStyle,

    pub criticals: CriticalSystem,
    pub critical_effect: CriticalEffect,

    #[serde_with(skip_apply)]
    pub casting: bool,
    pub meditation: bool,
    pub hourly_recovery: bool,
    #[serde_with(skip_apply)]
    pub power_words: bool,

    #[serde_with(skip_apply)]
    pub skills: bool,
    #[serde_with(skip_apply)]
    pub skills_grow: bool,
    #[serde_with(skip_apply)]
    pub skill_ceiling: bool,

    #[serde_with(skip_apply)]
    pub exploring: bool,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub wilderness: Wilderness,
    #[garde(dive)]
    pub dungeon: Dungeon,
    #[serde_with(skip_apply)]
    #[serde(skip_serializing_if = "Calendar::is_usual")]
    #[garde(dive)]
    pub calendar: Arc<Calendar>,

    /// The ids of the packs that this campaign does not use.
    pub packs_off: Vec<String>,
}

impl Default for HouseRules {
    fn default() -> Self {
        HouseRules {
            game: Default::default(),
            difficulty: 13,
            training: true,
            cost_by_current_level: Default::default(),
            one_level_at_a_time: true,
            first_die_at_top: true,
            rerolls_roll_first_die: true,
            losses: true,
            restoration_clears_all: true,
            wounds_cap_own: Default::default(),
            rest_returns_wasting: Default::default(),
            rest_healing: "1d3".into(),
            round_seconds: 10,
            turn_minutes: 10,
            death_table: true,
            raising_rerolls: true,
            individual_initiative: Default::default(),
            twenties: 6,
            class_table_wins: true,
            naturals_are_automatic: Default::default(),
            threshold_to_hit: true,
            threshold_damage: Default::default(),
            threshold_disarms: Default::default(),
            threshold_stuns: Default::default(),
            threshold_extra_attack: Default::default(),
            ac_style: Default::default(),
            criticals: Default::default(),
            critical_effect: Default::default(),
            casting: true,
            meditation: Default::default(),
            hourly_recovery: Default::default(),
            power_words: true,
            skills: true,
            skills_grow: true,
            skill_ceiling: true,
            exploring: true,
            wilderness: Wilderness::default(),
            dungeon: Dungeon::default(),
            calendar: Calendar::usual(),
            packs_off: Default::default(),
        }
    }
}

impl HouseRules {
    /// The game and the calendar are the table's choice, and no house rules.
    pub fn as_usual(&self) -> Self {
        HouseRules {
            game: self.game.clone(),
            calendar: self.calendar.clone(),
            ..HouseRules::default()
        }
    }

    pub fn rerolls_spare_first_die(&self) -> bool {
        self.first_die_at_top && !self.rerolls_roll_first_die
    }

    pub fn span_of(&self, unit: TimeUnit) -> Span {
        match unit {
            TimeUnit::Round => Span(self.round_seconds),
            TimeUnit::Turn => Span::MINUTE * self.turn_minutes,
            TimeUnit::Minute => Span::MINUTE,
            TimeUnit::Hour => Span::HOUR,
            TimeUnit::Watch => WATCH,
            TimeUnit::Day => Span::DAY,
            TimeUnit::Week => Span::WEEK,
        }
    }

    /// None unless it is a few whole rounds.
    pub fn in_rounds(&self, span: Span) -> Option<i64> {
        let round = self.span_of(TimeUnit::Round);
        (span <= round * MOST_ROUNDS && span % round == Span::ZERO).then(|| span.count(round))
    }

    pub fn threshold_matters(&self) -> bool {
        (self.threshold_to_hit && self.twenties > 1) || self.threshold_has_effects()
    }

    /// Besides the bonus to hit.
    pub fn threshold_has_effects(&self) -> bool {
        self.threshold_damage
            || self.threshold_disarms
            || self.threshold_stuns
            || self.threshold_extra_attack
    }
}
