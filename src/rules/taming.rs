//! What it takes to tame and keep a monster. The formulas are ours.

use super::abilities::slight;
use super::monsters::MonsterKind;
use crate::dice::Expression;
use crate::units::Gold;
use crate::units::json::is_default;
use garde::Validate;
use serde::{Deserialize, Serialize};

/// To tame a young one.
const YOUTH_BONUS: i64 = 2;
/// By a companion that is fed.
pub const HEALED_IN_A_WEEK: i64 = 7;

/// The figures that a tameable kind starts from.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Breed {
    pub kind: MonsterKind,
    #[garde(range(min = -9, max = 9))]
    pub trainability: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 300))]
    pub years: i64,
    /// For each hit die.
    #[garde(dive)]
    pub price: Gold,
}

impl Default for Breed {
    fn default() -> Self {
        Breed {
            kind: Default::default(),
            trainability: Default::default(),
            years: 1,
            price: Default::default(),
        }
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Husbandry {
    #[garde(range(min = -99, max = 99))]
    pub trainability: i64,
    /// In years.
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 9_999))]
    pub lifespan: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub most_tricks: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 9_999))]
    pub days_a_trick: i64,
    /// For each week.
    #[garde(dive)]
    pub supplies: Gold,
    #[garde(dive)]
    pub untrained_value: Gold,
    #[garde(dive)]
    pub trained_value: Gold,
}

impl Default for Husbandry {
    fn default() -> Self {
        Husbandry {
            trainability: Default::default(),
            lifespan: 1,
            most_tricks: Default::default(),
            days_a_trick: 1,
            supplies: Default::default(),
            untrained_value: Default::default(),
            trained_value: Default::default(),
        }
    }
}

impl Breed {
    pub fn usual() -> Vec<Breed> {
        let breeds = [
            (MonsterKind::Animal, 2, 12, 25),
            (MonsterKind::Flyer, 1, 16, 100),
            (MonsterKind::Beast, 0, 24, 150),
            (MonsterKind::Sea, 0, 16, 50),
            (MonsterKind::River, -1, 16, 25),
            (MonsterKind::Dragon, -1, 100, 500),
            (MonsterKind::Vermin, -2, 4, 10),
        ];
        breeds
            .map(|(kind, trainability, years, price)| Breed {
                kind,
                trainability,
                years,
                price: Gold(price),
            })
            .into()
    }

    /// For a monster with so many hit dice and special abilities.
    pub fn husbandry(&self, hit_dice: i64, specials: i64) -> Husbandry {
        let dice = hit_dice.max(1);
        let trainability = self.trainability - dice / 4;
        let untrained_value = self.price * dice * (1 + specials);
        Husbandry {
            trainability,
            lifespan: self.years * (4 + dice) / 4,
            most_tricks: (4 + trainability).max(1),
            days_a_trick: (20 - 3 * trainability).max(7),
            supplies: Gold(dice * (dice + 1) / 2),
            untrained_value,
            trained_value: untrained_value * 3,
        }
    }
}

impl Husbandry {
    /// Before the tamer's Charisma.
    pub fn taming_bonus(&self, young: bool) -> i64 {
        self.trainability + i64::from(young) * YOUTH_BONUS
    }

    pub fn taming_roll(&self, young: bool, charisma: i64) -> Expression {
        Expression::dice(2, 6).plus(self.taming_bonus(young) + slight(charisma))
    }

    /// The age at which it is fully grown, in years.
    pub fn maturity(&self) -> i64 {
        (self.lifespan / 10).max(1)
    }

    /// From the untrained value to the trained one, trick by trick.
    pub fn value(&self, tricks: i64) -> Gold {
        let training = (self.trained_value - self.untrained_value) * tricks.min(self.most_tricks);
        self.untrained_value + Gold(training.0 / self.most_tricks.max(1))
    }
}

/// The young have half the hit points that they will grow into.
pub fn young_maximum(adult: i64) -> i64 {
    (adult + 1) / 2
}
