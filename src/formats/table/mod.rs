//! Reads a rollable table from text: a list, Markdown, CSV, or a paste from a
//! spreadsheet or a PDF.
//!
//! ```
//! use six_twenties::formats::table;
//!
//! let haggling = table::read("2d6 Haggling\n6- Dearer\n7-9 As asked\n10+ Cheaper", None).unwrap().table;
//! assert_eq!((haggling.name.english.as_str(), haggling.dice.0.as_str()), ("Haggling", "2d6"));
//! assert_eq!(haggling.row(12).unwrap().text.english, "Cheaper");
//! ```

mod abreast;
mod cells;
mod fitting;
mod grid;
mod heading;
mod list;
mod markup;
mod odds;
mod outline;
mod totals;

pub use outline::{Remark, TableFault};

use crate::analysis::figures::Figures;
use crate::content::table::{MOST_ROWS, Table};
use crate::dice::Notation;
use crate::units::{Language, json, whole};
use fitting::{Fit, Placed};
use outline::{Line, Outline, Stumble};
use thiserror::Error;

pub const MOST_CHARACTERS: usize = 2_000_000;
/// A row may take several lines.
const MOST_LINES: usize = 5 * MOST_ROWS;
const LONGEST_QUOTE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// It has no id, and no name unless the text gives one.
    pub table: Table,
    pub notes: Vec<(Quote, Remark)>,
}

/// A line of the text, or its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    pub line: usize,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{at:?}: {fault}")]
pub struct TableError {
    pub at: Option<Quote>,
    pub fault: TableFault,
}

/// What is known of the dice, apart from the text.
#[derive(Clone, Copy)]
enum Known<'a> {
    Nothing,
    Dice(&'a Notation),
    /// The table that the text is a new version of.
    Earlier(&'a Table),
}

/// `dice` overrule those that the text names or suggests.
pub fn read(text: &str, dice: Option<&Notation>) -> Result<Reading, TableError> {
    read_knowing(text, dice.map_or(Known::Nothing, Known::Dice))
}

/// The table with this text as its rows. It keeps its name, its rows' effects
/// and translations, and its dice if the rows end where they did.
pub fn rewrite(table: &Table, text: &str, language: Language) -> Result<Reading, TableError> {
    let Reading { table: new, notes } = if text.trim().is_empty() {
        Reading {
            table: Table::default(),
            notes: Vec::new(),
        }
    } else {
        read_knowing(text, Known::Earlier(table))?
    };
    let rows = table.carry_over(new.rows, language);
    let rows = rows.map_err(|fault| unplaced(TableFault::Invalid(fault)))?;
    let name = if table.name.is_empty() {
        new.name
    } else {
        table.name.clone()
    };
    let table = Table {
        id: table.id.clone(),
        name,
        dice: new.dice,
        rows,
    };
    Ok(Reading { table, notes })
}

/// As [`read`] takes it: the name, the dice, and then the rows.
pub fn write(table: &Table, language: Language) -> String {
    let name = table.name.get(language);
    let title = if name.is_empty() {
        String::new()
    } else {
        format!("# {name}\n")
    };
    format!("{title}{}\n{}", table.dice.0, table.lines(language))
}

/// What a preview shows of a table, under the names in `docs/links.md`.
pub fn figures(table: &Table) -> Figures {
    let mut figures = vec![("rows".into(), whole(table.rows.len() as i64))];
    let dice = table.dice.expression().ok().flatten();
    if let Some(odds) = dice.and_then(|dice| dice.odds().ok()) {
        figures.extend([
            ("min".into(), whole(odds.min())),
            ("max".into(), whole(odds.max())),
            ("mean".into(), odds.mean()),
        ]);
    }
    figures
}

fn unplaced(fault: TableFault) -> TableError {
    TableError { at: None, fault }
}

fn read_knowing(text: &str, known: Known) -> Result<Reading, TableError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(unplaced(TableFault::TooLong {
            characters: MOST_CHARACTERS,
        }));
    }
    let text = tidy(text);
    let all = Vec::from_iter(text.split('\n').map(str::trim));
    let quote = |line: usize| {
        let letters = all.get(line - 1).into_iter().flat_map(|text| text.chars());
        Quote {
            line,
            text: letters.take(LONGEST_QUOTE).collect(),
        }
    };
    let lines = (1..).zip(&all).map(|(number, text)| Line { number, text });
    let lines = Vec::from_iter(lines.filter(|line| !line.text.is_empty()));
    let (table, mut remarks) =
        in_any_layout(&text, &lines, known).map_err(|(line, fault)| TableError {
            at: line.map(quote),
            fault,
        })?;
    json::check(&table).map_err(|invalid| unplaced(TableFault::Invalid(invalid.fault)))?;
    remarks.sort();
    remarks.dedup();
    let notes = remarks
        .into_iter()
        .map(|(line, remark)| (quote(line), remark));
    Ok(Reading {
        table,
        notes: notes.collect(),
    })
}

/// With plain spaces and line ends, and blank lines in place of code fences.
fn tidy(text: &str) -> String {
    let plain = |letter| match letter {
        '\u{feff}' | '\u{200b}' | '\u{ad}' => None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\n' | '\t' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    };
    let text: String = text
        .replace("\r\n", "\n")
        .chars()
        .filter_map(plain)
        .collect();
    let is_fence = |line: &str| {
        let language = line.trim().strip_prefix("```");
        language.is_some_and(|language| language.chars().all(|letter| letter.is_ascii_lowercase()))
    };
    let lines = text
        .split('\n')
        .map(|line| if is_fence(line) { "" } else { line });
    markup::unquoted(markup::without_links(Vec::from_iter(lines).join("\n")))
}

type Settled = Result<(Table, Vec<(usize, Remark)>), Stumble>;

fn in_any_layout(text: &str, lines: &[Line], known: Known) -> Settled {
    if lines.len() > MOST_LINES {
        return Err((None, TableFault::TooManyRows { most: MOST_ROWS }));
    }
    if let Some(records) = cells::wiki(lines) {
        let outline = grid::read(records, None)?;
        // Without totals, its header cannot be told from its rows.
        return match outline.entries.first() {
            Some(first) if first.totals.is_none() => Err((Some(first.line), TableFault::NoTotals)),
            _ => settle(outline, known),
        };
    }
    if let Some(records) = cells::markdown(lines) {
        let outline = odds::by_weight(&records).unwrap_or_else(|| grid::read(records, None));
        return settle(outline?, known);
    }
    if let Some(outline) = odds::scattered(lines) {
        return settle(outline, known);
    }
    let as_list = || settle(list::read(lines)?, known);
    for delimiter in ["\t", ";", ","]
        .into_iter()
        .filter(|sign| text.contains(sign))
    {
        let byte = delimiter.as_bytes()[0];
        let records = cells::delimited(text, byte);
        if let Some(outline) = odds::by_weight(&records) {
            return settle(outline?, known);
        }
        if grid::is_table(&records, byte) {
            let outline = grid::read(records, Some(delimiter).filter(|_| byte != b'\t'));
            let settled = outline.and_then(|outline| settle(outline, known));
            // "1, 2 Rats" only looks like CSV.
            let may_be_runs =
                byte == b',' && lines.iter().skip(1).all(|line| line.starts_with_totals());
            return match settled {
                Err(stumble) if may_be_runs => as_list().map_err(|_| stumble),
                settled => settled,
            };
        }
    }
    as_list()
}

fn settle(mut outline: Outline, known: Known) -> Settled {
    odds::find(&mut outline)?;
    // The nearest heading is the likeliest to name the table's own dice.
    let nearest = outline.headings.iter().rev().take(5);
    let named = nearest
        .flat_map(|(line, text)| heading::dice_in(text).into_iter().map(|dice| (*line, dice)));
    let named = Vec::from_iter(named);
    let fit = match choose_dice(&outline, &named, known) {
        // Dice that were known, and that fit, show that no line holds a second row.
        Ok(fit) if is_as_known(&fit, &named, known) => fit,
        _ => {
            abreast::separate(&mut outline.entries)?;
            choose_dice(&outline, &named, known)?
        }
    };
    let mut name = None;
    let mut remarks = outline.remarks;
    for (line, text) in &outline.headings {
        let is_empty = heading::find_dice(text)
            .map_or(text.trim().is_empty(), |dice| dice.len() == text.len());
        match heading::name_in(text) {
            Some(found) if name.is_none() => name = Some(found),
            _ if is_empty => {}
            _ => remarks.push((*line, Remark::LeftOut)),
        }
    }
    remarks.extend(
        fit.out_of_reach
            .iter()
            .map(|line| (*line, Remark::OutOfReach)),
    );
    let name = name.unwrap_or_default().into();
    Ok((
        Table {
            id: String::new(),
            name,
            dice: fit.dice,
            rows: fit.rows,
        },
        remarks,
    ))
}

fn is_as_known(fit: &Fit, named: &[(usize, Notation)], known: Known) -> bool {
    match known {
        Known::Dice(_) => true,
        Known::Earlier(table) if table.dice == fit.dice => true,
        _ => named.iter().any(|(_, dice)| *dice == fit.dice),
    }
}

fn choose_dice(
    outline: &Outline,
    named: &[(usize, Notation)],
    known: Known,
) -> Result<Fit, Stumble> {
    match outline.entries.len() {
        0 => return Err((None, TableFault::NoRows)),
        count if count > MOST_ROWS => {
            return Err((None, TableFault::TooManyRows { most: MOST_ROWS }));
        }
        _ => {}
    }
    let rows = fitting::place(&outline.entries)?;
    let is_numbered = outline.entries[0].totals.is_some();
    let with = |dice: &Notation, is_sure| {
        if is_numbered {
            fitting::fit(&rows, dice, is_sure)
        } else {
            fitting::fit(&fitting::spread(&rows, dice)?, dice, is_sure)
        }
    };
    if let Known::Dice(dice) = known {
        return with(dice, true);
    }
    let mut first_stumble = None;
    for (line, dice) in named {
        let dice = as_numbered(dice, &rows).unwrap_or_else(|| dice.clone());
        match with(&dice, false) {
            Ok(fit) => return Ok(fit),
            Err((at, fault)) => _ = first_stumble.get_or_insert((at.or(Some(*line)), fault)),
        }
    }
    if let Some(stumble) = first_stumble {
        return Err(stumble);
    }
    if let Known::Earlier(table) = known
        && !table.dice.is_blank()
    {
        let is_open = rows.iter().any(|row| row.totals.open.is_some());
        if table.ends() == Some(fitting::ends(&rows)) {
            return fitting::fit(&rows, &table.dice, true);
        } else if is_open && let Ok(fit) = with(&table.dice, false) {
            return Ok(fit);
        }
    }
    with(&fitting::guess(&rows)?, true)
}

/// A header's die as the rows number it: a d100 from 00 to 99, or a d66 from 1 to 66.
fn as_numbered(dice: &Notation, rows: &[Placed]) -> Option<Notation> {
    let sides = match dice.0.trim_start_matches('1').strip_prefix('d')? {
        "%" | "00" => 100,
        sides => sides.parse().ok()?,
    };
    let is_one_die = dice.0.starts_with('d') || dice.0.starts_with("1d");
    let (low, high) = fitting::ends(rows);
    let is_closed = rows.iter().all(|row| row.totals.open.is_none());
    let is_renumbered = (low, high) == (0, sides - 1)
        || high == sides && (low == 1 || fitting::as_digits(rows).is_some());
    (is_one_die && is_closed && is_renumbered).then(|| fitting::guess(rows).ok())?
}
