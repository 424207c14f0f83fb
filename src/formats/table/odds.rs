//! Odds that are not printed as totals at the start of each row: percentages,
//! weights, totals after the text, and totals that skip, as in `1, 3, 5`.

use super::cells::Record;
use super::grid::{JOINT, heading};
use super::heading::is_caption;
use super::outline::{Entry, Line, Outline, Stumble, TableFault};
use super::totals::{Totals, lead, whole, word};
use crate::units::fold;

const WEIGHTS: [&str; 5] = ["weight", "weights", "frequency", "peso", "frequenza"];
const ROLLS: [&str; 7] = ["roll of", "roll", "on a", "on", "tiro", "con un", "con"];
/// What may stand between a text and its odds.
const LEADERS: [char; 12] = [' ', '\t', '.', '…', ',', ';', ':', '·', '|', '-', '–', '—'];
/// In bytes, which bounds the search at the end of a long row.
const LONGEST_ODDS: usize = 24;
/// Each such total takes a copy of its row's text.
const MOST_SCATTERED: usize = 100;

/// Gives totals to rows that have none, if they all print their odds in some other way.
pub fn find(outline: &mut Outline) -> Result<(), Stumble> {
    if outline.entries.iter().any(|entry| entry.totals.is_some()) {
        return Ok(());
    }
    // The first line may be a title.
    for above in 0..outline.entries.len().saturating_sub(1).min(2) {
        let (titles, rows) = outline.entries.split_at(above);
        let found = match after_a_word(rows).or_else(|| trailing(rows)) {
            None => percentages(rows)?,
            found => found,
        };
        if let Some(found) = found {
            let titles = titles.iter().map(|title| (title.line, title.text.clone()));
            outline.headings.extend(titles);
            outline.entries = found;
            break;
        }
    }
    Ok(())
}

/// "Roll 1-2: Rain"
fn after_a_word(rows: &[Entry]) -> Option<Vec<Entry>> {
    let read = |row: &Entry| {
        let lead = lead(word(&row.text, &ROLLS)?.trim_start()).filter(|lead| lead.is_marked)?;
        Some(Entry::new(row.line, Some(lead.totals), lead.text))
    };
    rows.iter().map(read).collect()
}

/// The text before an ending that `read` takes, and what it makes of that.
fn ending<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<(&str, T)> {
    let gaps = text.match_indices([' ', '\t', '.', '…', ',', ';', ':']);
    gaps.map(|(at, gap)| at + gap.len())
        .filter(|at| text.len() - at <= LONGEST_ODDS)
        .find_map(|at| Some((text[..at].trim_end_matches(LEADERS), read(&text[at..])?)))
}

/// "Rain (1-2)". Counts, as in "Orcs (2-8)", overlap, and "Room 1" has no ranges.
fn trailing(rows: &[Entry]) -> Option<Vec<Entry>> {
    let found = rows.iter().map(|row| ending(&row.text, whole));
    let found: Vec<(&str, Totals)> = found.collect::<Option<_>>()?;
    let starts_low = found.first()?.1.from <= 1;
    let rise = found.windows(2).all(|pair| {
        let (above, next) = (pair[0].1, pair[1].1);
        next.follows(above) || starts_low && next.from > above.to
    });
    let has_ranges = found.iter().any(|(_, totals)| totals.from < totals.to);
    let entry = |(row, (text, totals)): (&Entry, _)| Entry::new(row.line, Some(totals), text);
    (rise && has_ranges).then(|| rows.iter().zip(found).map(entry).collect())
}

/// "10% Storm" or "Storm (10%)". They are refused unless they are whole and make 100.
fn percentages(rows: &[Entry]) -> Result<Option<Vec<Entry>>, Stumble> {
    let figure = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok();
    let share = |row: &Entry| {
        let leading = row.text.split_once('%').and_then(|(share, text)| {
            let text = text.trim_start_matches(')').trim_start_matches(LEADERS);
            Some((text, figure(share.trim_start_matches('('))?))
        });
        let last = |end: &str| figure(end.trim_matches(['(', ')']).strip_suffix('%')?);
        let (text, share) = leading.or_else(|| ending(&row.text, last))?;
        Some((row.line, share, text.to_string()))
    };
    let Some(shares) = rows.iter().map(share).collect::<Option<Vec<_>>>() else {
        return Ok(None);
    };
    let is_unusable = |share: f64| share.fract() > 0.0 || !(1.0..=100.0).contains(&share);
    if let Some((line, ..)) = shares.iter().find(|(_, share, _)| is_unusable(*share)) {
        return Err((Some(*line), TableFault::NoTotals));
    }
    let shares = shares.into_iter();
    let entries = weighted(shares.map(|(line, share, text)| (line, share as i64, text)));
    match entries.last().and_then(|last| last.totals) {
        Some(last) if last.to == 100 => Ok(Some(entries)),
        _ => Err((rows.first().map(|row| row.line), TableFault::NoTotals)),
    }
}

/// Each row takes as many totals as it weighs.
fn weighted(rows: impl IntoIterator<Item = (usize, i64, String)>) -> Vec<Entry> {
    let mut to = 0;
    let entry = |(line, weight, text): (usize, i64, String)| {
        let first = Totals::single(to + 1);
        to += weight;
        Entry::new(line, Some(Totals { to, ..first }), &text)
    };
    rows.into_iter().map(entry).collect()
}

/// Cells under a header such as "Weight, Result". In "Item, Weight" it is what the item weighs.
pub fn by_weight(records: &[Record]) -> Option<Result<Outline, Stumble>> {
    let place = records.iter().position(|record| record.cells.len() > 1)?;
    let (header, rows) = (&records[place], &records[place + 1..]);
    let columns = 0..header.cells.len();
    let is_weight = |column: &usize| WEIGHTS.contains(&fold(header.cell(*column)).as_str());
    let key = columns.clone().find(is_weight)?;
    if key > 0 && !["result", "risultato"].contains(&fold(header.cell(0)).as_str()) {
        return None;
    }
    let read = |row: &Record| {
        let weight = row.cell(key).parse::<u16>().ok().filter(|size| *size > 0);
        let weight = weight.ok_or((Some(row.line), TableFault::NoTotals))?;
        let others = (0..row.cells.len()).filter(|column| *column != key);
        let texts = others.map(|column| row.cell(column));
        let text = Vec::from_iter(texts.filter(|text| !text.is_empty())).join(JOINT);
        Ok((row.line, i64::from(weight), text))
    };
    let rows = rows.iter().filter(|row| row.filled().next().is_some());
    let rows: Result<Vec<_>, Stumble> = rows.map(read).collect();
    let names = columns.filter(|column| *column != key && !is_caption(header.cell(*column)));
    let name = Vec::from_iter(names.map(|column| header.cell(column))).join(JOINT);
    let above = records[..place].iter().map(heading);
    Some(rows.map(|rows| Outline {
        headings: above.chain([(header.line, name)]).collect(),
        entries: weighted(rows),
        remarks: Vec::new(),
    }))
}

/// "1,3,5 Left" and "2,4,6 Right": the numbers skip, but between them they have each total once.
pub fn scattered(lines: &[Line]) -> Option<Outline> {
    let is_title = |line: &&Line| numbers(line.text).is_none() && !line.text.contains(',');
    let (titles, rows) = lines.split_at(lines.iter().take_while(is_title).count());
    let (mut entries, mut all, mut skips) = (Vec::new(), Vec::new(), false);
    for line in rows {
        let (totals, text) = numbers(line.text)?;
        skips |= totals.windows(2).any(|pair| pair[1] != pair[0] + 1);
        entries.push((line.number, totals.clone(), text));
        all.extend(totals);
    }
    all.sort_unstable();
    let is_whole = all.windows(2).all(|pair| pair[1] == pair[0] + 1);
    if !skips || !is_whole || all.len() > MOST_SCATTERED {
        return None;
    }
    let mut outline = Outline::default();
    let titles = titles.iter().map(|line| (line.number, line.text.into()));
    outline.headings.extend(titles);
    for (line, totals, text) in entries {
        let entry = |total| Entry::new(line, Some(Totals::single(total)), text);
        outline.entries.extend(totals.into_iter().map(entry));
    }
    Some(outline)
}

/// The numbers that start a line, and the text after them.
fn numbers(line: &str) -> Option<(Vec<i64>, &str)> {
    let (mut all, mut rest) = (Vec::new(), line);
    loop {
        let after = rest.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let number: u16 = rest[..rest.len() - after.len()].parse().ok()?;
        all.push(i64::from(number));
        match word(after, &[",", "/", "or", "o"]) {
            Some(more) => rest = more.trim_start(),
            None => {
                let text = after.trim_start_matches([':', '.', ')']);
                return Some((all, text.strip_prefix([' ', '\t'])?));
            }
        }
    }
}
