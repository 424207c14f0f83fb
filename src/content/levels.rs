//! A class's table of levels: typing it in, and continuing it past its last row.

use crate::refusal::{Checked, FORTUNE, MODIFIER, Refusal, at_most, inside, number};
use crate::rules::abilities::{ORDINARY_SAVES, Saves};
use crate::rules::attack::Progression;
use crate::stored::Stored;

pub const HIGHEST_SPELL_LEVEL: usize = 9;
const BEST_SAVE: i64 = 2;

record! {
    pub struct Level {
        pub xp: i64 => FORTUNE,
        pub thac0: i64 = 20 => MODIFIER,
        pub saves: Saves = ORDINARY_SAVES => MODIFIER,
        /// From spell level 1.
        pub slots: Vec<i64> => 0..=99,
        /// A classic thief's chances, in the order of the skills. Hearing noise is a chance in 6.
        pub skills: Vec<i64> => 0..=999,
    } where check_slots
}

impl Level {
    fn check_slots(&self) -> Checked {
        at_most("slots", self.slots.len(), HIGHEST_SPELL_LEVEL)
    }
}

/// Past the last row, by a rule of ours: XP rises by its last step, THAC0 by the class's progression,
/// and saves by 1 every four levels. Each level adds a slot where there are fewest, and every second
/// one opens a new spell level.
pub fn at(levels: &[Level], level: i64, progression: Progression) -> Option<Level> {
    let written = levels.len() as i64;
    let mut row = levels.get((level.min(written) - 1).max(0) as usize)?.clone();
    let beyond = (level - written).max(0);
    let step = levels.iter().rev().nth(1).map_or(0, |before| row.xp - before.xp);
    row.xp += beyond * step.max(0);
    row.thac0 -= progression.level_bonus(written + beyond) - progression.level_bonus(written);
    row.saves = row.saves.map(|save| (save - beyond / 4).max(save.min(BEST_SAVE)));
    for further in 1..=beyond {
        let Some(fewest) = row.slots.iter_mut().min() else { break };
        *fewest += 1;
        if further % 2 == 0 && row.slots.len() < HIGHEST_SPELL_LEVEL {
            row.slots.push(1);
        }
    }
    Some(row)
}

/// A line for each level: XP, THAC0, the five saves, then slots.
pub fn write(levels: &[Level]) -> String {
    let line = |level: &Level| {
        let numbers = [&[level.xp, level.thac0][..], &level.saves, &level.slots].concat();
        numbers.iter().map(i64::to_string).collect::<Vec<_>>().join(" ")
    };
    levels.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Whatever a line leaves out stays as on the line above. Skills are kept from `old`.
pub fn read(text: &str, old: &[Level]) -> Result<Vec<Level>, Refusal> {
    let mut levels: Vec<Level> = Vec::new();
    for line in text.trim_start_matches('\u{feff}').lines() {
        let cells: Vec<&str> = line
            .split([' ', '\t', ';', '|', '/'])
            .map(|cell| cell.trim_matches(','))
            .filter(|cell| !cell.is_empty())
            .collect();
        if cells.is_empty() {
            continue;
        }
        let mut level = levels.last().cloned().unwrap_or_default();
        level.skills = old.get(levels.len()).map_or(level.skills, |old| old.skills.clone());
        let place = levels.len() + 1;
        at_most("levels", place, 100)?;
        inside(
            &crate::campaign::commands::sheet::Field::Level,
            fill(&mut level, &cells, place).and_then(|()| inside(&place, level.check())),
        )?;
        levels.push(level);
    }
    Ok(levels)
}

fn fill(level: &mut Level, cells: &[&str], place: usize) -> Checked {
    let read = |cell: &&str| {
        if matches!(*cell, "-" | "–" | "—") { Ok(0) } else { number(&place, cell, -99..=*FORTUNE.end()) }
    };
    let mut numbers = cells.iter().map(read).collect::<Result<Vec<i64>, Refusal>>()?.into_iter();
    for (field, number) in [&mut level.xp, &mut level.thac0].into_iter().chain(&mut level.saves).zip(numbers.by_ref()) {
        *field = number;
    }
    if numbers.len() > 0 {
        level.slots = numbers.collect();
        while level.slots.pop_if(|slots| *slots == 0).is_some() {}
    }
    Ok(())
}
