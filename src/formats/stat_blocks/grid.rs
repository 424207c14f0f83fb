//! Stat blocks laid out in cells, between bars or tabs, as lines of labels and values.

use super::labels::{Key, named};
use super::text::pattern;

/// Every line keeps its number. The error is that of a row which cannot be read.
pub fn flatten(text: &str) -> Result<String, usize> {
    let text = text.replace("\r\n", "\n");
    let rows = Vec::from_iter(text.split(['\n', '\r']).map(|line| (line, cells(line))));
    let keys_of_rows = Vec::from_iter(rows.iter().filter_map(|(_, row)| named(row.first()?)));
    let (mut lines, mut columns) = (Vec::new(), None);
    for (number, (line, row)) in (1_usize..).zip(&rows) {
        let keys = Vec::from_iter(row.iter().filter_map(|cell| named(cell)));
        let has_figures = || row.iter().any(|cell| pattern!(r"^-?\d").is_match(cell));
        let filled = Vec::from_iter(row.iter().copied().filter(|cell| !cell.is_empty()));
        lines.push(if row.is_empty() {
            columns = columns.filter(|_| line.trim().is_empty());
            (*line).to_string()
        } else if row.iter().all(|cell| is_filler(cell)) {
            String::new()
        } else if describe_a_monster(&keys) && !has_figures() {
            columns = Some(row);
            String::new()
        } else if let Some(columns) = columns {
            roster_row(columns, row).ok_or(number)?
        } else if let Some(pairs) = pairs(&filled) {
            pairs
        } else if matches!(named(row[0]), Some(Key::Ac | Key::HitDice))
            && filled.len() > 2
            && filled[1..]
                .iter()
                .all(|cell| pattern!(r"^-?[\d½¼]").is_match(cell))
            && describe_a_monster(&keys_of_rows)
        {
            // A column for each monster.
            return Err(number);
        } else if let ([name], true) = (&filled[..], line.starts_with('|')) {
            (*name).to_string()
        } else {
            (*line).to_string()
        });
    }
    Ok(lines.join("\n"))
}

fn cells(line: &str) -> Vec<&str> {
    let (line, between) = if line.contains('|') {
        let line = line.trim();
        let line = line.strip_prefix('|').unwrap_or(line);
        (line.strip_suffix('|').unwrap_or(line), '|')
    } else if line.trim().contains('\t') {
        (line, '\t')
    } else {
        return Vec::new();
    };
    Vec::from_iter(line.split(between).map(|cell| {
        let cell = cell.trim();
        let bold = cell
            .strip_prefix("**")
            .and_then(|cell| cell.strip_suffix("**"));
        let cell = bold.unwrap_or(cell);
        let label = cell.trim_end_matches([':', '.']);
        if named(label).is_some() { label } else { cell }
    }))
}

/// A rule, a blank, or a heading that says nothing.
fn is_filler(cell: &str) -> bool {
    pattern!(r"^(?:[:=–—-]*|stats?|statistics?|attribute|value|valore)$").is_match(cell)
}

fn describe_a_monster(keys: &[Key]) -> bool {
    let has = |wanted: [Key; 2]| wanted.iter().any(|key| keys.contains(key));
    let has_ac = has([Key::Ac, Key::AscendingAc]);
    let has_dice = has([Key::HitDice, Key::HitPoints]);
    // Damage alone beside an AC would be a list of arms and armour.
    let fights = keys.contains(&Key::Attacks) && keys.contains(&Key::Damage);
    u8::from(has_ac) + u8::from(has_dice) + u8::from(fights) >= 2
}

fn field(label: &str, value: &str) -> String {
    // The shortest labels are known only in capitals.
    if label.len() <= 2 {
        format!("{}: {value}", label.to_uppercase())
    } else {
        format!("{label}: {value}")
    }
}

/// "AC | 6", or "AC | 6 | HD | 1".
fn pairs(row: &[&str]) -> Option<String> {
    let each = row.chunks(2).map(|pair| match pair {
        [label, value] => named(label).map(|_| field(label, value)),
        _ => None,
    });
    Some(each.collect::<Option<Vec<_>>>()?.join("; "))
}

fn roster_row(columns: &[&str], row: &[&str]) -> Option<String> {
    if row.len() != columns.len() {
        return None;
    }
    let (mut name, mut count, mut fields) = ("", String::new(), Vec::new());
    for (label, value) in columns.iter().zip(row).filter(|(_, cell)| !is_filler(cell)) {
        let key = named(label);
        if pattern!(r"^(?:no\.?|number|qty|quantity|count|numero)$").is_match(label) {
            count = format!(" ({value})");
        } else if key.is_none() && name.is_empty() && value.contains(char::is_alphabetic) {
            name = value;
        } else {
            fields.push((key, field(label, value)));
        }
    }
    // An AC or hit dice show where the next monster starts.
    let opens = |key: Option<Key>| matches!(key, Some(Key::Ac | Key::AscendingAc | Key::HitDice));
    fields.sort_by_key(|(key, _)| (!opens(*key), key.is_none()));
    fields.first().filter(|(key, _)| opens(*key))?;
    let fields = Vec::from_iter(fields.into_iter().map(|(_, field)| field));
    Some(
        format!("{name}{count}: {};", fields.join("; "))
            .trim_start_matches([':', ' '])
            .into(),
    )
}
