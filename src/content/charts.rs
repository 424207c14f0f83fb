//! The classic game's own charts: turning, monster ranks, treasure and encounters.

use super::monster::Monster;
use crate::dice::{Expression, Notation};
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

impl Charts {
    /// Fills in what follows from a monster's hit dice and special abilities.
    pub fn derive(&self, monster: &mut Monster) {
        // "1−1" hit dice rank as less than one.
        let rank = (if monster.hit_dice == 1 && monster.plus < 0 { 0 } else { monster.hit_dice }, monster.plus > 0);
        let Some(row) = self.monster_ranks.iter().rfind(|row| (row.hit_dice, row.plus) <= rank) else { return };
        let beyond = (monster.hit_dice - row.hit_dice).max(0) * self.xp_per_die_beyond * i64::from(rank.0 > 0);
        monster.xp = row.xp + beyond + monster.specials * (row.special_xp + beyond);
        (monster.level_bonus, monster.saves) = (20 - row.thac0, row.saves);
        let dice = if monster.hit_dice == 0 { Expression::dice(1, 4) } else { Expression::dice(monster.hit_dice, 8) };
        monster.hit_points = Notation(dice.plus(monster.plus).to_string());
    }
}
