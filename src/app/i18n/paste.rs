//! What became of a pasted text, and of the lines of a table.

use super::InWords;
use six_twenties::formats::paste::PasteError;
use six_twenties::formats::table::{Quote, Remark, TableError, TableFault};

impl InWords for PasteError {
    fn in_words(&self) -> String {
        match self {
            PasteError::Empty => t!(paste.empty),
            PasteError::OtherJson => t!(paste.other_json),
            PasteError::Unknown => t!(paste.unknown),
            PasteError::Import(error) => error.in_words(),
        }
    }
}

fn at_line(at: &Quote, words: String) -> String {
    t!(paste.at_line, line = at.line, text = at.text, words)
}

impl InWords for TableError {
    fn in_words(&self) -> String {
        let words = match &self.fault {
            TableFault::TooLong { characters } => t!(paste.table_too_long, characters),
            TableFault::TooManyRows { most } => t!(paste.too_many_rows, most),
            TableFault::NoRows => t!(paste.no_rows),
            TableFault::NoTotals => t!(paste.no_totals),
            TableFault::NoText => t!(paste.no_text),
            TableFault::UnclearColumns => t!(paste.unclear_columns),
            TableFault::NeedsDice => t!(paste.needs_dice),
            TableFault::BeyondDice { dice } => t!(paste.beyond_dice, dice),
            TableFault::WrongCount { dice, rows } => t!(paste.wrong_count, rows, dice),
            TableFault::Invalid(fault) => fault.in_words(),
        };
        match &self.at {
            Some(at) => at_line(at, words),
            None => words,
        }
    }
}

impl InWords for (Quote, Remark) {
    fn in_words(&self) -> String {
        let words = match self.1 {
            Remark::LeftOut => t!(paste.left_out),
            Remark::Joined => t!(paste.joined),
            Remark::OutOfReach => t!(paste.out_of_reach),
        };
        at_line(&self.0, words)
    }
}
