//! Tells what a pasted text is, and so which reader it is for.

use super::envelope::{ImportError, check_size};
use super::export::Export;
use super::{foundry, stat_blocks, table};
use crate::analysis::link::Link;
use serde::de::IgnoredAny;
use thiserror::Error;

#[derive(Clone, Debug, PartialEq)]
pub enum Pasted {
    Export(Export),
    /// It is read with [`Export::read_with`], once the packs that it names are loaded.
    ShortLink,
    /// A link to a screen, which would otherwise open outside the installed app.
    Address(Link),
    Foundry,
    StatBlocks,
    Table,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{self:?}")]
pub enum PasteError {
    Empty,
    /// It is JSON, but neither ours nor a Foundry actor.
    OtherJson,
    Unknown,
    /// It is ours, or too large, and cannot be read.
    Import(#[from] ImportError),
}

/// ```
/// use six_twenties::formats::paste::{PasteError, Pasted, recognise};
///
/// assert_eq!(recognise("1-3 Goblins\n4-6 Wolves"), Ok(Pasted::Table));
/// assert_eq!(recognise("[1, 2]"), Err(PasteError::OtherJson));
/// ```
pub fn recognise(text: &str) -> Result<Pasted, PasteError> {
    check_size(text.len())?;
    let bare = text.trim_start_matches('\u{feff}').trim();
    if bare.is_empty() {
        return Err(PasteError::Empty);
    } else if foundry::looks_like(bare) {
        return Ok(Pasted::Foundry);
    } else if bare.starts_with("{|") {
        // A MediaWiki table, whose brace opens no JSON.
        return Ok(Pasted::Table);
    } else if let Some(json) = json_under_a_comment(bare) {
        return match Export::read(json) {
            Ok(export) => Ok(Pasted::Export(export)),
            Err(_) if foundry::looks_like(json) => Err(PasteError::Unknown),
            Err(ImportError::NotOurs) => Err(PasteError::OtherJson),
            Err(refusal) => Err(refusal.into()),
        };
    }
    let refusal = match Export::read(text) {
        Ok(export) => return Ok(Pasted::Export(export)),
        Err(ImportError::UnknownEntry) => return Ok(Pasted::ShortLink),
        Err(refusal @ ImportError::TooLarge { .. }) => return Err(refusal.into()),
        Err(refusal) => refusal,
    };
    if refusal != ImportError::NotOurs {
        Err(refusal.into())
    } else if is_json(bare) {
        Err(PasteError::OtherJson)
    } else if let Some(link) = address(bare) {
        Ok(Pasted::Address(link))
    } else if stat_blocks::looks_like(text) && !is_a_table_with_some_monsters(bare) {
        Ok(Pasted::StatBlocks)
    } else if bare.contains(['\n', '\r']) || is_a_table_on_one_line(bare) {
        Ok(Pasted::Table)
    } else {
        Err(PasteError::Unknown)
    }
}

fn is_json(text: &str) -> bool {
    let text = text.trim_start_matches("```json").trim_matches('`').trim();
    text.starts_with(['{', '[']) && serde_json::from_str::<IgnoredAny>(text).is_ok()
}

fn json_under_a_comment(text: &str) -> Option<&str> {
    if text.starts_with(['{', '[', '`']) {
        return None;
    }
    let starts = text.match_indices('\n').take(5);
    let mut rests = starts.map(|(at, _)| text[at..].trim_start());
    let rest = rests.find(|rest| rest.starts_with(['{', '[', '`']))?;
    (rest.contains("\":") && is_json(rest)).then_some(rest)
}

fn address(text: &str) -> Option<Link> {
    let (site, screen) = text.split_once("#/")?;
    (site.starts_with("http") && !site.contains('\n')).then(|| Link::parse(screen))
}

fn is_a_table_on_one_line(text: &str) -> bool {
    table::read(text, None).is_ok_and(|reading| reading.table.rows.len() > 1)
}

/// Whether it has numbered rows that run in order, as head counts hardly do, or
/// most of which are no stat blocks.
fn is_a_table_with_some_monsters(text: &str) -> bool {
    let number = |line: &str| {
        let start = line.trim_start_matches(['|', '*', '"', '>', ' ']);
        let mut parts = start.split(|letter: char| !letter.is_ascii_digit());
        parts.next()?.parse::<i64>().ok()
    };
    let numbers = Vec::from_iter(text.lines().filter_map(number));
    table::read(text, None).is_ok_and(|reading| {
        let rows = reading.table.rows;
        let blocks = rows
            .iter()
            .filter(|row| stat_blocks::looks_like(&row.text.english));
        // A row of 00 is the hundredth.
        let mut written = numbers.iter();
        let are_in_order = rows
            .iter()
            .all(|row| written.any(|number| *number == row.from || *number == 0));
        let is_a_die = matches!(&rows[..], [first, _, ..] if first.from == 1) || rows.len() > 4;
        numbers.len() >= rows.len() && (are_in_order && is_a_die || blocks.count() * 2 < rows.len())
    })
}
