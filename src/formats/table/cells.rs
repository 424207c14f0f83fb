//! Cuts Markdown tables, CSV and spreadsheet pastes into cells.

use super::outline::Line;
use super::totals::whole;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

pub const MOST_COLUMNS: usize = 200;

#[derive(Clone, Debug)]
pub struct Record {
    pub line: usize,
    pub cells: Vec<String>,
}

impl Record {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(|cell| cell.trim());
        cells.filter(|cell| !cell.is_empty())
    }
}

/// None if the lines are no MediaWiki table. Its caption, or a line after it, is one cell.
pub fn wiki(lines: &[Line]) -> Option<Vec<Record>> {
    let (_, lines) = lines
        .split_first()
        .filter(|(first, _)| first.text.starts_with("{|"))?;
    let (mut records, mut is_open) = (Vec::<Record>::new(), false);
    for line in lines {
        if line.text.starts_with("|-") || line.text.starts_with("|}") {
            is_open = false;
            continue;
        }
        let caption = line.text.strip_prefix("|+");
        let row = caption.or(line.text.strip_prefix(['|', '!']));
        let cells = row.unwrap_or(line.text).split("||");
        let cells = cells.flat_map(|cell| cell.split("!!")).map(|cell| {
            // A single bar ends the cell's attributes.
            let text = cell.split_once('|').map_or(cell, |(_, text)| text);
            text.replace("'''", "").replace("''", "")
        });
        match records.last_mut().filter(|_| is_open) {
            Some(record) => record.cells.extend(cells),
            None => records.push(Record {
                line: line.number,
                cells: cells.collect(),
            }),
        }
        is_open = caption.is_none() && (is_open || row.is_some());
    }
    Some(records)
}

/// None if the lines are no Markdown table. A line outside the table is one cell.
pub fn markdown(lines: &[Line]) -> Option<Vec<Record>> {
    let has_bar = |line: &&Line| line.text.contains('|');
    let is_row = |line: &&Line| {
        let first = line.text.split_once('|').map(|(first, _)| first);
        first.is_some_and(|first| first.is_empty() || whole(first).is_some())
    };
    let has_rule = lines.iter().filter(has_bar).any(|line| line.is_rule());
    if !has_rule && lines.iter().filter(is_row).count() * 2 <= lines.len() {
        return None;
    }
    let record = |line: &Line| Record {
        line: line.number,
        cells: if has_bar(&line) {
            markdown_cells(line.text)
        } else {
            vec![line.text.into()]
        },
    };
    Some(
        lines
            .iter()
            .filter(|line| !line.is_rule())
            .map(record)
            .collect(),
    )
}

/// Each line is parsed under a header as wide as itself, since Markdown drops
/// the cells that a header has no column for.
fn markdown_cells(line: &str) -> Vec<String> {
    let line = line.trim_start_matches(['>', ' ']);
    let line = line.strip_prefix('|').unwrap_or(line);
    let width = line.matches('|').count() + 1;
    if width > MOST_COLUMNS {
        return line.split('|').map(String::from).collect();
    }
    let source = format!("{}|\n{}|\n|{line}", "|a".repeat(width), "|-".repeat(width));
    let (mut cells, mut cell) = (Vec::new(), String::new());
    for (event, span) in Parser::new_ext(&source, Options::ENABLE_TABLES).into_offset_iter() {
        match event {
            Event::InlineHtml(tag) if tag.starts_with("<br") => cell.push(' '),
            Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => cell.push_str(&text),
            // The stars of "2d6*10 gp and 1d4*10 sp" multiply.
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis)
                if source[..span.start].ends_with(char::is_alphanumeric) =>
            {
                cell.push('*');
            }
            Event::End(TagEnd::TableCell) => cells.push(std::mem::take(&mut cell)),
            Event::End(TagEnd::TableHead) => cells.clear(),
            _ => {}
        }
    }
    cells
}

pub fn delimited(text: &str, delimiter: u8) -> Vec<Record> {
    records(text, delimiter, true)
        .or_else(|| records(text, delimiter, false))
        .unwrap_or_default()
}

/// None if quotes turn out to be part of the text, as in `"Halt!" he cries`.
fn records(text: &str, delimiter: u8, quoting: bool) -> Option<Vec<Record>> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .quoting(quoting)
        .from_reader(text.as_bytes());
    let (mut records, mut record) = (Vec::new(), csv::StringRecord::new());
    while reader.read_record(&mut record).ok()? {
        let start = record.position()?;
        let source = text.get(start.byte() as usize..reader.position().byte() as usize)?;
        let is_faithful = |cell: &str| {
            let is_bare = !cell.contains('\n') && source.contains(cell);
            is_bare || source.contains(&format!("\"{}\"", cell.replace('"', "\"\"")))
        };
        let is_in_doubt = quoting && source.contains('"') && record.len() <= MOST_COLUMNS;
        if is_in_doubt && !record.iter().all(is_faithful) {
            return None;
        }
        let blank_lines = source.len() - source.trim_start_matches('\n').len();
        records.push(Record {
            line: start.line() as usize + blank_lines,
            cells: record.iter().map(|cell| cell.replace('\n', " ")).collect(),
        });
    }
    Some(records)
}
