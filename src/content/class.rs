//! A class. A character typed in from paper has one too, with no table of levels.

use super::item::{Item, ItemKind};
use super::levels::{self, Level};
use super::spell::SpellList;
use crate::refusal::{Checked, LEVEL, MODIFIER, at_most, inside};
use crate::rules::abilities::{Ability, Scores};
use crate::rules::attack::Progression;
use crate::rules::critical::Armour;
use crate::rules::hit_dice::HitDie;
use crate::rules::skills::Skill;
use crate::term::{Term, choose};
use crate::words::Words;

term!(Casting "casting" {
    None "none",
    Slots "slots",
    Points "points",
    Sorcery "sorcery",
});

record! {
    pub struct Class {
        pub id: String,
        pub name: Words,
        /// Its number of sides.
        pub hit_die: i64 = 8,
        pub last_hit_die: i64 = 9 => 1..=100,
        /// For each level past the last hit die.
        pub flat_hp: i64 => LEVEL,
        /// The lowest scores that it takes.
        pub requirements: Scores,
        pub prime: Vec<Ability>,
        /// The first that the scores meet gives the bonus to earned XP.
        pub xp_tiers: Vec<XpTier>,
        /// The heaviest that it may wear.
        pub armour: Armour,
        pub shield: bool,
        /// The ids of those that it may use. None means any.
        pub weapons: Vec<String>,
        pub progression: Progression,
        /// From level 1, as far as they are written out.
        pub levels: Vec<Level>,
        pub casting: Casting,
        pub spell_list: SpellList,
        /// A sorcerer whose points never return by the hour.
        pub rest_only: bool,
        /// The first half are favoured when points are spread for the player.
        pub focus: Vec<Skill>,
        /// How many focus skills its XP table already pays for.
        pub free_focus: i64 => 0..=20,
        /// Of Antiche Leggende, and so with that game's sheet.
        pub legend: bool,
        pub turns_undead: bool,
        /// These three are chances in 6.
        pub listen: i64 = 1 => 0..=6,
        pub secret_doors: i64 = 1 => 0..=6,
        pub room_traps: i64 = 1 => 0..=6,
        pub features: Vec<Feature>,
        /// The ids of its starting gear.
        pub kit: Vec<String>,
    } where check_table
}

record! {
    pub struct XpTier {
        pub minimums: Scores,
        pub percent: i64 => MODIFIER,
    }
}

record! {
    pub struct Feature {
        pub name: Words,
        pub text: Words,
    }
}

fn meets(scores: &Scores, minimums: &Scores) -> bool {
    scores.iter().zip(minimums).all(|(score, minimum)| score >= minimum)
}

impl Casting {
    pub fn uses_points(self) -> bool {
        matches!(self, Self::Points | Self::Sorcery)
    }
}

impl Class {
    /// The class of a character who is typed in: it forbids nothing.
    pub fn unwritten() -> Self {
        Class { flat_hp: 2, armour: Armour::Plate, shield: true, ..Class::default() }
    }

    pub fn die(&self) -> HitDie {
        HitDie::from_id(&self.hit_die.to_string()).unwrap_or_default()
    }

    pub fn level(&self, level: i64) -> Option<Level> {
        levels::at(&self.levels, level, self.progression)
    }

    pub fn keeps_thief_table(&self) -> bool {
        self.focus.is_empty() && self.levels.iter().any(|level| !level.skills.is_empty())
    }

    pub fn refocus(&mut self, focus: Vec<Skill>) {
        // A classic thief's XP table already pays for eight skills.
        if self.keeps_thief_table() {
            self.free_focus = 8;
        }
        self.focus = focus;
    }

    pub fn admits(&self, scores: &Scores) -> bool {
        meets(scores, &self.requirements)
    }

    /// The percentage added to earned XP. With no tiers of its own, the lowest prime requisite decides.
    pub fn xp_bonus(&self, scores: &Scores) -> i64 {
        if !self.xp_tiers.is_empty() {
            return self.xp_tiers.iter().find(|tier| meets(scores, &tier.minimums)).map_or(0, |tier| tier.percent);
        }
        match self.prime.iter().map(|ability| scores[ability.index()]).min() {
            Some(..=5) => -20,
            Some(6..=8) => -10,
            Some(13..=15) => 5,
            Some(16..) => 10,
            _ => 0,
        }
    }

    /// A list of weapons says nothing about those of another pack.
    pub fn allows(&self, item: &Item) -> bool {
        let pack = |id: &'_ str| id.split('/').next().map(String::from);
        match item.kind {
            ItemKind::Armour => item.armour <= self.armour,
            ItemKind::Shield => self.shield,
            ItemKind::Weapon => {
                self.weapons.first().is_none_or(|first| pack(first) != pack(&item.id))
                    || self.weapons.contains(&item.id)
            }
            _ => true,
        }
    }

    fn check_table(&self) -> Checked {
        inside(&"hit_die", choose(HitDie::IDS, &self.hit_die.to_string()))?;
        crate::campaign::unique("focus", self.focus.clone())?;
        at_most("levels", self.levels.len(), *LEVEL.end() as usize)
    }
}
