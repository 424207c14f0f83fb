//! Finds the rows among cells.

use super::cells::{MOST_COLUMNS, Record};
use super::heading::{find_dice, is_caption};
use super::outline::{Entry, Outline, Remark, Stumble, TableFault};
use super::totals::{Totals, lead, whole};

/// What stands between a row's texts, where it has several columns.
pub const JOINT: &str = " · ";

/// Whether a delimiter has cut a text into totals and their results.
pub fn is_table(records: &[Record], delimiter: u8) -> bool {
    let Some(key) = key_column(records) else {
        return across(records).is_some() || dice_columns(records) > 1;
    };
    let is_keyed = |record: &&Record| record.cells.len() > 1 && whole(record.cell(key)).is_some();
    let is_listed = |record: &Record| {
        let is_cut = is_keyed(&record) || delimiter == b'\t' && record.cells.len() > 1;
        !is_cut && lead(record.cell(0)).is_some()
    };
    let keyed = records.iter().filter(is_keyed).count();
    // The first line may be a title that starts with a number.
    let has_title = records.first().is_some_and(|first| {
        let is_a_row =
            lead(first.cell(0)).is_some_and(|lead| lead.is_marked || lead.totals.from <= 2);
        !is_a_row
    });
    let mut rows = records.iter().skip(usize::from(has_title));
    (keyed > 1 || keyed * 2 >= records.len()) && !rows.any(is_listed)
}

/// `delimiter` joins up again the cells of a row that its own commas have cut.
pub fn read(mut records: Vec<Record>, delimiter: Option<&str>) -> Result<Outline, Stumble> {
    records.retain(|record| record.filled().next().is_some());
    if let Some(wide) = records
        .iter()
        .find(|record| record.cells.len() > MOST_COLUMNS)
    {
        return Err((Some(wide.line), TableFault::UnclearColumns));
    }
    if let Some(place) = across(&records) {
        return turned(&records, place);
    }
    let key = key_column(&records);
    if dice_columns(&records) > usize::from(key.is_some()) {
        let has_totals = |record: &&Record| record.filled().any(|cell| whole(cell).is_some());
        let line = records.iter().find(has_totals).map(|record| record.line);
        return Err((line, TableFault::UnclearColumns));
    }
    let Some(key) = key else {
        return Ok(unnumbered(&records));
    };
    let has_upper_ends = has_upper_ends(&records, key);
    let (mut outline, mut header) = (Outline::default(), None::<&Record>);
    let last_row = records
        .iter()
        .rposition(|record| whole(record.cell(key)).is_some());
    for (place, record) in records.iter().enumerate() {
        let is_cut = header.is_none_or(|header| header.cells.len() < record.cells.len());
        let joint = delimiter.filter(|_| is_cut);
        let is_alone = record.cells.len() == 1;
        match (whole(record.cell(key)), outline.entries.last_mut()) {
            (Some(mut totals), _) => {
                let upper = whole(record.cell(key + 1)).filter(|_| has_upper_ends);
                totals.to = upper.map_or(totals.to, |upper| upper.wrapped.unwrap_or(upper.to));
                let taken = key..=key + usize::from(upper.is_some());
                let text = text_of(record, |column| !taken.contains(&column), joint);
                outline
                    .entries
                    .push(Entry::new(record.line, Some(totals), &text));
            }
            (None, None) if is_alone || !is_spoilt(record.cell(key)) => {
                header = Some(record).filter(|_| !is_alone);
                outline.headings.push(heading(record));
            }
            (None, Some(_)) if header.is_some_and(|header| header.cells == record.cells) => {
                outline.remarks.push((record.line, Remark::LeftOut));
            }
            (None, Some(above)) if is_alone || record.cell(key).is_empty() => {
                let text = text_of(record, |_| true, joint);
                let is_below = Some(place) > last_row && is_alone;
                if is_below && !text.starts_with(char::is_lowercase) {
                    outline.remarks.push((record.line, Remark::LeftOut));
                } else {
                    if is_alone && !text.starts_with(char::is_lowercase) {
                        outline.remarks.push((record.line, Remark::Joined));
                    }
                    above.extend(&text);
                }
            }
            (None, _) => return Err((Some(record.line), TableFault::NoTotals)),
        }
    }
    Ok(outline)
}

/// As when a spreadsheet has turned 1-3 into "3-Jan".
fn is_spoilt(cell: &str) -> bool {
    cell.starts_with(|letter: char| letter.is_ascii_digit()) && find_dice(cell).is_none()
}

pub fn heading(record: &Record) -> (usize, String) {
    let cells = record.filled().filter(|cell| !is_caption(cell));
    (record.line, Vec::from_iter(cells).join(JOINT))
}

fn text_of(record: &Record, is_text: impl Fn(usize) -> bool, delimiter: Option<&str>) -> String {
    let cells = record.cells.iter().enumerate();
    let texts = cells.filter(|(column, cell)| is_text(*column) && !cell.trim().is_empty());
    match delimiter {
        Some(delimiter) => Vec::from_iter(texts.map(|(_, cell)| cell.as_str())).join(delimiter),
        None => Vec::from_iter(texts.map(|(_, cell)| cell.trim())).join(JOINT),
    }
}

fn are_in_turn(totals: &[Totals]) -> bool {
    totals.len() > 1 && totals.windows(2).all(|pair| pair[1].follows(pair[0]))
}

/// The column of totals: the first that is not empty, or a later one if its numbers run on.
fn key_column(records: &[Record]) -> Option<usize> {
    let rows = Vec::from_iter(records.iter().filter(|record| record.cells.len() > 1));
    let width = rows.iter().map(|record| record.cells.len()).max()?;
    let is_used = |column: &usize| rows.iter().any(|record| !record.cell(*column).is_empty());
    let mut columns = (0..width.min(MOST_COLUMNS)).filter(is_used).peekable();
    let first = *columns.peek()?;
    columns.find(|column| {
        let totals = Vec::from_iter(rows.iter().filter_map(|row| whole(row.cell(*column))));
        let has_ranges = totals.iter().any(|totals| totals.from < totals.to);
        let runs_on = are_in_turn(&totals) && (has_ranges || totals[0].from == 1);
        *column == first && !totals.is_empty() || runs_on && totals.len() + 1 >= rows.len()
    })
}

/// How many columns share out a whole die in ranges, as when each terrain has its own.
fn dice_columns(records: &[Record]) -> usize {
    let width = records.iter().map(|record| record.cells.len()).max();
    let shares_a_die = |column: &usize| {
        let mut totals = Vec::from_iter(records.iter().filter_map(|row| whole(row.cell(*column))));
        totals.sort_by_key(|totals| totals.wrapped.unwrap_or(totals.from));
        let has_ranges = totals.iter().any(|totals| totals.from < totals.to);
        has_ranges && are_in_turn(&totals) && totals[0].from <= 2
    };
    (0..width.unwrap_or(0).min(MOST_COLUMNS))
        .filter(shares_a_die)
        .count()
}

/// Whether totals take two columns, "from" and "to".
fn has_upper_ends(records: &[Record], key: usize) -> bool {
    let span = |record: &Record| {
        let from = whole(record.cell(key))?;
        let to = whole(record.cell(key + 1)).filter(|_| !record.cell(key + 2).is_empty());
        Some(to.map(|to| Totals {
            to: to.wrapped.unwrap_or(to.to),
            ..from
        }))
    };
    let spans: Option<Vec<Totals>> = records.iter().filter_map(span).collect();
    spans.is_some_and(|spans| are_in_turn(&spans) && spans.iter().all(|span| span.from <= span.to))
}

/// The place of a record that holds the totals of a table laid out across the page.
fn across(records: &[Record]) -> Option<usize> {
    let has_totals = |record: &Record| record.filled().any(|cell| whole(cell).is_some());
    let place = records.iter().position(has_totals)?;
    let mut cells = records[place].filled().peekable();
    cells.next_if(|label| whole(label).is_none());
    let totals: Vec<Totals> = cells.map(whole).collect::<Option<_>>()?;
    let goes_down = records.get(place + 1).and_then(|next| whole(next.cell(0)));
    let is_a_row = goes_down.zip(whole(records[place].cell(0)));
    (are_in_turn(&totals) && !is_a_row.is_some_and(|(next, own)| next.follows(own)))
        .then_some(place)
}

fn turned(records: &[Record], place: usize) -> Result<Outline, Stumble> {
    let (numbers, below) = (&records[place], &records[place + 1..]);
    let (texts, notes): (Vec<&Record>, Vec<&Record>) =
        below.iter().partition(|record| record.cells.len() > 1);
    let stray = |record: &&&Record| {
        let mut columns = 1..record.cells.len();
        columns.any(|column| !record.cell(column).is_empty() && numbers.cell(column).is_empty())
            || whole(record.cell(0)).is_some()
    };
    if let Some(record) = texts.iter().find(stray) {
        return Err((Some(record.line), TableFault::UnclearColumns));
    }
    let mut outline = Outline::default();
    outline
        .headings
        .extend(records[..place].iter().map(heading));
    for column in 0..numbers.cells.len() {
        let cells = texts.iter().map(|record| record.cell(column));
        let text = Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(JOINT);
        match whole(numbers.cell(column)) {
            None => outline
                .headings
                .push((numbers.line, [numbers.cell(column), &text].join(" "))),
            totals => outline
                .entries
                .push(Entry::new(numbers.line, totals, &text)),
        }
    }
    let left_out = notes.iter().map(|record| (record.line, Remark::LeftOut));
    outline.remarks.extend(left_out);
    Ok(outline)
}

/// A Markdown table with no totals. Its header is the line above the gap that its rule left.
fn unnumbered(records: &[Record]) -> Outline {
    let is_row = |record: &Record| record.cells.len() > 1;
    let first = records.iter().position(is_row).unwrap_or(records.len());
    let has_header = matches!(&records[first..], [one, two, ..] if two.line == one.line + 2);
    let (above, rows) = records.split_at(first + usize::from(has_header));
    let mut outline = Outline::default();
    outline.headings.extend(above.iter().map(heading));
    for record in rows {
        if is_row(record) {
            let text = text_of(record, |_| true, None);
            outline.entries.push(Entry::new(record.line, None, &text));
        } else {
            outline.remarks.push((record.line, Remark::LeftOut));
        }
    }
    outline
}
