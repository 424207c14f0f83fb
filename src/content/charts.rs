//! The classic game's own charts: turning, monster ranks, treasure and encounters.

use crate::dice::Notation;
use crate::refusal::{FORTUNE, MODIFIER, PERCENT};
use crate::rules::abilities::Saves;

term!(Valuable "valuable" {
    Platinum "platinum",
    Gold "gold",
    Electrum "electrum",
    Silver "silver",
    Copper "copper",
    Gems "gems",
    Jewellery "jewellery",
    Magic "magic",
});

record! {
    pub struct Charts {
        pub turning: Turning,
        /// In order of hit dice.
        pub monster_ranks: Vec<Rank>,
        /// For each hit die past the last rank.
        pub xp_per_die_beyond: i64,
        pub treasure: Vec<TreasureType>,
        /// Values in gold, each as likely as the next.
        pub gems: Vec<i64>,
        pub jewellery: Notation,
        pub magic: Vec<MagicCategory>,
        pub encounters: Vec<DungeonLevel>,
    }
}

record! {
    pub struct Turning {
        /// The undead's hit dice.
        pub columns: Vec<String>,
        /// From level 1: a number to reach on 2d6, T for turned, D for destroyed, or anything else for no chance.
        pub rows: Vec<Vec<String>>,
    }
}

record! {
    pub struct Rank {
        pub hit_dice: i64,
        pub plus: bool,
        pub xp: i64,
        pub special_xp: i64,
        pub thac0: i64 => MODIFIER,
        pub saves: Saves => MODIFIER,
    }
}

record! {
    pub struct TreasureType {
        pub letter: String,
        pub entries: Vec<TreasureEntry>,
    }
}

record! {
    pub struct TreasureEntry {
        pub chance: i64 => PERCENT,
        pub kind: Valuable,
        pub amount: Notation,
        /// Of magic items. None means any.
        pub categories: Vec<String>,
        /// It is there whenever the entry before it is.
        pub group: bool,
    }
}

record! {
    pub struct MagicCategory {
        pub category: String,
        pub weight: i64 => PERCENT,
        pub items: Vec<String>,
    }
}

record! {
    pub struct DungeonLevel {
        pub level: i64 => FORTUNE,
        pub rows: Vec<Encounter>,
    }
}

record! {
    pub struct Encounter {
        /// One of these.
        pub monsters: Vec<String>,
        pub number: Notation,
    }
}

impl Turning {
    pub fn row(&self, level: i64) -> &[String] {
        self.rows.get((level - 1).max(0) as usize).or(self.rows.last()).map_or(&[], Vec::as_slice)
    }
}
