//! Monsters and NPCs as modules print them.
//!
//! `labels` finds the fields, `layout` cuts the text into monsters, and
//! `reading` turns each into figures. Whatever it cannot use is kept as a note.

mod armour;
mod attacks;
mod award;
mod block;
mod grid;
mod heading;
mod hit_points;
mod labels;
mod layout;
mod rank;
mod reading;
mod style;
mod text;

pub use block::{Derived, StatBlock};
pub use style::Style;

use crate::content::library::{Library, NotInLibrary};
use crate::content::monster::Monster;
use crate::units::{Invalid, fold};
use labels::Key;
use layout::Printed;
use reading::Reading;
use std::sync::Arc;
use thiserror::Error;

pub const MOST_CHARACTERS: usize = 50_000;
/// As many as an encounter holds.
pub const MOST_MONSTERS: usize = 100;
/// In a field that is read for figures.
const LONGEST_FIELD: usize = 500;

#[derive(Clone, Debug, PartialEq, Error)]
pub enum BlockError {
    #[error("more than {MOST_CHARACTERS} characters")]
    TooLong,
    #[error("more than {MOST_MONSTERS} monsters")]
    TooMany,
    #[error("no stat block")]
    NoneFound,
    #[error("line {line}: too little for a monster")]
    Incomplete { line: usize },
    #[error("line {line}: {invalid}")]
    Unusable { line: usize, invalid: Invalid },
    #[error(transparent)]
    NotInLibrary(#[from] NotInLibrary),
}

/// Whether a monster is printed near the start of the text.
pub fn looks_like(text: &str) -> bool {
    let has_one = |start: &str| {
        layout::cut(&text::tidy(start))
            .iter()
            .any(Printed::is_a_monster)
    };
    // A table of monsters with a bad row is refused here, and not read as another table.
    match grid::flatten(text::opening(text, 5_000)) {
        Ok(start) => has_one(&start),
        Err(_) => true,
    }
}

/// With no style, each monster is read in the one that it seems to be in.
pub fn read(
    text: &str,
    style: Option<Style>,
    library: &Library,
) -> Result<Vec<StatBlock>, BlockError> {
    if text.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(BlockError::TooLong);
    }
    let text = grid::flatten(text).map_err(|line| BlockError::Incomplete { line })?;
    let mut all = layout::cut(&text::tidy(&text));
    if !all.iter().any(Printed::is_a_monster) {
        return Err(BlockError::NoneFound);
    } else if all.len() > MOST_MONSTERS {
        return Err(BlockError::TooMany);
    }
    let fields = all.iter_mut().flat_map(|printed| &mut printed.fields);
    for field in fields.filter(|field| field.value.len() > LONGEST_FIELD) {
        field.key = Key::Other;
    }
    let (charts, known) = (library.charts()?, library.monsters());
    let names = |monster: &Arc<Monster>| {
        [&monster.name.english, &monster.name.italian].map(|name| fold(name))
    };
    let known = Vec::from_iter(known.iter().map(|monster| (names(monster), monster)));
    let read_one = |printed: &Printed| {
        let line = printed.line;
        if !printed.is_a_monster() {
            return Err(BlockError::Incomplete { line });
        }
        let reading = Reading::new(printed, style, library, charts);
        let mut block = reading
            .finish()
            .map_err(|invalid| BlockError::Unusable { line, invalid })?;
        // No stat block says that skeletons are undead, or that ogres are large.
        let monster = Arc::make_mut(&mut block.troop.monster);
        let name = fold(&monster.name.english);
        let is_it = |other: &String| is_same_name(&name, other);
        monster.armour = armour::of_kind(monster.kind);
        if let Some((_, namesake)) = known.iter().find(|(names, _)| names.iter().any(is_it)) {
            monster.kind = namesake.kind;
            monster.large |= namesake.large && printed.get(Key::Size).is_none();
            monster.armour = namesake.armour;
        }
        monster.armour = armour::named(printed).unwrap_or(monster.armour);
        block.derived.push(Derived::Armour);
        Ok(block)
    };
    all.iter().map(read_one).collect()
}

/// Lets the printed name be an English or an Italian plural.
fn is_same_name(printed: &str, known: &str) -> bool {
    let stem = known.strip_suffix(['o', 'e']);
    !known.is_empty()
        && (matches!(printed.strip_prefix(known), Some("" | "s" | "es"))
            || stem.is_some_and(|stem| matches!(printed.strip_prefix(stem), Some("i" | "hi"))))
}
