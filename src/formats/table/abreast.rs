//! Lines that hold several rows: columns side by side, or a whole table run together.

use super::outline::{Entry, Stumble, TableFault};
use super::totals::{Totals, lead};

/// A row's text, cut where another row starts in it.
struct Cut<'a> {
    before: &'a str,
    totals: Totals,
    after: &'a str,
    /// Punctuation or a wide gap shows that the number is no part of a sentence.
    is_clear: bool,
}

fn cut(text: &str, above: Totals) -> Option<Cut<'_>> {
    let mut starts = text.match_indices([' ', '\t']).map(|(at, _)| at + 1);
    starts.find_map(|at| {
        let is_digit = |letter: char| letter.is_ascii_digit() || letter == '(';
        let lead = Some(&text[at..])
            .filter(|rest| rest.starts_with(is_digit))
            .and_then(lead)?;
        let before = text[..at].trim_end_matches([' ', '\t', ',', ';', '·', '|']);
        let gap = &text[before.len()..at];
        let is_a_row = lead.totals.follows(above) && !before.is_empty() && !lead.text.is_empty();
        is_a_row.then_some(Cut {
            before,
            totals: lead.totals,
            after: lead.text,
            is_clear: lead.is_marked || gap.contains('\t') || gap.contains("  "),
        })
    })
}

pub fn separate(entries: &mut Vec<Entry>) -> Result<(), Stumble> {
    let height = entries.len();
    if height == 1 {
        return run_together(entries);
    }
    let mut start = 0;
    while let Some(mut above) = entries.last().and_then(|entry| entry.totals) {
        let column = entries[start..].iter().map_while(|entry| {
            let cut = cut(&entry.text, above)?;
            above = cut.totals;
            Some(cut)
        });
        let cuts = Vec::from_iter(column);
        // The last column may be a little shorter.
        if cuts.len() < 2 || cuts.len() * 2 <= height {
            break;
        }
        if !cuts.iter().all(|cut| cut.is_clear) {
            // "Gain 3 gp" is a sentence, but the halves of "rope 4 lamp" are alike.
            let are_rows = cuts.iter().all(|cut| {
                !cut.after.starts_with(char::is_lowercase)
                    || cut.before.starts_with(char::is_lowercase)
            });
            return if are_rows {
                Err(unclear(&entries[start]))
            } else {
                Ok(())
            };
        }
        let split = |(cut, entry): (&Cut, &Entry)| {
            let right = Entry::new(entry.line, Some(cut.totals), cut.after);
            (cut.before.to_string(), right)
        };
        let (lefts, rights): (Vec<_>, Vec<_>) =
            cuts.iter().zip(&entries[start..]).map(split).unzip();
        for (entry, left) in entries[start..].iter_mut().zip(lefts) {
            entry.text = left;
        }
        start = entries.len();
        entries.extend(rights);
    }
    Ok(())
}

fn run_together(entries: &mut Vec<Entry>) -> Result<(), Stumble> {
    let only = &entries[0];
    let Some(mut totals) = only.totals else {
        return Ok(());
    };
    let (mut rows, mut rest, mut is_clear) = (Vec::new(), only.text.as_str(), true);
    while let Some(cut) = cut(rest, totals) {
        rows.push(Entry::new(only.line, Some(totals), cut.before));
        is_clear &= cut.is_clear || rest[cut.before.len()..].starts_with([',', ';']);
        (totals, rest) = (cut.totals, cut.after);
    }
    if !is_clear {
        return Err(unclear(only));
    }
    rows.push(Entry::new(only.line, Some(totals), rest));
    *entries = rows;
    Ok(())
}

fn unclear(entry: &Entry) -> Stumble {
    (Some(entry.line), TableFault::UnclearColumns)
}
