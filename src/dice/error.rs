//! Why dice could not be read, rolled or worked out.

use thiserror::Error;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum DiceError {
    /// `at` is in characters from the start of the text.
    #[error("{text:?} goes wrong at {at}: {problem:?}")]
    Mistyped {
        text: String,
        at: usize,
        problem: Problem,
    },
    #[error("{text:?} does not come to one total")]
    NeedsATotal { text: String },
    #[error("{face} is not a face of the {die}")]
    NotAFace { face: i64, die: String },
    #[error("the dice were re-rolled too often")]
    EndlessRolling,
    #[error("the odds would take too long")]
    OddsTooCostly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Empty,
    TooLong,
    ExpectedValue,
    ExpectedNumber,
    ExpectedSides,
    Unexpected,
    Unclosed,
    NoFaces,
    NoRepeats,
    TooManyDice,
    TooManyFaces,
    TooManyBrackets,
    TooManyModifiers,
    TooBig,
    BareReroll,
    EndlessReroll,
    ExplodesTwice,
    ExplodeAndKeep,
    ExplodeAndCompare,
    KeepsTwice,
    DividesByZero,
    AmbiguousNumber,
    RoundsTooMuch,
    RollInLabel,
    RollInWords,
    DropsAll,
    CountsSuccesses,
    Penetrating,
    OtherExplosion,
    InlineRoll,
    ChatCommand,
    Variable,
    Group,
    UnknownFunction,
    Sorting,
    RolledCount,
}
