//! What it takes to tame and keep a monster. The formulas are ours.

use super::wilderness::Wilderness;
use crate::content::monster::{Monster, MonsterKind};
use crate::refusal::{FORTUNE, MODIFIER};

/// To tame a young one.
const YOUTH_BONUS: i64 = 2;

record! {
    /// The figures that a tameable kind starts from.
    pub struct Breed {
        pub kind: MonsterKind,
        pub trainability: i64 => -9..=9,
        pub years: i64 = 1 => 1..=300,
        /// In gold for each hit die.
        pub price: i64,
    }
}

record! {
    pub struct Husbandry {
        pub trainability: i64 => MODIFIER,
        /// In years.
        pub lifespan: i64 = 1 => 1..=9_999,
        pub most_tricks: i64,
        pub days_a_trick: i64 = 1 => 1..=9_999,
        /// In gold a week.
        pub supplies: i64 => FORTUNE,
        pub untrained_value: i64 => FORTUNE,
        pub trained_value: i64 => FORTUNE,
    }
}

impl Husbandry {
    /// Before the tamer's Charisma.
    pub fn taming_bonus(&self, young: bool) -> i64 {
        self.trainability + i64::from(young) * YOUTH_BONUS
    }
}

impl Breed {
    pub fn usual() -> Vec<Breed> {
        use MonsterKind::*;
        let breeds = [
            (Animal, 2, 12, 25),
            (Flyer, 1, 16, 100),
            (Beast, 0, 24, 150),
            (Sea, 0, 16, 50),
            (River, -1, 16, 25),
            (Dragon, -1, 100, 500),
            (Vermin, -2, 4, 10),
        ];
        breeds.map(|(kind, trainability, years, price)| Breed { kind, trainability, years, price }).into()
    }
}

impl Wilderness {
    /// None if the monster cannot be tamed.
    pub fn husbandry(&self, monster: &Monster) -> Option<Husbandry> {
        let breed = self.breeds.iter().find(|breed| breed.kind == monster.kind && !monster.untameable)?;
        let dice = monster.hit_dice.max(1);
        let trainability = breed.trainability - dice / 4;
        let untrained_value = breed.price * dice * (1 + monster.specials);
        Some(Husbandry {
            trainability,
            lifespan: breed.years * (4 + dice) / 4,
            most_tricks: (4 + trainability).max(1),
            days_a_trick: (20 - 3 * trainability).max(7),
            supplies: dice * (dice + 1) / 2,
            untrained_value,
            trained_value: 3 * untrained_value,
        })
    }
}

impl Husbandry {
    /// The age at which it is fully grown, in years.
    pub fn maturity(&self) -> i64 {
        (self.lifespan / 10).max(1)
    }
}
