//! A class's table of levels, as it is typed.

use crate::rules::advancement::LevelRow;
use crate::units::{FORTUNE, Fault, Invalid, Level, MODIFIER, SavingThrow, json, read_number};
use strum::VariantArray;

/// A line for each level: XP, THAC0, the five saves, then slots.
pub fn write(rows: &[LevelRow]) -> String {
    let line = |row: &LevelRow| {
        let numbers = [&[row.xp, row.thac0][..], row.saves.values(), &row.slots].concat();
        numbers
            .iter()
            .map(i64::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Whatever a line leaves out stays as on the line above. What no line can say,
/// such as skills and attacks, is kept from `old`. The path of a fault starts with its level.
pub fn read(text: &str, old: &[LevelRow]) -> Result<Vec<LevelRow>, Invalid> {
    let mut rows: Vec<LevelRow> = Vec::new();
    for line in text.trim_start_matches('\u{feff}').lines() {
        let cells: Vec<&str> = line
            .split([' ', '\t', ';', '|', '/'])
            .map(|cell| cell.trim_matches(','))
            .filter(|cell| !cell.is_empty())
            .collect();
        if cells.is_empty() {
            continue;
        }
        let mut row = rows.last().cloned().unwrap_or_default();
        if let Some(old) = old.get(rows.len()) {
            row = LevelRow {
                xp: row.xp,
                thac0: row.thac0,
                saves: row.saves,
                slots: row.slots,
                ..old.clone()
            };
        }
        let level = Level(rows.len() as i64).next();
        if level > Level::HIGHEST {
            return Err(Fault::TooMany {
                most: Level::HIGHEST.0,
            }
            .into());
        }
        fill(&mut row, &cells).map_err(|invalid| invalid.within(level.to_string()))?;
        rows.push(row);
    }
    Ok(rows)
}

fn fill(row: &mut LevelRow, cells: &[&str]) -> Result<(), Invalid> {
    let read = |cell: &&str| match *cell {
        "-" | "–" | "—" => Ok(0),
        _ => read_number(cell, *MODIFIER.start()..=*FORTUNE.end()),
    };
    let mut numbers = cells
        .iter()
        .map(read)
        .collect::<Result<Vec<i64>, Invalid>>()?
        .into_iter();
    row.xp = numbers.next().unwrap_or(row.xp);
    row.thac0 = numbers.next().unwrap_or(row.thac0);
    for save in SavingThrow::VARIANTS {
        row.saves[*save] = numbers.next().unwrap_or(row.saves[*save]);
    }
    if numbers.len() > 0 {
        row.slots = numbers.collect();
        while row.slots.pop_if(|slots| *slots == 0).is_some() {}
    }
    json::check(row)
}
