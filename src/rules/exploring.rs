//! Chances in 6, and turning the undead.

use crate::dice::Expression;

/// The chance in 6 of forcing a door, before Strength.
pub const OPEN_DOORS: i64 = 2;

pub fn in_six_roll() -> Expression {
    Expression::dice(1, 6)
}

pub fn succeeds_in_six(rolled: i64, chances: i64) -> bool {
    rolled <= chances
}

/// A cell of the turning chart.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Turning {
    NoChance,
    Needs(i64),
    Turns,
    Destroys,
}

impl Turning {
    pub fn read(cell: &str) -> Self {
        match cell {
            "T" => Self::Turns,
            "D" => Self::Destroys,
            _ => cell.parse().map_or(Self::NoChance, Self::Needs),
        }
    }

    pub fn succeeds(self, rolled: i64) -> bool {
        match self {
            Self::NoChance => false,
            Self::Needs(needed) => rolled >= needed,
            Self::Turns | Self::Destroys => true,
        }
    }

    /// Both for the attempt, and for the hit dice that it affects.
    pub fn roll() -> Expression {
        Expression::dice(2, 6)
    }
}
