//! Critical ranges by armour, and what a critical does to damage.

use crate::dice::Expression;
use crate::units::Choice;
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Armour {
    #[default]
    None,
    Leather,
    Chain,
    Plate,
}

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
pub enum WeaponType {
    #[default]
    Slashing,
    Blunt,
    Piercing,
}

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
pub enum CriticalSystem {
    #[default]
    Helmets,
    Simple,
    #[serde(rename = "natural-20")]
    NaturalTwenty,
    Off,
}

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
pub enum CriticalEffect {
    #[default]
    #[serde(rename = "1")]
    #[strum(serialize = "1")]
    DoubleDice,
    #[serde(rename = "2")]
    #[strum(serialize = "2")]
    PiercingAddsMaximum,
    #[serde(rename = "3")]
    #[strum(serialize = "3")]
    DieByWeapon,
    #[serde(rename = "4")]
    #[strum(serialize = "4")]
    Table,
    #[serde(rename = "5")]
    #[strum(serialize = "5")]
    TableByWeapon,
    #[serde(rename = "6")]
    #[strum(serialize = "6")]
    TableByWeaponAndArmour,
}

/// Above every face of the d20.
pub const NEVER: i64 = 21;

impl CriticalSystem {
    /// The lowest face that is critical against this armour. Monsters count as
    /// helmeted.
    pub fn range(self, armour: Armour, helmet: bool) -> i64 {
        let helmeted = match armour {
            Armour::None => 16,
            Armour::Leather => 18,
            Armour::Chain => 19,
            Armour::Plate => 20,
        };
        match self {
            Self::Helmets => helmeted - i64::from(!helmet),
            Self::Simple => helmeted,
            Self::NaturalTwenty => 20,
            Self::Off => NEVER,
        }
    }

    pub fn heeds_armour(self) -> bool {
        matches!(self, Self::Helmets | Self::Simple)
    }
}

impl WeaponType {
    pub fn critical_die(self) -> i64 {
        match self {
            Self::Blunt => 6,
            Self::Slashing => 8,
            Self::Piercing => 12,
        }
    }
}

impl CriticalEffect {
    /// The damage of a critical hit, before any table's result.
    pub fn damage(self, damage: &Expression, weapon: WeaponType) -> Expression {
        match (self, weapon) {
            (Self::PiercingAddsMaximum, WeaponType::Piercing) => {
                damage.adding_to_dice(&|pool| Expression::Number(pool.top()))
            }
            (Self::DoubleDice | Self::PiercingAddsMaximum, _) => {
                damage.adding_to_dice(&|pool| pool.clone().into())
            }
            (Self::DieByWeapon, _) => damage
                .clone()
                .and(Expression::dice(1, weapon.critical_die())),
            _ => damage.clone(),
        }
    }

    /// The id of the table to roll on, for the effects that have one.
    pub fn table(self, weapon: WeaponType, armour: Armour) -> Option<String> {
        match self {
            Self::Table => Some("house/critical".into()),
            Self::TableByWeapon => Some(format!("house/critical-{}", weapon.id())),
            Self::TableByWeaponAndArmour => {
                Some(format!("house/critical-{}-{}", weapon.id(), armour.id()))
            }
            _ => None,
        }
    }
}
