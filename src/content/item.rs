//! Weapons, armour and gear.

use crate::dice::Notation;
use crate::refusal::{FORTUNE, MODIFIER};
use crate::rules::critical::{Armour, WeaponType};
use crate::words::Words;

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

record! {
    pub struct Item {
        pub id: String,
        pub name: Words,
        pub kind: ItemKind,
        /// In copper, for one lot.
        pub cost: i64 => FORTUNE,
        /// In coins, for one piece.
        pub weight: i64 => 0..=999_999,
        /// The pieces that one purchase gives.
        pub lot: i64 = 1 => 1..=9_999,
        pub damage: Notation,
        pub weapon: WeaponType,
        pub reach: Reach,
        pub two_handed: bool,
        /// The id of what it shoots.
        pub ammunition: String,
        pub silver: bool,
        pub magic: bool,
        /// The ascending AC that armour gives, or the bonus of anything else that is worn.
        pub ac: i64 => MODIFIER,
        pub armour: Armour,
        pub bonus: i64 => MODIFIER,
        /// Copied from a paper sheet: `bonus` is the whole personal bonus, and `damage` the whole damage.
        pub as_written: bool,
        pub supply: Supply,
        pub text: Words,
    }
}

/// With no armour, ascending.
pub const UNARMOURED: i64 = 11;

impl Item {
    /// What wearing it adds to AC.
    pub fn protection(&self) -> i64 {
        match self.kind {
            ItemKind::Armour => self.ac - UNARMOURED + self.bonus,
            ItemKind::Shield => self.ac + self.bonus,
            _ => self.ac,
        }
    }

    pub fn is_enchanted(&self) -> bool {
        self.magic || (self.bonus > 0 && !self.as_written)
    }

    pub fn can_be_equipped(&self) -> bool {
        matches!(self.kind, ItemKind::Weapon | ItemKind::Armour | ItemKind::Shield | ItemKind::Helmet) || self.ac != 0
    }

    /// A merchant pays half price.
    pub fn resale(&self, count: i64) -> i64 {
        self.cost * count / self.lot.max(1) / 2
    }
}
