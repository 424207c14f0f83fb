//! What a class, a race or a worn item adds to a sheet.

use super::monster::Monster;
use crate::rules::damage::DamageKind;
use crate::rules::monsters::MonsterKind;
use crate::units::json::is_default;
use crate::units::{ArmourClass, BySave, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Knacks {
    /// To hit with anything that is shot or thrown.
    #[garde(range(min = -99, max = 99))]
    pub missiles: i64,
    /// To hit with the `favoured` weapons.
    #[garde(range(min = -99, max = 99))]
    pub favoured_bonus: i64,
    /// The ids of weapons.
    pub favoured: Vec<String>,
    #[garde(dive, length(max = 20))]
    pub against: Vec<Against>,
    #[garde(range(min = -99, max = 99))]
    pub initiative: i64,
    #[garde(range(min = -99, max = 99))]
    pub ac_in_melee: i64,
    /// AC is this and Dexterity, whatever else is worn.
    #[garde(dive)]
    pub sets_ac: Option<ArmourClass>,
    /// More is better.
    #[garde(inner(range(min = -99, max = 99)))]
    pub saves: BySave<i64>,
    /// Constitution helps against wands, spells and poison.
    pub hardy: bool,
    /// It saves at +2 against these.
    pub saves_against: Vec<DamageKind>,
    /// It saves better against this, and takes less from each die.
    pub resists: Option<DamageKind>,
    /// It takes half damage from these.
    pub half_damage_from: Vec<DamageKind>,
    /// In place of the character's own.
    #[garde(range(min = 1, max = 99))]
    pub strength: Option<i64>,
    /// The level bonus is at least this.
    #[garde(range(min = 0, max = 99))]
    pub least_level_bonus: Option<i64>,
    pub doubles_damage: bool,
    /// Hit points that come back each round, while its bearer has any.
    #[garde(range(min = 0, max = 99))]
    pub regenerates: i64,
    /// A chance in 6.
    #[garde(range(min = 0, max = 6))]
    pub secret_doors: i64,
    /// Added to a thief's table, in the order of the skills.
    #[garde(inner(range(min = -99, max = 99)), length(max = 20))]
    pub skills: Vec<i64>,
    /// The ids of the game's checks that it is proficient in.
    pub proficient: Vec<String>,
}

/// What holds only against some foes: any that one of the first three parts names.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Against {
    pub large: bool,
    pub kinds: Vec<MonsterKind>,
    /// Words of a monster's English name, in lower case, or its id.
    pub named: Vec<String>,
    /// How a sheet lists them.
    pub label: Words,
    #[garde(range(min = -99, max = 99))]
    pub attack: i64,
    #[garde(range(min = -99, max = 99))]
    pub damage: i64,
    /// In melee.
    #[garde(range(min = 0, max = 9))]
    pub damage_per_level: i64,
    #[garde(range(min = -99, max = 99))]
    pub ac: i64,
}

/// Whom a character faces, as far as it is known.
#[derive(Clone, Copy, Default)]
pub struct Opponent<'a> {
    pub large: bool,
    pub monster: Option<&'a Monster>,
}

impl<'a> From<&'a Monster> for Opponent<'a> {
    fn from(monster: &'a Monster) -> Self {
        Opponent {
            large: monster.large,
            monster: Some(monster),
        }
    }
}

impl Against {
    pub fn holds(&self, opponent: Opponent) -> bool {
        let names = |monster: &Monster| {
            let name = format!(
                " {} ",
                monster
                    .name
                    .english
                    .to_lowercase()
                    .replace([',', '(', ')'], " ")
            );
            let is_named =
                |each: &String| *each == monster.id || name.contains(&format!(" {each} "));
            self.kinds.contains(&monster.kind) || self.named.iter().any(is_named)
        };
        (self.large && opponent.large) || opponent.monster.is_some_and(names)
    }
}
