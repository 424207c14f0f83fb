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
            Fault::PercentileNeedsEighteen => t!(errors.percentile_needs_eighteen),
            Fault::OneForEachClass { classes } => t!(errors.one_for_each_class[classes], classes),
            Fault::NotANumber { text } => t!(errors.not_anumber, text),
            Fault::NotAPrice { text } => t!(errors.not_a_price, text),
            Fault::NotAChoice { text, choices } => {
                t!(errors.not_achoice, text, choices)
            }
            Fault::OutOfRange {
                number,
                least,
                most,
            } => t!(errors.out_of_range, number, least, most),
            Fault::TooLow { least } => t!(errors.too_low, least),
            Fault::TooHigh { most } => t!(errors.too_high, most),
            Fault::TooMany { most } => t!(errors.too_many, most),
            Fault::NotJson { line, column } => t!(errors.not_json, line, column),
            Fault::WrongShape { wanted } => t!(errors.wrong_shape, wanted),
            Fault::WrongCount { wanted } => t!(errors.wrong_count, wanted),
            Fault::UnknownField { name } => t!(errors.unknown_field, name),
            Fault::MissingField { name } => t!(errors.missing_field, name),
            Fault::Repeated { name } => t!(errors.repeated, name),
            Fault::NoId { name } => t!(errors.no_id, name),
            Fault::Gap { from, to } => {
                t!(errors.gap, from, to)
            }
            Fault::Overlap { from, to } => {
                t!(errors.overlap, from, to)
            }
            Fault::EffectsDiffer { from, to } => t!(errors.effects_differ, from, to),
            Fault::TooIntricate => t!(errors.too_intricate),
            Fault::Unreadable => t!(errors.unreadable),
        }
    }
}

impl InWords for DiceError {
    fn in_words(&self) -> String {
        match self {
            DiceError::Mistyped { text, at, problem } => {
                t!(errors.mistyped, text, at = at + 1, problem)
            }
            DiceError::NeedsATotal { text } => t!(errors.needs_atotal, text),
            DiceError::NotAFace { face, die } => {
                t!(errors.not_aface, face, die)
            }
            DiceError::EndlessRolling => {
                t!(errors.endless_rolling)
            }
            DiceError::OddsTooCostly => {
                t!(errors.odds_too_costly)
            }
        }
    }
}

impl InWords for ImportError {
    fn in_words(&self) -> String {
        match self {
            ImportError::Invalid(invalid) => invalid.in_words(),
            ImportError::NewerFormat { format } => t!(errors.newer_format, format, newest = FORMAT),
            ImportError::TooLarge { megabytes } => {
                t!(errors.too_large, megabytes)
            }
            ImportError::NotText { line } => t!(errors.not_text, line),
            ImportError::NotOurs => t!(errors.not_ours),
            ImportError::BrokenLink => {
                t!(errors.broken_link)
            }
            ImportError::UnknownEntry => t!(errors.unknown_entry),
            ImportError::PartOfALoop => t!(errors.part_of_a_loop),
            ImportError::NothingReadable => {
                t!(errors.nothing_readable)
            }
        }
    }
}

impl InWords for BTreeSet<Harm> {
    fn in_words(&self) -> String {
        super::listed(&Vec::from_iter(self.iter().map(InWords::in_words)), " ")
    }
}
