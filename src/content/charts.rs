//! The classic game's own charts: turning, monster ranks, treasure and
//! encounters.

use super::monster::Monster;
use crate::dice::{DiceError, Expression, Notation};
use crate::rules::abilities::Saves;
use crate::rules::attack::level_bonus_of;
use crate::rules::coins::Coin;
use crate::rules::exploring::Turning;
use crate::rules::monsters;
use crate::units::Words;
use crate::units::json::is_default;
use crate::units::{Gold, Level};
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
pub enum Valuable {
    #[default]
    Platinum,
    Gold,
    Electrum,
    Silver,
    Copper,
    Gems,
    Jewellery,
    Magic,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Charts {
    #[garde(dive)]
    pub turning: TurningChart,
    /// In order of hit dice.
    #[garde(dive)]
    pub monster_ranks: Vec<Rank>,
    /// For each hit die past the last rank.
    #[garde(range(min = 0, max = 9_999))]
    pub xp_per_die_beyond: i64,
    #[garde(dive)]
    pub treasure: Vec<TreasureType>,
    /// Their values, each as likely as the next.
    #[garde(dive)]
    pub gems: Vec<Gold>,
    #[garde(dive)]
    pub jewellery: Notation,
    #[garde(dive)]
    pub magic: Vec<MagicCategory>,
    #[garde(dive)]
    pub encounters: Vec<DungeonLevel>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct TurningChart {
    /// The undead's hit dice.
    pub columns: Vec<String>,
    /// An undead for each column, or none at all. A monster with that in its name
    /// takes the column, whatever its hit dice.
    pub examples: Vec<Words>,
    /// With none, it is 2d6.
    #[garde(dive)]
    pub roll: Notation,
    /// The creatures that are turned. With none, it is 2d6 hit dice of them.
    #[garde(dive)]
    pub turned: Notation,
    /// In the same way, where the chart destroys them.
    #[garde(dive)]
    pub destroyed: Notation,
    /// In the same way, for those of the last column.
    #[garde(dive)]
    pub fiends: Notation,
    /// From level 1: a number to reach, T for turned, D for destroyed,
    /// or anything else for no chance.
    pub rows: Vec<Vec<String>>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Rank {
    #[garde(range(min = 0, max = 9_999))]
    pub hit_dice: i64,
    pub plus: bool,
    #[garde(range(min = 0, max = 9_999))]
    pub xp: i64,
    #[garde(range(min = 0, max = 9_999))]
    pub special_xp: i64,
    #[garde(range(min = -99, max = 99))]
    pub thac0: i64,
    #[garde(inner(range(min = -99, max = 99)))]
    pub saves: Saves,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct TreasureType {
    pub letter: String,
    #[garde(dive)]
    pub entries: Vec<TreasureEntry>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct TreasureEntry {
    #[garde(range(min = 0, max = 100))]
    pub chance: i64,
    pub kind: Valuable,
    #[garde(dive)]
    pub amount: Notation,
    /// Of magic items. None means any.
    pub categories: Vec<String>,
    /// It is there whenever the entry before it is.
    pub group: bool,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct MagicCategory {
    pub category: String,
    #[garde(range(min = 0, max = 100))]
    pub weight: i64,
    /// Ids. Those that come together are joined by a plus.
    pub items: Vec<String>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct DungeonLevel {
    /// How deep it lies.
    #[garde(range(min = 0, max = 999_999_999))]
    pub level: i64,
    #[garde(dive)]
    pub rows: Vec<EncounterRow>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct EncounterRow {
    /// One of these.
    pub monsters: Vec<String>,
    #[garde(dive)]
    pub number: Notation,
}

impl Valuable {
    pub fn coin(self) -> Option<Coin> {
        match self {
            Self::Platinum => Some(Coin::Platinum),
            Self::Gold => Some(Coin::Gold),
            Self::Electrum => Some(Coin::Electrum),
            Self::Silver => Some(Coin::Silver),
            Self::Copper => Some(Coin::Copper),
            Self::Gems | Self::Jewellery | Self::Magic => None,
        }
    }
}

impl TurningChart {
    /// The place of the monster's column. One with a star is for those with
    /// special abilities, and "7-9" takes in a range.
    pub fn column_of(&self, monster: &Monster) -> Option<usize> {
        if monster.fiend && !self.fiends.is_blank() {
            return self.columns.len().checked_sub(1);
        }
        let hit_dice = monster.strength().cost();
        let suits = |column: &String| {
            let range = column.trim_end_matches('*');
            let (least, most) = range.split_once('-').unwrap_or((range, range));
            let ends = least.parse::<i64>().ok().zip(most.parse().ok());
            ends.is_some_and(|(least, most)| (least..=most).contains(&hit_dice))
                && (range == column || monster.specials > 0)
        };
        let name = monster.name.english.to_lowercase();
        let is_an_example = |example: &Words| name.contains(&example.english.to_lowercase());
        let named = self.examples.iter().rposition(is_an_example);
        named.or_else(|| self.columns.iter().rposition(suits))
    }

    /// What a cleric of this level needs against the monster.
    pub fn against(&self, monster: &Monster, level: Level) -> Turning {
        let cell = self
            .column_of(monster)
            .and_then(|column| self.cells(level).nth(column));
        cell.map_or(Turning::NoChance, |(_, cell)| Turning::read(cell))
    }

    /// Whether the column's creatures are turned in numbers of their own.
    pub fn is_for_fiends(&self, column: usize) -> bool {
        !self.fiends.is_blank() && column + 1 == self.columns.len()
    }

    pub fn attempt(&self) -> Result<Expression, DiceError> {
        Ok(self.roll.expression()?.unwrap_or_else(Turning::roll))
    }

    /// The roll for how many creatures it reaches. With none, it goes by hit dice.
    pub fn creatures(&self, destroys: bool, fiends: bool) -> Result<Option<Expression>, DiceError> {
        if fiends {
            &self.fiends
        } else if destroys && !self.destroyed.is_blank() {
            &self.destroyed
        } else {
            &self.turned
        }
        .expression()
    }

    /// Each column's heading, with its cell at this level.
    pub fn cells(&self, level: Level) -> impl Iterator<Item = (&String, &String)> {
        let row = self
            .rows
            .get(level.index().unwrap_or(0))
            .or(self.rows.last());
        self.columns.iter().zip(row.into_iter().flatten())
    }
}

impl Charts {
    /// After a change of hit dice or special abilities, works out again the figures
    /// that followed from them `before`. Those that were typed stay.
    pub fn derive_untyped(&self, monster: &mut Monster, before: &Monster) {
        let (mut old, mut new) = (before.clone(), monster.clone());
        self.derive(&mut old);
        self.derive(&mut new);
        if before.hit_points == old.hit_points {
            monster.hit_points = new.hit_points;
        }
        if before.level_bonus == old.level_bonus {
            monster.level_bonus = new.level_bonus;
        }
        if before.xp == old.xp {
            monster.xp = new.xp;
        }
        for (save, needed) in new.saves.iter() {
            if before.saves[save] == old.saves[save] {
                monster.saves[save] = *needed;
            }
        }
    }

    pub fn knows_treasure(&self, letter: &str) -> bool {
        self.treasure.iter().any(|each| each.letter == letter)
    }

    /// Fills in what follows from a monster's hit dice and special abilities.
    pub fn derive(&self, monster: &mut Monster) {
        // "1−1" hit dice rank as less than one.
        let rank = (
            if monster.hit_dice == 1 && monster.plus < 0 {
                0
            } else {
                monster.hit_dice
            },
            monster.plus > 0,
        );
        let Some(row) = self
            .monster_ranks
            .iter()
            .rfind(|row| (row.hit_dice, row.plus) <= rank)
        else {
            return;
        };
        let beyond = (monster.hit_dice - row.hit_dice).max(0)
            * self.xp_per_die_beyond
            * i64::from(rank.0 > 0);
        monster.xp = row.xp + beyond + monster.specials * (row.special_xp + beyond);
        monster.level_bonus = level_bonus_of(row.thac0);
        monster.saves = row.saves;
        monster.hit_points = monsters::hit_point_roll(monster.hit_dice, monster.plus).into();
    }
}
