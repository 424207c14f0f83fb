//! The game under the house rules: its ability tables, saves and way of making
//! characters.

use super::charts::TurningChart;
use crate::dice::Notation;
use crate::rules::abilities;
use crate::rules::alignment::Alignment;
use crate::rules::bonuses::{AbilityTable, Bonus, Step, look_up};
use crate::rules::equipment::{LOADS, UNARMOURED};
use crate::rules::saving_throws::SaveKind;
use crate::units::json::is_default;
use crate::units::{Ability, ArmourClass, Words};
use garde::Validate;
use serde::{Deserialize, Serialize};

/// The id of the game that needs no pack.
pub const CLASSIC: &str = "classic";

/// Whatever a game leaves out is as in the classic one.
///
/// ```
/// use six_twenties::content::game::Game;
/// use six_twenties::rules::bonuses::Step;
///
/// let gentle = Game { modifiers: vec![Step(3, 0), Step(15, 1)], ..Game::default() };
/// assert_eq!([Game::default(), gentle].map(|game| game.modifier(18)), [3, 1]);
/// ```
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Game {
    /// Also its name in links.
    #[serde_with(skip_apply)]
    pub id: String,
    #[serde_with(skip_apply)]
    pub name: Words,
    /// The id of a game whose classes, races and spells it offers beside its own.
    pub based_on: String,
    #[serde_with(skip_apply)]
    #[garde(dive)]
    pub unarmoured: ArmourClass,
    /// Those on a sheet, in order.
    #[serde_with(skip_apply)]
    #[garde(length(max = 12))]
    pub saves: Vec<SaveKind>,
    /// For every ability. With none, they are the classic game's.
    #[garde(dive, length(max = 100))]
    pub modifiers: Vec<Step>,
    /// It has no modifiers to show, since its tables say everything.
    pub tables_only: bool,
    #[garde(dive, length(max = 100))]
    pub tables: Vec<AbilityTable>,
    /// The most coins that can be carried at each speed, fastest first.
    #[serde_with(skip_apply)]
    #[garde(inner(range(min = 0, max = 999_999)), length(min = 1, max = 10))]
    pub loads: Vec<i64>,
    #[serde_with(skip_apply)]
    pub alignments: Vec<Alignment>,
    /// One award of XP can give several levels, whatever the house rules say.
    pub uncapped_awards: bool,
    pub multi_classing: bool,
    /// Warriors may specialise in a weapon.
    pub specialisation: bool,
    /// The level bonus is a proficiency bonus, which a weapon outside the class
    /// lacks. Rolls can have advantage, a melee weapon is thrown with Strength,
    /// and extra attacks can be shots.
    pub proficiency: bool,
    /// A thief's table gives hearing noise as a percentage, and no chance in it
    /// is below 1% or above 99%.
    pub percentile_listening: bool,
    /// What Dexterity adds to a thief's table.
    #[garde(dive, length(max = 100))]
    pub dexterity_skills: Vec<SkillStep>,
    /// Skills that are rolled on a d20.
    #[garde(dive, length(max = 100))]
    pub checks: Vec<NamedCheck>,
    /// Its sheet has the skills and races of Antiche Leggende.
    pub legend: bool,
    /// For each ability score. With none, it is 3d6.
    #[garde(dive)]
    pub score_roll: Notation,
    /// A new character's best scores go to the prime requisites.
    pub arranges_scores: bool,
    /// A class's kit comes on top of its gold.
    pub free_kit: bool,
    /// With none, the classic chart serves. A character's copy leaves it out.
    #[garde(dive)]
    pub turning: Option<TurningChart>,
    pub text: Words,
}

impl Default for Game {
    fn default() -> Self {
        Game {
            id: CLASSIC.into(),
            name: Words::new("Classic (B/X)", "Classico (B/X)"),
            based_on: String::new(),
            unarmoured: UNARMOURED,
            saves: SaveKind::CLASSIC.into(),
            modifiers: Vec::new(),
            tables_only: false,
            tables: Vec::new(),
            loads: LOADS.into(),
            alignments: vec![Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic],
            uncapped_awards: false,
            multi_classing: false,
            specialisation: false,
            proficiency: false,
            percentile_listening: false,
            dexterity_skills: Vec::new(),
            checks: Vec::new(),
            legend: false,
            score_roll: Notation::default(),
            arranges_scores: false,
            free_kit: false,
            turning: None,
            text: Words::default(),
        }
    }
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct SkillStep {
    #[garde(range(min = 0, max = 100))]
    pub from: i64,
    /// In the order of the skills.
    #[garde(inner(range(min = -99, max = 99)), length(max = 20))]
    pub skills: Vec<i64>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct NamedCheck {
    pub id: String,
    pub name: Words,
    #[serde_with(skip_apply)]
    pub ability: Ability,
}

impl Game {
    pub fn modifier(&self, score: i64) -> i64 {
        look_up(&self.modifiers, score).unwrap_or_else(|| abilities::modifier(score))
    }

    pub fn table(&self, bonus: Bonus) -> Option<&AbilityTable> {
        self.tables.iter().find(|table| table.gives == bonus)
    }

    pub fn has_exceptional_strength(&self) -> bool {
        self.tables
            .iter()
            .any(|table| !table.exceptional.is_empty())
    }

    /// No sheet of it has a descending AC.
    pub fn ac_only_ascends(&self) -> bool {
        self.proficiency || self.legend
    }

    /// Whether something that names its game, or names none, belongs to this one.
    pub fn is(&self, id: &str) -> bool {
        self.id == if id.is_empty() { CLASSIC } else { id }
    }

    /// As [`Game::is`], or it belongs to the game that this one is based on.
    pub fn offers(&self, id: &str) -> bool {
        self.is(id) || self.based_on == if id.is_empty() { CLASSIC } else { id }
    }

    /// The id of the game that it takes its content from, which may be its own.
    pub fn base(&self) -> &str {
        if self.based_on.is_empty() {
            &self.id
        } else {
            &self.based_on
        }
    }

    /// A copy that can be played at once, when it has an id of its own.
    pub fn variant(&self) -> Game {
        Game {
            name: self.name.then(&Words::new("(variant)", "(variante)")),
            based_on: self.base().into(),
            ..self.clone()
        }
    }

    /// Its modifiers, even if they are the classic game's.
    pub fn modifier_steps(&self) -> Vec<Step> {
        if !self.modifiers.is_empty() {
            return self.modifiers.clone();
        }
        let mut steps = Vec::from_iter((3..=18).map(|score| Step(score, self.modifier(score))));
        steps.dedup_by_key(|Step(_, modifier)| *modifier);
        steps
    }

    /// As a character keeps it.
    pub fn for_a_sheet(&self) -> Game {
        Game {
            turning: None,
            text: Words::default(),
            ..self.clone()
        }
    }
}
