//! The three ways to gain a level, and intensive training.

use super::hit_dice::{HitDice, Method};
use super::house_rules::HouseRules;
use crate::dice::{Expression, Odds};
use crate::fraction::Fraction;
use crate::refusal::Refusal;

term!(Way "way" { Untrained "untrained", Alone "solo", Expert "expert", Intensive "intensive" });

impl Way {
    /// Days and gold for each level.
    pub fn rate(self) -> (i64, i64) {
        match self {
            Way::Untrained => (0, 0),
            Way::Alone => (1, 100),
            Way::Expert => (5, 500),
            Way::Intensive => (10, 1_000),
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
#[derive(Clone, Copy, Debug)]
pub struct Pupil {
    pub level: i64,
    pub dice: HitDice,
    /// Full HP less wasting.
    pub base: i64,
    /// What the next level gives in place of a die, once past the last hit die.
    pub next_flat: Option<i64>,
}

#[derive(Clone, Debug)]
pub struct Offer {
    pub way: Way,
    pub days: i64,
    pub gold: i64,
    /// The gain of a level, or the new total of intensive training.
    pub roll: Expression,
    /// Why it is not sold.
    pub futile: Option<Refusal>,
}

pub struct Prospect {
    /// Of the gain, or of the hit points kept after intensive training.
    pub odds: Odds,
    pub chance_to_improve: Option<Fraction>,
}

impl Pupil {
    pub fn offer(&self, way: Way, rules: &HouseRules) -> Offer {
        let gaining = way != Way::Intensive && !rules.cost_by_current_level;
        let levels = (self.level + i64::from(gaining)).max(1);
        let (days, gold) = way.rate();
        let roll = match (way, self.next_flat) {
            (Way::Intensive, _) => self.dice.rerolled(Method::Trained, rules.rerolls_spare_first_die()),
            (_, Some(flat)) => Expression::Number(flat),
            _ => self.dice.rolled(1, way.method()),
        };
        Offer { way, days: days * levels, gold: gold * levels, roll, futile: self.futile(way, rules) }
    }

    fn futile(&self, way: Way, rules: &HouseRules) -> Option<Refusal> {
        let best = self.dice.theoretical();
        let floor_is_useless = self.dice.die.sides() / 2 + self.dice.constitution <= 1;
        match way {
            Way::Untrained => None,
            _ if !rules.training => Some(refusal!(SwitchedOff)),
            Way::Intensive => (self.base >= best).then(|| refusal!(AlreadyAtBest, self.base, best)),
            _ if self.next_flat.is_some() => Some(refusal!(NoHitDieToTrain)),
            Way::Alone if floor_is_useless => Some(refusal!(TrainingCannotHelp)),
            _ => (self.dice.top_of_one() == 1).then(|| refusal!(TrainingCannotHelp)),
        }
    }

    pub fn prospect(&self, offer: &Offer) -> Result<Prospect, Refusal> {
        let odds = offer.roll.odds()?;
        if offer.way != Way::Intensive {
            return Ok(Prospect { odds, chance_to_improve: None });
        }
        let chance_to_improve = Some(odds.chance(&|total| total > self.base));
        Ok(Prospect { odds: odds.map(&|total| total.max(self.base)), chance_to_improve })
    }
}
