//! Weapons, armour and gear.

use super::is_default;
use crate::dice;
use crate::refusal::{AMOUNT, Checked, FORTUNE, MODIFIER};
use crate::rules::critical::{Armour, WeaponType};
use crate::words::Words;
use serde::{Deserialize, Serialize};

term!(ItemKind "item" {
    Gear "gear",
    Weapon "weapon",
    Armour "armour",
    Shield "shield",
    Helmet "helmet",
    Ammunition "ammunition",
    Magic "magic",
});
term!(Reach "reach" { Melee "melee", Missile "missile", Thrown "thrown" });
term!(Supply "supply" { None "none", Torch "torch", Ration "ration", Oil "oil", Water "water" });

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub name: Words,
    pub kind: ItemKind,
    /// In copper, for one lot.
    pub cost: i64,
    /// In coins, for one piece.
    pub weight: i64,
    /// The pieces that one purchase gives.
    pub lot: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub damage: String,
    #[serde(skip_serializing_if = "is_default")]
    pub weapon: WeaponType,
    #[serde(skip_serializing_if = "is_default")]
    pub reach: Reach,
    #[serde(skip_serializing_if = "is_default")]
    pub two_handed: bool,
    /// The id of what it shoots.
    #[serde(skip_serializing_if = "is_default")]
    pub ammunition: String,
    #[serde(skip_serializing_if = "is_default")]
    pub silver: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub magic: bool,
    /// The ascending AC that armour gives, or the bonus of anything else that is worn.
    #[serde(skip_serializing_if = "is_default")]
    pub ac: i64,
    #[serde(skip_serializing_if = "is_default")]
    pub armour: Armour,
    #[serde(skip_serializing_if = "is_default")]
    pub bonus: i64,
    /// Copied from a paper sheet: `bonus` is the whole personal bonus, and `damage` the whole damage.
    #[serde(skip_serializing_if = "is_default")]
    pub as_written: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub supply: Supply,
    #[serde(skip_serializing_if = "is_default")]
    pub text: Words,
}

impl Item {
    pub fn check(&self) -> Checked {
        limit!(self, FORTUNE => cost);
        limit!(self, 0..=999_999 => weight);
        limit!(self, AMOUNT => lot);
        limit!(self, MODIFIER => ac, bonus);
        dice::check("damage", &self.damage)
    }
}
