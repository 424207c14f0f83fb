//! The three ways to gain a level, and intensive training.

use super::hit_dice::{HitDice, Method};
use super::house_rules::HouseRules;
use crate::dice::{DiceError, Expression, Odds};
use crate::units::{Fraction, Gold, Level, Span};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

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
    IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Way {
    #[default]
    Untrained,
    #[serde(rename = "solo")]
    #[strum(serialize = "solo")]
    Alone,
    Expert,
    Intensive,
}

impl Way {
    /// The time and the fee for each level.
    pub fn rate(self) -> (Span, Gold) {
        match self {
            Way::Untrained => (Span::ZERO, Gold::ZERO),
            Way::Alone => (Span::DAY, Gold(100)),
            Way::Expert => (Span::days(5), Gold(500)),
            Way::Intensive => (Span::days(10), Gold(1_000)),
        }
    }

    pub fn method(self) -> Method {
        match self {
            Way::Untrained => Method::Plain,
            Way::Alone => Method::Floored,
            Way::Expert | Way::Intensive => Method::Trained,
        }
    }
}

/// What training needs to know of a character.
///
/// ```
/// use six_twenties::rules::hit_dice::{HitDice, HitDie};
/// use six_twenties::rules::house_rules::HouseRules;
/// use six_twenties::rules::training::{Pupil, Way};
/// use six_twenties::units::{Gold, Level, Span};
///
/// let dice = HitDice { die: HitDie::D8, count: 5, constitution: 0, flat: 0 };
/// let pupil = Pupil { level: Level(5), dice, base: 25, next_flat: None };
/// let offer = pupil.offer(Way::Intensive, &HouseRules::default());
/// assert_eq!((offer.length, offer.fee), (Span::days(50), Gold(5_000)));
/// assert_eq!(offer.roll.to_string(), "5d5+15");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Pupil {
    pub level: Level,
    pub dice: HitDice,
    /// Full HP less wasting.
    pub base: i64,
    /// What the next level gives in place of a die, once past the last hit die.
    pub next_flat: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub way: Way,
    pub length: Span,
    pub fee: Gold,
    /// The gain of a level, or the new total of intensive training.
    pub roll: Expression,
    pub futile: Option<Futility>,
}

/// Why a way of training is not sold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Futility {
    SwitchedOff,
    AlreadyAtBest { base: i64, best: i64 },
    NoHitDie,
    CannotHelp,
}

pub struct Prospect {
    /// Of the gain, or of the hit points kept after intensive training.
    pub odds: Odds,
    pub chance_to_improve: Option<Fraction>,
}

impl Pupil {
    pub fn offer(&self, way: Way, rules: &HouseRules) -> Offer {
        let gaining = way != Way::Intensive && !rules.cost_by_current_level;
        let levels = if gaining {
            self.level.next()
        } else {
            self.level
        }
        .0
        .max(1);
        let (length, fee) = way.rate();
        let roll = match (way, self.next_flat) {
            (Way::Intensive, _) => self
                .dice
                .rerolled(Method::Trained, rules.rerolls_spare_first_die()),
            (_, Some(flat)) => Expression::Number(flat),
            _ => self.dice.rolled(1, way.method()),
        };
        Offer {
            way,
            length: length * levels,
            fee: fee * levels,
            roll,
            futile: self.futility(way, rules),
        }
    }

    /// Intensive training keeps only a total that is strictly higher.
    pub fn improves_with(&self, total: i64) -> bool {
        total > self.base
    }

    fn futility(&self, way: Way, rules: &HouseRules) -> Option<Futility> {
        let (base, best) = (self.base, self.dice.theoretical());
        let floor_is_useless = self.dice.die.sides() / 2 + self.dice.constitution <= 1;
        match way {
            Way::Untrained => None,
            _ if !rules.training => Some(Futility::SwitchedOff),
            Way::Intensive => (base >= best).then_some(Futility::AlreadyAtBest { base, best }),
            _ if self.next_flat.is_some() => Some(Futility::NoHitDie),
            Way::Alone if floor_is_useless => Some(Futility::CannotHelp),
            _ => (self.dice.top_of_one() == 1).then_some(Futility::CannotHelp),
        }
    }

    pub fn prospect(&self, offer: &Offer) -> Result<Prospect, DiceError> {
        let odds = offer.roll.odds()?;
        if offer.way != Way::Intensive {
            return Ok(Prospect {
                odds,
                chance_to_improve: None,
            });
        }
        let chance_to_improve = Some(odds.chance(&|total| self.improves_with(total)));
        Ok(Prospect {
            odds: odds.map(&|total| total.max(self.base)),
            chance_to_improve,
        })
    }
}
