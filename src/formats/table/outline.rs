//! What a layout makes of a text, before the dice are settled.

use super::totals::{Totals, lead};
use thiserror::Error;

/// A line of the text that is not blank.
#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// From 1, counting blank lines too.
    pub number: usize,
    pub text: &'a str,
}

/// A row as it was written.
#[derive(Clone, Debug)]
pub struct Entry {
    pub line: usize,
    /// None in a list without numbers.
    pub totals: Option<Totals>,
    pub text: String,
}

#[derive(Debug, Default)]
pub struct Outline {
    /// The lines above the rows, which may hold a name and dice.
    pub headings: Vec<(usize, String)>,
    pub entries: Vec<Entry>,
    pub remarks: Vec<(usize, Remark)>,
}

/// What became of a line, where the rows alone would not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Remark {
    LeftOut,
    /// It starts with a number, but was taken as the rest of the row above.
    Joined,
    /// Its row is kept, though the dice cannot reach it without a modifier.
    OutOfReach,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum TableFault {
    TooLong {
        characters: usize,
    },
    TooManyRows {
        most: usize,
    },
    NoRows,
    /// Among rows with totals, this one has none that can be read.
    NoTotals,
    NoText,
    /// It may hold several rows, or be part of a table with two dice.
    UnclearColumns,
    /// An open end, such as `10+`, does not say how far the dice go.
    NeedsDice,
    BeyondDice {
        dice: String,
    },
    /// A list without numbers has not one entry for each total.
    WrongCount {
        dice: String,
        rows: usize,
    },
    Invalid(crate::units::Fault),
}

/// A fault, and the number of its line if it has one.
pub type Stumble = (Option<usize>, TableFault);

impl Entry {
    pub fn new(line: usize, totals: Option<Totals>, text: &str) -> Self {
        let text = text.trim().into();
        Entry { line, totals, text }
    }

    pub fn extend(&mut self, more: &str) {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text.push_str(more.trim());
    }
}

impl<'a> Line<'a> {
    /// What follows a bullet. The dash of "-1 to hit" is none.
    pub fn after_bullet(self) -> Option<&'a str> {
        if let Some(rest) = self.text.strip_prefix(['•', '◦', '▪', '‣', '●', '·']) {
            return Some(rest.trim_start());
        }
        let rest = self.text.strip_prefix(['-', '*', '+', '–', '—'])?;
        let is_tight = self.text.starts_with('-') && rest.starts_with(char::is_alphabetic);
        (is_tight || rest.starts_with(char::is_whitespace)).then(|| rest.trim_start())
    }

    pub fn is_markdown_heading(self) -> bool {
        self.text.starts_with('#') && self.text.trim_start_matches('#').starts_with(' ')
    }

    /// A rule across the page, or the one under a table's header.
    pub fn is_rule(self) -> bool {
        self.text.chars().all(|sign| "-=_*|:+ \t–—".contains(sign))
            && (self.text.contains('|') || self.text.chars().count() >= 3)
    }

    /// Obsidian's name for a table, as in `^omens`.
    pub fn is_block_id(self) -> bool {
        self.text.starts_with('^') && !self.text.contains(' ')
    }

    pub fn starts_with_totals(self) -> bool {
        lead(self.text).is_some()
    }
}
