//! The three ways to gain a level, and intensive training.

use super::hit_dice::{ClassDice, HitDice, HitPointRoll, Method};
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
/// use six_twenties::rules::hit_dice::{ClassDice, HitDie};
/// use six_twenties::rules::house_rules::HouseRules;
/// use six_twenties::rules::training::{Pupil, Way};
/// use six_twenties::units::{Gold, Level, Span};
///
/// let dice = ClassDice::new(HitDie::D8, 5, 0);
/// let pupil = Pupil::of_one_class(Level(5), dice, 25);
/// let offer = pupil.offer(Way::Intensive, &HouseRules::default());
/// assert_eq!((offer.length, offer.fee), (Span::days(50), Gold(5_000)));
/// assert_eq!(offer.roll.result().to_string(), "5d5+15");
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    /// In the class that would gain a level.
    pub level: Level,
    /// Of that class.
    pub own_dice: ClassDice,
    /// In any class.
    pub highest_level: Level,
    pub dice: HitDice,
    /// What earlier levels of several classes left over.
    pub carried: i64,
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
    pub roll: HitPointRoll,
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
    pub fn of_one_class(level: Level, dice: ClassDice, base: i64) -> Self {
        Pupil {
            level,
            own_dice: dice,
            highest_level: level,
            dice: dice.into(),
            carried: 0,
            base,
            next_flat: None,
        }
    }

    pub fn offer(&self, way: Way, rules: &HouseRules) -> Offer {
        let priced = match way {
            Way::Intensive => self.highest_level,
            _ if rules.cost_by_current_level => self.level,
            _ => self.level.next(),
        };
        let (levels, (length, fee)) = (priced.0.max(1), way.rate());
        let for_a_level = |dice| HitPointRoll {
            dice,
            classes: self.dice.classes(),
            carried: self.carried % self.dice.classes(),
        };
        let roll = match (way, self.next_flat) {
            (Way::Intensive, _) => self
                .dice
                .rerolled(Method::Trained, rules.rerolls_spare_first_die()),
            (_, Some(flat)) => for_a_level(Expression::Number(flat)),
            _ => for_a_level(self.own_dice.rolled(1, way.method())),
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
        let floor_is_useless = self.own_dice.die.sides() / 2 + self.own_dice.constitution <= 1;
        match way {
            Way::Untrained => None,
            _ if !rules.training => Some(Futility::SwitchedOff),
            Way::Intensive => (base >= best).then_some(Futility::AlreadyAtBest { base, best }),
            _ if self.next_flat.is_some() => Some(Futility::NoHitDie),
            Way::Alone if floor_is_useless => Some(Futility::CannotHelp),
            _ => (self.own_dice.top_of_one() == 1).then_some(Futility::CannotHelp),
        }
    }

    pub fn prospect(&self, offer: &Offer) -> Result<Prospect, DiceError> {
        let odds = offer.roll.result().odds()?;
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
