//! Why something cannot be done. A refusal never comes with a change.

use crate::content::library::NotInLibrary;
use crate::dice::DiceError;
use crate::rules::conditions::ConditionKind;
use crate::rules::hex::HexNumber;
use crate::rules::skills::Skill;
use crate::rules::training::Futility;
use crate::rules::wilderness::Terrain;
use crate::units::{Ability, Level};
use crate::units::{Copper, Fault, Gold, Invalid, Span, SpellLevel, Words};
use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum Refusal {
    /// What the command names is no longer there.
    Gone,
    Invalid(#[from] Invalid),
    Dice(#[from] DiceError),
    NotInLibrary(#[from] NotInLibrary),
    SwitchedOff,
    TooLong {
        most: Span,
    },
    TooMuchAtOnce,
    UnknownTreasure {
        letter: String,
        known: String,
    },

    // The journal
    NothingWritten,
    NoSuchDay {
        month: Words,
        days: i64,
    },
    AlreadyPast,

    // Characters
    Dead {
        name: Words,
    },
    NotDead {
        name: Words,
    },
    NeedsRestoration,
    NoClasses,
    Unsuited(Shortcoming),
    AlreadyOfClass {
        class: Words,
    },
    LevelLimit {
        class: Words,
        level: Level,
    },
    NoExceptionalStrength {
        game: Words,
    },
    OneClassOnly {
        game: Words,
    },
    /// A typed weapon is not in the library, or could be one of several.
    NeedsDamage {
        weapon: Words,
    },
    NotPrepared,
    TooManyPrepared {
        most: i64,
    },
    NotEnoughGold {
        cost: Copper,
        held: Copper,
    },
    NoneLeft {
        name: Words,
    },
    NothingToLight,
    TooManyRetainers {
        employer: Words,
        most: i64,
    },
    OwnEmployer,
    NobodyToShare,

    // Training
    Futile {
        why: Futility,
    },
    NoTrainingPaid,
    AlreadyTraining,

    // Magic
    NoFreeSlot {
        level: SpellLevel,
    },
    NotMemorised,
    Silenced,
    Bound,
    SpellTooHigh {
        highest: SpellLevel,
    },
    NoCostTyped,
    NotEnoughPoints {
        cost: i64,
        left: i64,
    },
    CannotCarry {
        highest: SpellLevel,
    },
    MaterialsTooDear {
        cost: Gold,
        waived: Gold,
    },

    // Skills
    NotAFocusSkill {
        skill: Skill,
    },
    OverTheCap {
        skill: Skill,
        cap: i64,
    },
    OverThePool {
        left: i64,
    },
    OverTheCeiling {
        skill: Skill,
        ceiling: i64,
    },

    // Fights and tables
    Down {
        name: Words,
    },
    CannotAct {
        name: Words,
        condition: ConditionKind,
    },
    Surprised {
        name: Words,
    },
    /// It has fled, or was turned.
    OutOfTheFight {
        name: Words,
    },
    HasActed {
        name: Words,
    },
    AllHaveActed,
    FightIsOn,
    NobodyToAttack,
    MonstersStillStand,
    TooManyToSimulate {
        most: i64,
    },
    NoMonstersInIt {
        encounter: Words,
    },
    AlreadyFighting {
        name: Words,
    },
    NoWeapon {
        name: Words,
    },
    NothingToShoot {
        weapon: Words,
    },
    EmptyTable {
        name: Words,
    },

    // Effects
    NoUsesLeft {
        name: Words,
    },
    TooManyTargets {
        most: i64,
    },
    NoUndead,
    NoSpellNamed,
    EffectDoesNothing,

    // The wilderness
    OffTheMap {
        hex: HexNumber,
    },
    NotOnTheMap,
    /// Water lies between, and the group has no boat.
    NoWay {
        hex: HexNumber,
    },
    TooFewToSplit,
    MustCamp {
        watches: i64,
    },
    Overloaded {
        name: Words,
    },
    NoMonsters {
        terrain: Terrain,
    },
    AlreadyInALair,
    Untameable {
        monster: Words,
    },
    KnowsEnough {
        companion: Words,
        most: i64,
    },
    AlreadyTaught {
        companion: Words,
        trick: Words,
    },
    OwnerAbsent {
        thing: Words,
    },
}

/// What keeps a new character from being ready to play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortcoming {
    NoName,
    NoClass,
    NoRace,
    ScoreTooLow {
        ability: Ability,
        least: i64,
        of: Words,
    },
    ScoreTooHigh {
        ability: Ability,
        most: i64,
        of: Words,
    },
    RaceForbids {
        race: Words,
    },
    /// They are not what the hit dice could give.
    HitPoints,
}

impl Refusal {
    /// It is a matter of fact, and not a rule that the referee could set aside.
    pub fn is_final(&self) -> bool {
        matches!(
            self,
            Self::Gone | Self::Dead { .. } | Self::OutOfTheFight { .. }
        )
    }
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        Self::Invalid(fault.into())
    }
}
