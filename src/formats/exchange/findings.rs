//! What a merge has to tell and to ask, for the app to put into words.

use crate::campaign::spellbook::SpellForm;
use crate::campaign::stat::Stat;
use crate::rules::alignment::Alignment;
use crate::rules::coins::Coin;
use crate::rules::conditions::ConditionKind;
use crate::rules::critical::Armour;
use crate::rules::days::Activity;
use crate::rules::hit_points::{Hardship, Layer};
use crate::rules::legends::Talent;
use crate::rules::proficiency::{Edge, Proficiency};
use crate::rules::skills::Skill;
use crate::units::{Ability, Span, SpellLevel, Words};

/// One thing on a sheet. The words are the name of a class, an item and so on.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Name,
    Game,
    Race,
    Alignment,
    Class,
    Level(Words),
    Xp(Words),
    Score(Ability),
    Exceptional,
    FullHitPoints,
    HitPoints,
    Loss(Layer, Words),
    LossEnds(Layer),
    Dead,
    Armour,
    Helmet,
    Stat(Stat),
    Edge,
    Proficiency(String),
    Gear(Words),
    Equipped(Words),
    Charges(Words),
    /// The figures of an item, a spell or a companion.
    Details(Words),
    Coin(Coin),
    Banked,
    Upkeep,
    UpkeepOwed,
    Activity,
    Course,
    Affliction(Hardship, Words),
    Condition(ConditionKind, Words),
    Spell(Words),
    Memorised(SpellForm),
    Slots,
    Expended(SpellLevel),
    SpentPoints,
    Silenced,
    Bound,
    Skill(Skill),
    Talent(Talent),
    Companion(Words),
    CompanionHitPoints(Words),
    HouseProgression,
    Notes,
}

/// What one version has for a [`Topic`].
#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Absent,
    Present,
    Number(i64),
    Flag(bool),
    Words(Words),
    /// The time that it has still to run.
    Left(Span),
    /// Of a memorised spell.
    Cast,
    Alignment(Alignment),
    Armour(Armour),
    Activity(Activity),
    Edge(Edge),
    Proficiency(Proficiency),
}

/// What accepting does to the character that is here.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub topic: Topic,
    pub from: Figure,
    pub to: Figure,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    pub topic: Topic,
    pub mine: Figure,
    pub theirs: Figure,
    /// For a number, what both changes come to.
    pub both: Option<i64>,
}

/// The answer to a [`Conflict`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Mine,
    Theirs,
    Both,
}
