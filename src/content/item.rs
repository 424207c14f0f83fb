//! Weapons, armour and gear.

use super::effect::Effect;
use super::knacks::Knacks;
use crate::dice::{DiceError, Expression, Notation};
use crate::rules::critical::{Armour, WeaponType};
use crate::rules::damage::DamageKind;
use crate::rules::equipment::{self, Missile, Supply};
use crate::units::fold;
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
    /// A gem or a jewel, which sells for all that it is worth.
    Valuable,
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
    /// How many are found together in a treasure, if not one lot.
    #[garde(dive)]
    pub found: Notation,
    /// After a slash comes the damage against large foes, as in `1d8/1d12`.
    #[garde(dive)]
    pub damage: Notation,
    pub weapon: WeaponType,
    pub reach: Reach,
    pub two_handed: bool,
    /// Dexterity serves in place of Strength, if it is better.
    pub finesse: bool,
    /// The id of what it shoots.
    pub ammunition: String,
    pub silver: bool,
    pub magic: bool,
    /// The AC that armour gives, or the bonus of anything else that is worn.
    #[garde(dive)]
    pub ac: ArmourClass,
    /// The unarmoured AC that armour's `ac` counts from. With none, it is its
    /// wearer's.
    #[garde(dive)]
    pub unarmoured: Option<ArmourClass>,
    /// The most that Dexterity adds to AC in it. With 0, it does not count at all.
    #[garde(range(min = 0, max = 99))]
    pub most_dexterity: Option<i64>,
    /// In feet a turn.
    #[garde(range(min = 0, max = 9_999))]
    pub most_movement: Option<i64>,
    /// While it is worn. A weapon's `against` holds for its own attacks.
    #[garde(dive)]
    pub knacks: Knacks,
    pub armour: Armour,
    /// The armour that a class must be allowed in order to wear it, if not its own.
    pub worn_as: Option<Armour>,
    #[garde(range(min = -99, max = 99))]
    pub bonus: i64,
    /// Copied from a paper sheet: `bonus` is the whole personal bonus.
    pub as_written: bool,
    /// In the same way, `damage` is the whole damage.
    pub whole_damage: bool,
    pub supply: Supply,
    /// Of a weapon's damage, such as a torch's fire.
    pub element: Option<DamageKind>,
    #[garde(dive)]
    pub activation: Option<Activation>,
    /// A character's copy has its own activation, even if that is none.
    pub own_effects: bool,
    pub text: Words,
}

/// How a potion, a scroll or a wand is used, and what it does.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Activation {
    pub usage: Usage,
    /// With none, a potion or a scroll has one use, and anything else no limit.
    #[garde(dive)]
    pub charges: Notation,
    /// A scroll with none holds whichever spell its reader names.
    #[garde(dive, length(max = 100))]
    pub effects: Vec<Effect>,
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
pub enum Usage {
    #[default]
    Use,
    Drink,
    Read,
    Throw,
}

impl Activation {
    pub fn holds_any_spell(&self) -> bool {
        self.usage == Usage::Read && self.effects.is_empty()
    }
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
            found: Default::default(),
            damage: Default::default(),
            weapon: Default::default(),
            reach: Default::default(),
            two_handed: Default::default(),
            ammunition: Default::default(),
            silver: Default::default(),
            magic: Default::default(),
            ac: Default::default(),
            armour: Default::default(),
            worn_as: Default::default(),
            bonus: Default::default(),
            as_written: Default::default(),
            whole_damage: Default::default(),
            finesse: Default::default(),
            unarmoured: Default::default(),
            most_dexterity: Default::default(),
            most_movement: Default::default(),
            knacks: Default::default(),

            supply: Default::default(),
            element: Default::default(),
            activation: Default::default(),
            own_effects: Default::default(),
            text: Default::default(),
        }
    }
}

impl Item {
    /// A weapon to type in.
    pub fn written_weapon() -> Self {
        Item {
            kind: ItemKind::Weapon,
            damage: "1d8".into(),
            ..Item::default()
        }
    }

    /// The 1 of "Sword +1", or the −2 of "Cursed sword −2".
    pub fn plus_in_name(&self) -> Option<i64> {
        let name = self
            .name
            .english
            .replace(['−', '–'], "-")
            .replace("+ ", "+");
        let words = name.replace('+', " +");
        let signed = words
            .split([' ', ',', '(', ')', '/'])
            .filter(|word| word.starts_with(['+', '-']));
        signed
            .filter_map(|word| word.parse().ok())
            .find(|plus| (-9..=9).contains(plus))
    }

    /// Takes a new name. A bonus that came from the old one follows it.
    pub fn rename(&mut self, name: Words) {
        let follows = self.kind != ItemKind::Gear
            && !self.as_written
            && self.bonus == self.plus_in_name().unwrap_or(0);
        self.name = name;
        if follows {
            self.bonus = self.plus_in_name().unwrap_or(0);
        }
    }

    /// Plain gear has no bonus, so its name gives one when it becomes something else.
    pub fn set_kind(&mut self, kind: ItemKind) {
        let was_gear = self.kind == ItemKind::Gear;
        self.kind = kind;
        if was_gear && self.bonus == 0 && !self.as_written {
            self.bonus = self.plus_in_name().unwrap_or(0);
        }
    }

    /// With the figures from paper taken out, for a sheet to work them out again.
    pub fn worked_out(&self) -> Item {
        let mut item = Item {
            as_written: false,
            whole_damage: false,
            ..self.clone()
        };
        if self.as_written {
            item.bonus = self.plus_in_name().unwrap_or(0);
        }
        if self.whole_damage {
            let dice = self
                .damage
                .0
                .split('/')
                .map(|roll| roll.split(['+', '-', '−']).next().unwrap_or(roll).trim());
            item.damage = Notation(Vec::from_iter(dice).join("/"));
        }
        item
    }

    /// Against a large foe, or any other. A slash that is not between two rolls
    /// is a division.
    pub fn damage_against(&self, large: bool) -> Result<Option<Expression>, DiceError> {
        let roll = |text: &str| {
            Notation::typed(text)
                .expression()
                .ok()
                .flatten()
                .filter(Expression::has_dice)
        };
        let halves = self.damage.0.split_once('/');
        match halves.and_then(|(usual, other)| roll(usual).zip(roll(other))) {
            Some((usual, other)) => Ok(Some(if large { other } else { usual })),
            None => self.damage.expression(),
        }
    }

    /// What wearing it adds to AC, in a game where no armour gives `unarmoured`.
    pub fn protection(&self, unarmoured: ArmourClass) -> i64 {
        match self.kind {
            ItemKind::Armour => self.ac.0 - self.unarmoured.unwrap_or(unarmoured).0 + self.bonus,
            ItemKind::Shield => self.ac.0 + self.bonus,
            _ => self.ac.0,
        }
    }

    /// The bonus of a weapon that is copied from paper includes Strength, so
    /// there it is the name that tells.
    pub fn is_enchanted(&self) -> bool {
        self.magic
            || (self.bonus > 0 && !self.as_written)
            || self.plus_in_name().is_some_and(|plus| plus > 0)
    }

    /// A flaming weapon, which its bearer can put out.
    pub fn can_be_doused(&self) -> bool {
        self.kind == ItemKind::Weapon && self.element == Some(DamageKind::Fire)
    }

    /// Whether this weapon can shoot that.
    pub fn shoots(&self, other: &Item) -> bool {
        // A magic item with a bonus is told from a wand of lightning bolts.
        let is_ammunition = other.kind == ItemKind::Ammunition
            || (other.kind == ItemKind::Magic && other.bonus > 0);
        if self.ammunition.is_empty() || !is_ammunition {
            return !self.ammunition.is_empty() && other.id == self.ammunition;
        }
        let sort = Missile::named(&fold(&self.ammunition));
        let is_of_the_sort = |name: &String| {
            let name = fold(name);
            (sort.is_some() && Missile::named(&name) == sort) || name.starts_with("ammunition")
        };
        other.id == self.ammunition
            || [&other.id, &other.name.english]
                .into_iter()
                .any(is_of_the_sort)
    }

    /// Only one armour, shield or helmet is worn at a time.
    pub fn is_worn_alone(&self) -> bool {
        matches!(
            self.kind,
            ItemKind::Armour | ItemKind::Shield | ItemKind::Helmet
        )
    }

    pub fn can_be_equipped(&self) -> bool {
        self.kind == ItemKind::Weapon
            || self.is_worn_alone()
            || self.ac.0 != 0
            || !is_default(&self.knacks)
    }

    pub fn resale(&self, count: i64) -> Copper {
        if self.kind == ItemKind::Valuable {
            equipment::price(self.cost, self.lot, count)
        } else {
            equipment::resale(self.cost, self.lot, count)
        }
    }
}
