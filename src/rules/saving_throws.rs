//! Saving throws, by category or by ability.

use super::damage::DamageKind;
use crate::units::{Ability, ByAbility, BySave, SavingThrow};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

pub const DIE: i64 = 20;
/// What a spell's DC starts from.
pub const SPELL_DC: i64 = 8;

/// A save as some game has it.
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SaveKind {
    #[default]
    Death,
    Wands,
    Paralysis,
    /// It takes the place of paralysis, which then goes with death.
    Petrification,
    Breath,
    Spells,
    Strength,
    Intelligence,
    Wisdom,
    Dexterity,
    Constitution,
    Charisma,
}

/// What is saved against.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Threat {
    pub category: SavingThrow,
    /// It turns its victim to stone.
    pub petrifies: bool,
    pub is_area_damage: bool,
    /// The one that it calls for, where saves go by ability.
    pub ability: Option<Ability>,
    /// In the same way. With none, it is the campaign's.
    pub dc: Option<i64>,
    pub element: Option<DamageKind>,
    /// It works on the mind.
    pub is_mental: bool,
}

impl SaveKind {
    pub const CLASSIC: [Self; 5] = [
        Self::Death,
        Self::Wands,
        Self::Paralysis,
        Self::Breath,
        Self::Spells,
    ];
    const BY_ABILITY: ByAbility<Self> = ByAbility::new([
        Self::Strength,
        Self::Intelligence,
        Self::Wisdom,
        Self::Dexterity,
        Self::Constitution,
        Self::Charisma,
    ]);

    pub fn ability(self) -> Option<Ability> {
        Self::BY_ABILITY
            .iter()
            .find(|(_, kind)| **kind == self)
            .map(|(ability, _)| ability)
    }

    /// The column of a table of saves. Those by ability have the nearest.
    pub fn category(self) -> SavingThrow {
        match self {
            Self::Death | Self::Constitution => SavingThrow::Death,
            Self::Wands => SavingThrow::Wands,
            Self::Paralysis | Self::Petrification | Self::Strength => SavingThrow::Paralysis,
            Self::Breath | Self::Dexterity => SavingThrow::Breath,
            Self::Spells | Self::Intelligence | Self::Wisdom | Self::Charisma => {
                SavingThrow::Spells
            }
        }
    }
}

impl From<SavingThrow> for SaveKind {
    fn from(category: SavingThrow) -> Self {
        BySave::new(Self::CLASSIC)[category]
    }
}

impl From<Ability> for SaveKind {
    fn from(ability: Ability) -> Self {
        Self::BY_ABILITY[ability]
    }
}

impl From<SavingThrow> for Threat {
    fn from(category: SavingThrow) -> Self {
        Threat {
            category,
            ..Threat::default()
        }
    }
}

impl From<SaveKind> for Threat {
    fn from(save: SaveKind) -> Self {
        Threat {
            petrifies: save == SaveKind::Petrification,
            ability: save.ability(),
            ..save.category().into()
        }
    }
}

impl Threat {
    /// The save that meets it, in a game that has these.
    pub fn met_by(self, saves: &[SaveKind]) -> SaveKind {
        let usual = SaveKind::from(self.category);
        if saves.contains(&usual) {
            return usual;
        } else if usual == SaveKind::Paralysis && saves.contains(&SaveKind::Petrification) {
            return if self.petrifies {
                SaveKind::Petrification
            } else {
                SaveKind::Death
            };
        }
        let by_category = match self.category {
            SavingThrow::Death | SavingThrow::Paralysis => Ability::Constitution,
            SavingThrow::Spells if !self.is_area_damage => Ability::Wisdom,
            _ => Ability::Dexterity,
        };
        self.ability.unwrap_or(by_category).into()
    }
}

pub fn succeeds(total: i64, needed: i64) -> bool {
    total >= needed
}

/// What a hardy race adds against magic and poison: 1 for every 3½ points.
pub fn hardiness(constitution: i64) -> i64 {
    constitution * 2 / 7
}
