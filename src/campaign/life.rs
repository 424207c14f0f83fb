//! How a character spends their days, and what the clock is counting for them.

use super::character::Character;
use crate::rules::hit_points::{Hardship, Layer};
use crate::rules::house_rules::HouseRules;
use crate::rules::time::SPAN;
use crate::rules::training::Way;
use crate::words::Words;

const MOST_MARKS: usize = 120;

term!(Activity "activity" { Idle "idle", Adventuring "adventuring", Drilling "drilling", Training "training", Resting "resting" });
term!(EffectKind "timed" { Other "other", Stun "stun", Light "light" });
term!(Change "change" {
    Written "written",
    Level "level",
    Training "training",
    Wasting "wasting",
    Drain "drain",
    Wound "wound",
    Curse "curse",
    Cure "cure",
    Raised "raised",
});

record! {
    /// The counts are in seconds.
    pub struct Life {
        pub activity: Activity,
        /// Towards the month that costs a hit point.
        pub idle: i64 => SPAN,
        /// Towards the day of work that resets `idle`.
        pub busy: i64 => SPAN,
        /// Towards the next day of wasting.
        pub sick: i64 => SPAN,
        /// Towards the next full day of rest.
        pub rested: i64 => SPAN,
        pub course: Option<Course>,
/// In the wilderness, and living on what is carried.
pub afield: Option<Afield>,
        pub afflictions: Vec<Affliction>,
        pub effects: Vec<Effect>,
        /// Every change of the maximum, oldest first.
        pub history: Vec<Mark>,
    }
}

record! {
    /// Training that is paid for.
    pub struct Course {
        pub way: Way,
        pub length: i64 => SPAN,
        pub left: i64 => SPAN,
    }
}

record! {
    pub struct Afield {
        /// Towards the next day's ration and water.
        pub fed: i64 => SPAN,
        /// There is no water to be found here.
        pub dry: bool,
        pub empty_skins: i64 => crate::refusal::FORTUNE,
    }
}

record! {
    pub struct Affliction {
        pub hardship: Hardship,
        pub name: Words,
        pub until: Option<i64> => SPAN,
    }
}

record! {
    pub struct Effect {
        pub kind: EffectKind,
        pub name: Words,
        pub until: Option<i64> => SPAN,
    }
}

record! {
    pub struct Mark {
        pub time: i64 => SPAN,
        pub maximum: i64,
        pub change: Change,
    }
}

/// What the passing time counts as.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Days {
    Sick,
    Idle,
    Training,
    Busy,
}

impl Character {
    pub fn has_healing_wound(&self) -> bool {
        self.hit_points.losses.iter().any(|loss| loss.layer == Layer::Wound && loss.until.is_some())
    }

    pub fn days(&self) -> Days {
        match self.life.activity {
            _ if !self.life.afflictions.is_empty() => Days::Sick,
            Activity::Adventuring | Activity::Drilling => Days::Busy,
            Activity::Training if self.life.course.is_some() && !self.has_healing_wound() => Days::Training,
            _ => Days::Idle,
        }
    }

    pub fn is_stunned(&self) -> bool {
        self.life.effects.iter().any(|effect| effect.kind == EffectKind::Stun)
    }

    /// For a campaign whose clock is so much ahead, so that whatever is running has as long left.
    pub fn redated(&self, ahead: i64) -> Character {
        let mut moved = self.clone();
        let shift = |time: &mut i64| *time = (*time + ahead).clamp(*SPAN.start(), *SPAN.end());
        for loss in &mut moved.hit_points.losses {
            shift(&mut loss.time);
            loss.until.as_mut().map(shift);
        }
        moved.life.afflictions.iter_mut().filter_map(|each| each.until.as_mut()).for_each(shift);
        moved.life.effects.iter_mut().filter_map(|each| each.until.as_mut()).for_each(shift);
        moved.life.history.iter_mut().for_each(|mark| shift(&mut mark.time));
        moved.spellbook.refilled.as_mut().map(shift);
        moved
    }

    /// Notes the maximum if it has changed. Typing at one sitting makes one mark.
    pub fn mark(&mut self, time: i64, change: Change, rules: &HouseRules) {
        let mark = Mark { time, maximum: self.maximum(rules), change };
        let history = &mut self.life.history;
        if history.last().is_none_or(|last| last.maximum != mark.maximum) {
            history.pop_if(|last| change == Change::Written && (last.time, last.change) == (time, change));
            history.push(mark);
            history.drain(..history.len().saturating_sub(MOST_MARKS));
        }
    }
}
