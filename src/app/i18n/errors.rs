//! What is wrong with something that was typed or imported.

use super::{InWords, listed};
use six_twenties::dice::{self, DiceError};
use six_twenties::formats::damage::Harm;
use six_twenties::formats::envelope::{FORMAT, ImportError};
use six_twenties::units::{Fault, Invalid};
use std::collections::BTreeSet;

impl InWords for Invalid {
    fn in_words(&self) -> String {
        let path = listed(
            &self.path.iter().map(InWords::in_words).collect::<Vec<_>>(),
            " › ",
        );
        listed(&[path, self.fault.in_words()], ": ")
    }
}

impl InWords for Fault {
    fn in_words(&self) -> String {
        match self {
            Fault::BadDice { text } => dice::amount(text)
                .err()
                .map_or_else(|| text.in_words(), |error| error.in_words()),
            Fault::NotANumber { text } => t!("“{text}” is not a whole number.", text),
            Fault::NotAChoice { text, choices } => {
                t!("“{text}” is not one of {choices}.", text, choices)
            }
            Fault::OutOfRange {
                number,
                least,
                most,
            } => t!(
                "{number} is outside the range {least} to {most}.",
                number,
                least,
                most
            ),
            Fault::TooLow { least } => t!("That must be {least} or more.", least),
            Fault::TooHigh { most } => t!("That can be {most} at most.", most),
            Fault::TooMany { most } => t!("There can be {most} at most.", most),
            Fault::NotJson { line, column } => t!(
                "That is not a whole JSON document. It breaks off or goes wrong at line {line}, column {column}.",
                line,
                column
            ),
            Fault::WrongShape { wanted } => t!("This should be {wanted}.", wanted),
            Fault::WrongCount { wanted } => t!("There should be exactly {wanted} numbers.", wanted),
            Fault::UnknownField { name } => t!("There is no field called “{name}”.", name),
            Fault::MissingField { name } => t!("The field “{name}” is missing.", name),
            Fault::Repeated { name } => t!("“{name}” comes twice.", name),
            Fault::NoId { name } => t!("“{name}” needs an id.", name),
            Fault::Gap { from, to } => {
                t!("There is a gap: no row covers {from} to {to}.", from, to)
            }
            Fault::Overlap { from, to } => {
                t!(
                    "Rows overlap: more than one covers {from} to {to}.",
                    from,
                    to
                )
            }
            Fault::EffectsDiffer { from, to } => t!(
                "The row for {from} to {to} joins rows with different effects. Keep the text of the one whose effects should hold, and reword it afterwards.",
                from,
                to
            ),
            Fault::TooIntricate => t!("These dice are too intricate for a table."),
            Fault::Unreadable => t!("This cannot be read."),
        }
    }
}

impl InWords for DiceError {
    fn in_words(&self) -> String {
        match self {
            DiceError::Mistyped { text, at, problem } => {
                t!(
                    "“{text}”, at character {at}: {problem}",
                    text,
                    at = at + 1,
                    problem
                )
            }
            DiceError::NeedsATotal { text } => t!(
                "“{text}” must give one total, with no comparison or repeat.",
                text
            ),
            DiceError::NotAFace { face, die } => {
                t!("{face} is not a face of the {die}.", face, die)
            }
            DiceError::EndlessRolling => {
                t!("The dice were re-rolled millions of times without coming clear.")
            }
            DiceError::OddsTooCostly => {
                t!("The exact odds would take too long to work out. The roll itself still works.")
            }
        }
    }
}

impl InWords for ImportError {
    fn in_words(&self) -> String {
        match self {
            ImportError::Invalid(invalid) => invalid.in_words(),
            ImportError::NewerFormat { format } => t!(
                "That was saved in format {format}, and this version reads up to format {newest}. Update the app first.",
                format,
                newest = FORMAT
            ),
            ImportError::TooLarge { megabytes } => {
                t!(
                    "That is larger than the limit of {megabytes} MB.",
                    megabytes
                )
            }
            ImportError::NotText { line } => t!(
                "Line {line} of that file is not UTF-8 text, so its letters would be garbled. Save it again with the UTF-8 encoding.",
                line
            ),
            ImportError::NotOurs => t!("That is not a Six Twenties export."),
            ImportError::BrokenLink => {
                t!("The link is cut short or garbled. Ask for it again, or for a file.")
            }
            ImportError::NothingReadable => {
                t!("That is a copy of stored data, but none of it can be read.")
            }
        }
    }
}

impl InWords for BTreeSet<Harm> {
    fn in_words(&self) -> String {
        super::listed(&Vec::from_iter(self.iter().map(InWords::in_words)), " ")
    }
}
