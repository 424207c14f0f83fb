//! Weapons, armour and gear.

use crate::dice::Notation;
use crate::rules::critical::{Armour, WeaponType};
use crate::rules::equipment::{self, Supply, UNARMOURED};
use crate::units::json::is_default;
use crate::units::{ArmourClass, Copper, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum ItemKind {
    #[default]
    Gear,
    Weapon,
    Armour,
    Shield,
    Helmet,
    Ammunition,
    Magic,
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
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum Reach {
    #[default]
    Melee,
    Missile,
    Thrown,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Item {
    pub id: String,
    pub name: Words,
    pub kind: ItemKind,
    /// For one lot.
    #[garde(dive)]
    pub cost: Copper,
    /// In coins, for one piece.
    #[garde(range(min = 0, max = 999_999))]
    pub weight: i64,
    /// The pieces that one purchase gives.
    #[serde_with(skip_apply)]
    #[garde(range(min = 1, max = 9_999))]
    pub lot: i64,
    #[garde(dive)]
    pub damage: Notation,
    pub weapon: WeaponType,
    pub reach: Reach,
    pub two_handed: bool,
    /// The id of what it shoots.
    pub ammunition: String,
    pub silver: bool,
    pub magic: bool,
    /// The AC that armour gives, or the bonus of anything else that is worn.
    #[garde(dive)]
    pub ac: ArmourClass,
    pub armour: Armour,
    #[garde(range(min = -99, max = 99))]
    pub bonus: i64,
    /// Copied from a paper sheet: `bonus` is the whole personal bonus, and
    /// `damage` the whole damage.
    pub as_written: bool,
    pub supply: Supply,
    pub text: Words,
}

impl Default for Item {
    fn default() -> Self {
        Item {
            id: Default::default(),
            name: Default::default(),
            kind: Default::default(),
            cost: Default::default(),
            weight: Default::default(),
            lot: 1,
            damage: Default::default(),
            weapon: Default::default(),
            reach: Default::default(),
            two_handed: Default::default(),
            ammunition: Default::default(),
            silver: Default::default(),
            magic: Default::default(),
            ac: Default::default(),
            armour: Default::default(),
            bonus: Default::default(),
            as_written: Default::default(),
            supply: Default::default(),
            text: Default::default(),
        }
    }
}

impl Item {
    /// A weapon to copy a paper sheet's figures into.
    pub fn written_weapon() -> Self {
        Item {
            kind: ItemKind::Weapon,
            damage: "1d8".into(),
            as_written: true,
            ..Item::default()
        }
    }

    /// What wearing it adds to AC.
    pub fn protection(&self) -> i64 {
        match self.kind {
            ItemKind::Armour => self.ac.0 - UNARMOURED.0 + self.bonus,
            ItemKind::Shield => self.ac.0 + self.bonus,
            _ => self.ac.0,
        }
    }

    pub fn is_enchanted(&self) -> bool {
        self.magic || (self.bonus > 0 && !self.as_written)
    }

    /// Only one armour, shield or helmet is worn at a time.
    pub fn is_worn_alone(&self) -> bool {
        matches!(
            self.kind,
            ItemKind::Armour | ItemKind::Shield | ItemKind::Helmet
        )
    }

    pub fn can_be_equipped(&self) -> bool {
        self.kind == ItemKind::Weapon || self.is_worn_alone() || self.protection() != 0
    }

    pub fn resale(&self, count: i64) -> Copper {
        equipment::resale(self.cost, self.lot, count)
    }
}
