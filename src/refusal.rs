//! Why something was not done. A refusal never comes with a change.

use crate::value::{ToValue, Value, values};
use std::ops::RangeInclusive;

term!(Cause "cause" {
    Gone "gone",
    NotANumber "not-a-number",
    OutOfRange "out-of-range",
    NotAChoice "not-a-choice",
    TooMany "too-many",
    BadDice "bad-dice",
    NeedsATotal "needs-a-total",
    NotAFace "not-a-face",
    EndlessRolling "endless-rolling",
    OddsTooCostly "odds-too-costly",
    NotEnoughGold "not-enough-gold",
    NoHitDieToTrain "no-hit-die-to-train",
    TrainingCannotHelp "training-cannot-help",
    AlreadyAtBest "already-at-best",
    Dead "dead",
    NoneLeft "none-left",
    NothingToShoot "nothing-to-shoot",
    TooManyRetainers "too-many-retainers",
    NotInLibrary "not-in-library",
    NoClasses "no-classes",
    NoId "no-id",
    SwitchedOff "switched-off",
    TooLarge "too-large",
    TooDeep "too-deep",
    NotJson "not-json",
    NotOurs "not-ours",
    NewerFormat "newer-format",
    BadData "bad-data",
    UnknownField "unknown-field",
    WrongCount "wrong-count",
    Twice "twice",
    ChangedElsewhere "changed-elsewhere",
    NoFreeSlot "no-free-slot",
    NotMemorised "not-memorised",
    Silenced "silenced",
    Bound "bound",
    SpellTooHigh "spell-too-high",
    NoCostTyped "no-cost-typed",
    NotEnoughPoints "not-enough-points",
    CannotCarry "cannot-carry",
    MaterialsTooDear "materials-too-dear",
    NotAFocusSkill "not-a-focus-skill",
    OverTheCap "over-the-cap",
    OverThePool "over-the-pool",
    OverTheCeiling "over-the-ceiling",
    EmptyTable "empty-table",
    Gap "gap",
    Overlap "overlap",
    Down "down",
    Stunned "stunned",
    NoWeapon "no-weapon",
    NoTrainingPaid "no-training-paid",
    AlreadyTraining "already-training",
    NotDead "not-dead",
    NeedsRestoration "needs-restoration",
    NobodyToShare "nobody-to-share",
    OffTheMap "off-the-map",
    NoMonsters "no-monsters",
    AlreadyInALair "already-in-a-lair",
    NotOnTheMap "not-on-the-map",
    MustCamp "must-camp",
    Untameable "untameable",
    KnowsEnough "knows-enough",
    BrokenLink "broken-link",
    Overloaded "overloaded",
});

#[derive(Clone, Debug, PartialEq)]
pub struct Grounds {
    pub cause: Cause,
    pub values: Vec<Value>,
    /// The entry at fault, when there are many.
    pub within: Vec<Value>,
    /// A rule of the game, which the referee may set aside.
    pub can_overrule: bool,
}

/// Boxed, so that the many `Result`s that carry one stay small.
pub type Refusal = Box<Grounds>;

pub fn refusal(cause: Cause, particulars: &[&dyn ToValue]) -> Refusal {
    Box::new(Grounds { cause, values: values(particulars), within: Vec::new(), can_overrule: false })
}

macro_rules! refusal {
    ($cause:ident $(, $value:expr)*) => {
        $crate::refusal::refusal($crate::refusal::Cause::$cause, &[$(&$value),*])
    };
}

pub type Checked = Result<(), Refusal>;

/// Limits keep arithmetic from overflowing. They are far outside anything a game uses.
pub const MODIFIER: RangeInclusive<i64> = -99..=99;
pub const AMOUNT: RangeInclusive<i64> = 0..=9_999;
pub const FORTUNE: RangeInclusive<i64> = 0..=999_999_999;
pub const LEVEL: RangeInclusive<i64> = 0..=100;
pub const PERCENT: RangeInclusive<i64> = 0..=100;

pub fn within(field: &dyn ToValue, number: i64, range: RangeInclusive<i64>) -> Checked {
    if range.contains(&number) {
        return Ok(());
    }
    Err(refusal!(OutOfRange, field.value(), number, *range.start(), *range.end()))
}

pub fn at_most(field: &str, count: usize, most: usize) -> Checked {
    if count > most { Err(refusal!(TooMany, field, most)) } else { Ok(()) }
}

/// Names the entry that a failed check was about.
pub fn inside<T>(entry: &dyn ToValue, checked: Result<T, Refusal>) -> Result<T, Refusal> {
    checked.map_err(|mut refusal| {
        refusal.within.insert(0, entry.value());
        refusal
    })
}

/// Reads a whole number as people type it: with spaces, a typographic minus or grouped thousands.
pub fn number(field: &dyn ToValue, text: &str, range: RangeInclusive<i64>) -> Result<i64, Refusal> {
    let signed = text.trim().replace(['−', '–'], "-");
    let mut groups = signed.split([',', '.', ' ', '\u{a0}', '\'']);
    let mut digits = groups.next().unwrap_or_default().to_string();
    let mut grouped = true;
    for group in groups {
        grouped &= group.len() == 3 || digits == "-" || digits == "+";
        digits.push_str(group);
    }
    let number = digits.parse().ok().filter(|_| grouped);
    let number = number.ok_or_else(|| refusal!(NotANumber, field.value(), text))?;
    within(field, number, range)?;
    Ok(number)
}
