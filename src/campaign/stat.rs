//! The numbers that a sheet derives, and can overrule.

use crate::rules::attack::Progression;
use crate::rules::legends::Talent;
use crate::units::json::is_default;
use crate::units::{
    AMOUNT, Ability, ByAbility, BySave, FORTUNE, Fault, MODIFIER, SavingThrow, Words,
};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// The six abilities stand for their modifiers.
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
pub enum Stat {
    #[default]
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
    Death,
    Wands,
    Paralysis,
    Breath,
    Spells,
    #[serde(rename = "ac")]
    ArmourClass,
    LevelBonus,
    Initiative,
    NextXp,
    XpBonus,
    Movement,
    MostRetainers,
    OpenDoors,
    Listen,
    SecretDoors,
    RoomTraps,
    SpellPoints,
    HighestSpell,
}

impl Stat {
    const MODIFIERS: ByAbility<Stat> = ByAbility::new([
        Self::Strength,
        Self::Intelligence,
        Self::Wisdom,
        Self::Dexterity,
        Self::Constitution,
        Self::Charisma,
    ]);
    const SAVES: BySave<Stat> = BySave::new([
        Self::Death,
        Self::Wands,
        Self::Paralysis,
        Self::Breath,
        Self::Spells,
    ]);
    pub const IN_SIX: [Stat; 4] = [
        Self::OpenDoors,
        Self::Listen,
        Self::SecretDoors,
        Self::RoomTraps,
    ];

    pub fn of_ability(ability: Ability) -> Self {
        Self::MODIFIERS[ability]
    }

    pub fn of_save(save: SavingThrow) -> Self {
        Self::SAVES[save]
    }

    pub fn ability(self) -> Option<Ability> {
        Self::MODIFIERS
            .iter()
            .find(|(_, stat)| **stat == self)
            .map(|(ability, _)| ability)
    }

    pub fn save(self) -> Option<SavingThrow> {
        Self::SAVES
            .iter()
            .find(|(_, stat)| **stat == self)
            .map(|(save, _)| save)
    }

    pub fn range(self) -> RangeInclusive<i64> {
        match self {
            Self::NextXp => FORTUNE,
            Self::Movement | Self::SpellPoints => AMOUNT,
            _ => MODIFIER,
        }
    }
}

/// A number that the player typed in place of a derived one.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(fits_its_stat))]
pub struct Overruling {
    pub stat: Stat,
    pub number: i64,
}

fn fits_its_stat(&Overruling { stat, number }: &Overruling, _: &()) -> garde::Result {
    if stat.range().contains(&number) {
        return Ok(());
    }
    let (least, most) = stat.range().into_inner();
    Err(Fault::OutOfRange {
        number,
        least,
        most,
    }
    .into())
}

/// Where a part of a stat comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Score,
    Usual,
    Unarmoured,
    ClassTable,
    /// The class's table, continued past its last row.
    Continued,
    PrimeRequisite,
    Load,
    Level,
    Book,
    FocusSkills,
    SpellPoints,
    Ability(Ability),
    Talent(Talent),
    Progression(Progression),
    Item(Words),
}

/// The parts that add up to a stat.
pub type Working = Vec<(Source, i64)>;
