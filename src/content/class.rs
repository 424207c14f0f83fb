//! A class. A character typed in from paper has one too, with no table of
//! levels.

use super::item::{Item, ItemKind};
use super::knacks::Knacks;
use super::spell::SpellList;
use crate::dice::Notation;
use crate::rules::abilities::{self, Scores};
use crate::rules::advancement::{self, LevelRow};
use crate::rules::alignment::Alignment;
use crate::rules::attack::Progression;
use crate::rules::bonuses::Step;
use crate::rules::critical::Armour;
use crate::rules::hit_dice::{ClassDice, HitDie};
use crate::rules::skills::{ADVANCED_LEVEL, Skill, THIEF_SKILLS};
use crate::units::json::is_default;
use crate::units::{Ability, Choice, Level, Words, unique};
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
pub enum Casting {
    #[default]
    None,
    Slots,
    Points,
    Sorcery,
    /// Any prepared spell, from any slot that is high enough.
    Prepared,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Class {
    pub id: String,
    pub name: Words,
    /// The id of its game. With none, it is the classic one.
    pub game: String,
    /// Its number of sides: 4, 6, 8, 10 or 12.
    #[cfg_attr(test, schemars(with = "i64"))]
    #[serde_with(skip_apply)]
    pub hit_die: HitDie,
    /// A player chose the hit die, so another class leaves it as it is.
    pub own_die: bool,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub last_hit_die: Level,
    /// Hit dice beyond its level, as a first-edition ranger has one.
    #[garde(range(min = 0, max = 9))]
    pub extra_dice: i64,
    /// It may have exceptional Strength, and gains most from Constitution.
    pub warrior: bool,
    /// For each level past the last hit die.
    #[garde(range(min = 0, max = 100))]
    pub flat_hp: i64,
    /// The lowest scores that it takes.
    #[garde(inner(range(min = 0, max = 9_999)))]
    pub requirements: Scores,
    pub prime: Vec<Ability>,
    /// The first that the scores meet gives the bonus to earned XP.
    #[garde(dive)]
    pub xp_tiers: Vec<XpTier>,
    /// The heaviest that it may wear.
    pub armour: Armour,
    pub shield: bool,
    /// The ids of those that it may use. None means any.
    pub weapons: Vec<String>,
    pub progression: Progression,
    /// From level 1, as far as they are written out.
    #[garde(dive, length(max = 100))]
    pub levels: Vec<LevelRow>,
    /// Past its last row, only XP and hit points rise.
    pub levels_off: bool,
    #[garde(dive)]
    pub highest_level: Option<Level>,
    /// With none, it may have any.
    pub alignments: Vec<Alignment>,
    /// The saves that it adds its proficiency bonus to.
    pub proficient_saves: Vec<Ability>,
    /// The ids of the game's checks that it picks its proficiencies from, the
    /// usual ones first.
    pub check_choices: Vec<String>,
    #[garde(range(min = 0, max = 20))]
    pub checks_chosen: i64,
    /// Added to AC when no armour is worn.
    pub unarmoured_ability: Option<Ability>,
    pub casting: Casting,
    pub spell_list: SpellList,
    /// The list of its rows' `second_slots`.
    pub second_list: Option<SpellList>,
    /// For each, from that Wisdom on, one more slot of that spell level.
    #[garde(dive, length(max = 100))]
    pub wisdom_slots: Vec<Step>,
    /// It goes into spell attacks, the DC of spells and the number prepared.
    pub spell_ability: Option<Ability>,
    /// It prepares a spell for every so many levels. With 0, all that it knows
    /// are prepared.
    #[garde(range(min = 0, max = 9))]
    pub levels_per_spell: i64,
    /// A sorcerer whose points never return by the hour.
    pub rest_only: bool,
    /// The first half are favoured when points are spread for the player.
    #[garde(custom(has_each_skill_once))]
    pub focus: Vec<Skill>,
    /// How many focus skills its XP table already pays for.
    #[garde(range(min = 0, max = 20))]
    pub free_focus: i64,
    pub turns_undead: bool,
    /// It turns as a cleric so many levels lower.
    #[garde(range(min = 0, max = 99))]
    pub turning_lag: i64,
    /// These three are chances in 6.
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 6))]
    pub listen: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 6))]
    pub secret_doors: i64,
    #[serde_with(skip_apply)]
    #[garde(range(min = 0, max = 6))]
    pub room_traps: i64,
    #[garde(dive)]
    pub features: Vec<Feature>,
    #[garde(dive)]
    pub knacks: Knacks,
    /// Its starting gold. With none, it is 3d6 × 10.
    #[garde(dive)]
    pub gold: Notation,
    /// The ids of its starting gear, the most needed first. Of several suits of
    /// armour, the first that can be paid for is bought.
    pub kit: Vec<String>,
    /// The ids of the spells that a new caster takes first, at each spell level.
    pub first_spells: Vec<String>,
}

impl Default for Class {
    fn default() -> Self {
        Class {
            id: Default::default(),
            name: Default::default(),
            hit_die: HitDie::D8,
            last_hit_die: Level(9),
            flat_hp: Default::default(),
            requirements: Default::default(),
            prime: Default::default(),
            xp_tiers: Default::default(),
            armour: Default::default(),
            shield: Default::default(),
            weapons: Default::default(),
            progression: Default::default(),
            levels: Default::default(),
            casting: Default::default(),
            spell_list: Default::default(),
            rest_only: Default::default(),
            focus: Default::default(),
            free_focus: Default::default(),
            game: Default::default(),
            extra_dice: Default::default(),
            own_die: Default::default(),
            warrior: Default::default(),
            levels_off: Default::default(),
            highest_level: Default::default(),
            alignments: Default::default(),
            proficient_saves: Default::default(),
            check_choices: Default::default(),
            checks_chosen: Default::default(),
            unarmoured_ability: Default::default(),
            second_list: Default::default(),
            wisdom_slots: Default::default(),
            spell_ability: Default::default(),
            levels_per_spell: Default::default(),
            turning_lag: Default::default(),
            knacks: Default::default(),
            gold: Default::default(),
            first_spells: Default::default(),

            turns_undead: Default::default(),
            listen: 1,
            secret_doors: 1,
            room_traps: 1,
            features: Default::default(),
            kit: Default::default(),
        }
    }
}

/// The part of an entry's id that names its pack.
pub(super) fn pack_of(id: &str) -> &str {
    id.split('/').next().unwrap_or(id)
}

fn has_each_skill_once(focus: &[Skill], _: &()) -> garde::Result {
    unique(focus.iter().map(|skill| skill.id()))
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct XpTier {
    #[garde(inner(range(min = 0, max = 9_999)))]
    pub minimums: Scores,
    #[garde(range(min = -99, max = 99))]
    pub percent: i64,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Feature {
    pub name: Words,
    /// At which it is gained.
    #[garde(dive)]
    pub level: Level,
    pub text: Words,
}

impl Casting {
    pub fn uses_points(self) -> bool {
        matches!(self, Self::Points | Self::Sorcery)
    }
}

impl Class {
    /// The class of a character who is typed in: it forbids nothing.
    pub fn unwritten() -> Self {
        Class {
            flat_hp: 2,
            armour: Armour::Plate,
            shield: true,
            ..Class::default()
        }
    }

    pub fn row(&self, level: Level) -> Option<LevelRow> {
        advancement::row_at(&self.levels, level, self.progression, self.levels_off)
    }

    /// Past the last hit die, each level gives flat hit points.
    pub fn dice(&self, level: Level, constitution: i64) -> ClassDice {
        ClassDice {
            die: self.hit_die,
            count: level.min(self.last_hit_die).0.max(1) + self.extra_dice,
            first: 1 + self.extra_dice,
            constitution,
            flat: (level.0 - self.last_hit_die.0).max(0) * self.flat_hp,
        }
    }

    /// It was typed in, and comes from no pack.
    pub fn is_unwritten(&self) -> bool {
        self.id.is_empty()
    }

    pub fn keeps_thief_table(&self) -> bool {
        self.focus.is_empty() && self.levels.iter().any(|level| !level.skills.is_empty())
    }

    /// What a classic thief's table gives, for a class that keeps one.
    pub fn table_chance(&self, skill: Skill, level: Level) -> Option<i64> {
        self.row(level)
            .filter(|_| self.keeps_thief_table())?
            .skills
            .get(skill as usize)
            .copied()
            .filter(|chance| *chance > 0)
    }

    /// The focus skills that it has by this level.
    pub fn focus_at(&self, level: Level) -> Vec<Skill> {
        let gained = |skill: &Skill| level >= ADVANCED_LEVEL || !skill.is_advanced();
        self.focus.iter().copied().filter(gained).collect()
    }

    pub fn refocus(&mut self, focus: Vec<Skill>) {
        if self.keeps_thief_table() {
            self.free_focus = THIEF_SKILLS;
        }
        self.focus = focus;
    }

    pub fn admits(&self, scores: &Scores) -> bool {
        abilities::meets(scores, &self.requirements)
    }

    pub fn lowest_prime(&self, scores: &Scores) -> Option<i64> {
        self.prime.iter().map(|ability| scores[*ability]).min()
    }

    /// The percentage added to earned XP. With no tiers of its own, the lowest
    /// prime requisite decides.
    pub fn xp_bonus(&self, scores: &Scores) -> i64 {
        if self.xp_tiers.is_empty() {
            return self
                .lowest_prime(scores)
                .map_or(0, advancement::prime_bonus);
        }
        let tier = self
            .xp_tiers
            .iter()
            .find(|tier| abilities::meets(scores, &tier.minimums));
        tier.map_or(0, |tier| tier.percent)
    }

    /// A list of weapons says nothing about those of another pack.
    pub fn allows(&self, item: &Item) -> bool {
        match item.kind {
            ItemKind::Armour => item.worn_as.unwrap_or(item.armour) <= self.armour,
            ItemKind::Shield => self.shield,
            ItemKind::Weapon => {
                self.weapons
                    .first()
                    .is_none_or(|first| pack_of(first) != pack_of(&item.id))
                    || self.weapons.contains(&item.id)
            }
            _ => true,
        }
    }
}
