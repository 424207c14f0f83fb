//! Settles a table's dice, and checks the rows against them.

use super::outline::{Entry, Stumble, TableFault};
use super::totals::{Open, Totals};
use crate::content::table::{MOST_TOTAL, Row};
use crate::dice::{Faces, Notation};
use crate::units::Fault;

/// The ends of the dice that are common enough to be guessed from open ends.
const USUAL_ENDS: [(i64, i64); 10] = [
    (1, 4),
    (1, 6),
    (1, 8),
    (1, 10),
    (1, 12),
    (1, 20),
    (1, 100),
    (2, 12),
    (3, 18),
    (11, 66),
];

/// A row, with the line that it came from.
#[derive(Clone)]
pub struct Placed<'a> {
    pub line: usize,
    pub totals: Totals,
    text: &'a str,
}

pub struct Fit {
    pub dice: Notation,
    pub rows: Vec<Row>,
    /// The lines of rows that the dice cannot give.
    pub out_of_reach: Vec<usize>,
}

pub fn totals_of(dice: &Notation) -> Result<Vec<i64>, Stumble> {
    let invalid = |fault| (None, TableFault::Invalid(fault));
    let bad_dice = || {
        invalid(Fault::BadDice {
            text: dice.0.clone(),
        })
    };
    let expression = dice.expression().ok().flatten().ok_or_else(bad_dice)?;
    expression
        .totals()
        .map_err(|_| invalid(Fault::TooIntricate))
}

/// The rows in order of their totals. Those that have none are counted off from 1.
pub fn place(entries: &[Entry]) -> Result<Vec<Placed<'_>>, Stumble> {
    let mut rows: Vec<Placed> = Vec::new();
    for (count, entry) in (1..).zip(entries) {
        let mut totals = entry.totals.unwrap_or(Totals::single(count));
        if let (Some(top), Some(above)) = (totals.wrapped, rows.last())
            && (top > 10 && above.totals.to > 1 || above.totals.to == 9)
        {
            (totals.from, totals.to) = (top, totals.to.max(top));
        }
        if entry.text.is_empty() {
            return Err((Some(entry.line), TableFault::NoText));
        }
        if totals.from < -MOST_TOTAL || totals.to > MOST_TOTAL {
            let fault = Fault::TooHigh { most: MOST_TOTAL };
            return Err((Some(entry.line), TableFault::Invalid(fault)));
        }
        rows.push(Placed {
            line: entry.line,
            totals,
            text: &entry.text,
        });
    }
    rows.sort_by_key(|row| row.totals.from);
    let dashes = rows
        .iter()
        .filter(|row| row.totals.open == Some(Open::Dash))
        .count();
    for (place, row) in rows.iter_mut().enumerate() {
        if row.totals.open == Some(Open::Dash) {
            let is_open = place == 0 && dashes == 1 && row.totals.from != 1;
            row.totals.open = is_open.then_some(Open::Below);
        }
    }
    Ok(rows)
}

/// Gives the entries of a list without numbers one total of the dice each.
pub fn spread<'a>(rows: &[Placed<'a>], dice: &Notation) -> Result<Vec<Placed<'a>>, Stumble> {
    let totals = totals_of(dice)?;
    if totals.len() != rows.len() {
        let (dice, rows) = (dice.0.clone(), rows.len());
        return Err((None, TableFault::WrongCount { dice, rows }));
    }
    let placed = |(row, total): (&Placed<'a>, i64)| Placed {
        totals: Totals::single(total),
        ..*row
    };
    Ok(rows.iter().zip(totals).map(placed).collect())
}

pub fn ends(rows: &[Placed]) -> (i64, i64) {
    let low = rows.iter().map(|row| row.totals.from).min();
    let high = rows.iter().map(|row| row.totals.to).max();
    (low.unwrap_or(0), high.unwrap_or(0))
}

/// The dice that the rows suggest.
pub fn guess(rows: &[Placed]) -> Result<Notation, Stumble> {
    let (low, high) = ends(rows);
    if let Some(open) = rows.iter().find(|row| row.totals.open.is_some())
        && !USUAL_ENDS.contains(&(low, high))
    {
        return Err((Some(open.line), TableFault::NeedsDice));
    }
    Ok(Notation(as_digits(rows).unwrap_or_else(|| {
        match (low, high) {
            (11, 132) => "dB%".into(),
            (1, 100) => "1d100".into(),
            (1, _) => format!("1{}", Faces::Range(1, high)).replace("1d{", "d{"),
            (2..=4, ..=400) if high % low == 0 && high > low => {
                format!("{low}{}", Faces::Range(1, high / low))
            }
            _ => format!("d{{{low}..{high}}}"),
        }
    })))
}

/// Dice that are read as tens and units, like d66.
pub fn as_digits(rows: &[Placed]) -> Option<String> {
    let (low, high) = ends(rows);
    let digits = |number: i64| Vec::from_iter(number.to_string().bytes().map(|digit| digit - b'0'));
    if !matches!((low, high), (11, 22..=99) | (111, 222..=999)) {
        return None;
    }
    let sides = digits(high);
    let is_a_roll = |total| {
        digits(total)
            .iter()
            .zip(&sides)
            .all(|(face, most)| (1..=*most).contains(face))
    };
    let skips = rows
        .windows(2)
        .any(|pair| pair[1].totals.from > pair[0].totals.to + 1);
    if !rows.iter().all(|row| is_a_roll(row.totals.from)) || !skips && high != 66 {
        return None;
    }
    match sides[..] {
        [6, 6] => Some("d66".into()),
        [tens, units] => Some(format!("1d{tens}*10+1d{units}")),
        [hundreds, tens, units] => Some(format!("1d{hundreds}*100+1d{tens}*10+1d{units}")),
        _ => None,
    }
}

/// Closes the open ends, and checks that each total has one row. `is_sure`
/// allows rows beyond the dice, which otherwise put the dice in doubt.
pub fn fit(rows: &[Placed], dice: &Notation, is_sure: bool) -> Result<Fit, Stumble> {
    let totals = totals_of(dice)?;
    let (least, most) = (totals[0], totals[totals.len() - 1]);
    let mut fit = Fit {
        dice: dice.clone(),
        rows: Vec::new(),
        out_of_reach: Vec::new(),
    };
    // How many of the totals have a row so far.
    let mut covered = 0;
    let fault = |row: &Placed, fault| Err((Some(row.line), TableFault::Invalid(fault)));
    for row in rows {
        let Totals {
            mut from,
            mut to,
            open,
            ..
        } = row.totals;
        match open {
            Some(Open::Below) => from = from.min(least),
            Some(_) => to = to.max(most),
            None if !is_sure && (from < least || to > most) => {
                return Err((
                    Some(row.line),
                    TableFault::BeyondDice {
                        dice: dice.0.clone(),
                    },
                ));
            }
            None => {}
        }
        if let Some(above) = fit.rows.last().filter(|above| above.to >= from) {
            return fault(
                row,
                Fault::Overlap {
                    from: from.max(above.from),
                    to: to.min(above.to),
                },
            );
        }
        let first = totals.partition_point(|total| *total < from);
        if first > covered {
            return fault(
                row,
                Fault::Gap {
                    from: totals[covered],
                    to: totals[first - 1],
                },
            );
        }
        covered = totals.partition_point(|total| *total <= to);
        if covered == first {
            fit.out_of_reach.push(row.line);
        }
        let text = row.text.replace('\t', " ").into();
        fit.rows.push(Row {
            from,
            to,
            text,
            ..Row::default()
        });
    }
    match (totals.get(covered), rows.last()) {
        (Some(&from), Some(last)) => fault(last, Fault::Gap { from, to: most }),
        _ => Ok(fit),
    }
}
