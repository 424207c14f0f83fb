//! Rollable tables, whose rows can carry effects.

use crate::dice::{DiceError, Faces, Notation};
use crate::units::fold;
use crate::units::json::{self, is_default};
use crate::units::{Fault, Fraction, Invalid, Language, Words, whole};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
#[garde(custom(covers_its_dice))]
pub struct Table {
    pub id: String,
    pub name: Words,
    #[garde(dive)]
    pub dice: Notation,
    /// Every total that the dice can give is in exactly one row.
    #[garde(dive, length(max = 10_000))]
    pub rows: Vec<Row>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Validate)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
#[garde(allow_unvalidated)]
pub struct Row {
    #[garde(range(min = -9_999, max = 9_999))]
    pub from: i64,
    #[garde(range(min = -9_999, max = 9_999))]
    pub to: i64,
    pub text: Words,
    /// Extra damage.
    #[garde(dive)]
    pub damage: Notation,
    /// In rounds.
    #[garde(range(min = 0, max = 9_999))]
    pub stun: i64,
    pub disarm: bool,
    /// A wound's cap, in percent.
    #[garde(range(min = 0, max = 100))]
    pub wound: i64,
    /// Until the wound heals. None means that it never does.
    #[garde(dive)]
    pub days: Notation,
    pub dies: bool,
    /// What someone at 0 HP is left with.
    #[garde(range(min = 0, max = 9_999))]
    pub hit_points: i64,
}

fn covers_its_dice(table: &Table, _: &()) -> garde::Result {
    // Dice that cannot be read are the fault of their own field.
    let Ok(Some(dice)) = table.dice.expression() else {
        return Ok(());
    };
    let totals = dice.totals().map_err(|_| Fault::TooIntricate)?;
    let rows_with = |total: i64| {
        table
            .rows
            .iter()
            .filter(|row| row.covers(total))
            .take(2)
            .count()
    };
    let counted: Vec<(i64, usize)> = totals
        .into_iter()
        .map(|total| (total, rows_with(total)))
        .collect();
    let Some(run) = counted
        .chunk_by(|one, next| one.1 == next.1)
        .find(|run| run[0].1 != 1)
    else {
        return Ok(());
    };
    let (from, to) = (run[0].0, run[run.len() - 1].0);
    Err(if run[0].1 == 0 {
        Fault::Gap { from, to }
    } else {
        Fault::Overlap { from, to }
    }
    .into())
}

impl Row {
    /// The row without its place and its text.
    fn effects(&self) -> Row {
        Row {
            from: 0,
            to: 0,
            text: Words::default(),
            ..self.clone()
        }
    }

    fn has_effects(&self) -> bool {
        self.effects() != Row::default()
    }

    pub fn covers(&self, total: i64) -> bool {
        (self.from..=self.to).contains(&total)
    }
}

impl Table {
    pub fn row(&self, total: i64) -> Option<&Row> {
        self.rows.iter().find(|row| row.covers(total))
    }

    /// Whether it is a table of injuries, such as a critical's.
    pub fn wounds(&self) -> bool {
        self.rows.iter().any(Row::has_effects)
    }

    pub fn mean_damage(&self) -> Result<Fraction, DiceError> {
        let mut mean = whole(0);
        let Some(dice) = self.dice.expression()? else {
            return Ok(mean);
        };
        let odds = dice.odds()?;
        for row in &self.rows {
            if let Some(damage) = row.damage.expression()? {
                let damage = damage.odds()?.map(&|damage| damage.max(0)).mean();
                mean += damage * odds.chance(&|total| row.covers(total));
            }
        }
        Ok(mean)
    }

    /// As `1-3 text` lines.
    pub fn lines(&self, language: Language) -> String {
        let line = |row: &Row| {
            let to = if row.to == row.from {
                String::new()
            } else {
                format!("-{}", row.to)
            };
            format!("{}{to} {}", row.from, row.text.get(language))
        };
        self.rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    /// The table with these lines as its rows. A row keeps the effects of the
    /// one whose text it has or quotes, or else of those whose totals it takes
    /// over. If these differ, it is refused.
    pub fn with_lines(&self, text: &str, language: Language) -> Result<Table, Invalid> {
        let mut rows: Vec<Row> = Vec::new();
        let lines = read_lines(text);
        let texts: BTreeSet<&str> = lines.iter().map(|(_, _, text)| text.as_str()).collect();
        let is_kept = |row: &Row| texts.contains(row.text.get(language));
        for &(from, to, ref text) in &lines {
            let same_text = self.rows.iter().find(|row| row.text.get(language) == text);
            let is_quoted = |row: &&Row| {
                row.has_effects()
                    && fold(text).contains(&fold(row.text.get(language)))
                    && !row.text.is_empty()
            };
            let overlapped = || {
                self.rows
                    .iter()
                    .filter(|row| row.from <= to && from <= row.to && !is_kept(row))
            };
            let quoted = || {
                self.rows
                    .iter()
                    .filter(is_quoted)
                    .max_by_key(|row| (row.from <= to && from <= row.to, row.text.english.len()))
            };
            let same_range = || overlapped().find(|row| (row.from, row.to) == (from, to));
            let old = match same_text.or_else(quoted).or_else(same_range) {
                Some(old) => Some(old),
                None if overlapped()
                    .all(|row| overlapped().all(|other| row.effects() == other.effects())) =>
                {
                    overlapped().next()
                }
                None => return Err(Fault::EffectsDiffer { from, to }.into()),
            };
            let text = same_text.map_or_else(|| text.as_str().into(), |row| row.text.clone());
            rows.push(Row {
                from,
                to,
                text,
                ..old.cloned().unwrap_or_default()
            });
        }
        let ends = |rows: &[Row]| {
            rows.iter()
                .map(|row| row.from)
                .min()
                .zip(rows.iter().map(|row| row.to).max())
        };
        let dice = match ends(&rows) {
            same if same == ends(&self.rows) => self.dice.0.clone(),
            None => String::new(),
            Some((11, 66)) => "d66".into(),
            Some((1, 66)) => "d{1..66}".into(),
            Some((low, high)) if low > 0 && high % low == 0 && low <= 4 => {
                format!("{low}{}", Faces::Range(1, high / low)).replace('%', "100")
            }
            Some((low, high)) => format!("d{{{low}..{high}}}"),
        };
        let table = Table {
            rows,
            dice: Notation(dice),
            ..self.clone()
        };
        json::check(&table)?;
        Ok(table)
    }
}

/// A line with no number continues the one above. If no line has a number, they are counted off.
fn read_lines(text: &str) -> Vec<(i64, i64, String)> {
    let lines = || {
        text.trim_start_matches('\u{feff}')
            .split(['\n', '\r'])
            .map(str::trim)
            .filter(|line| !line.is_empty())
    };
    if lines().all(|line| leading_number(line).is_none()) {
        return (1..)
            .zip(lines())
            .map(|(number, line)| (number, number, line.into()))
            .collect();
    }
    let mut rows: Vec<(i64, i64, String)> = Vec::new();
    for line in lines() {
        match (leading_number(line), rows.last_mut()) {
            (Some((from, rest)), _) => {
                let second = rest
                    .trim_start()
                    .strip_prefix(['-', '–', '—', '−'])
                    .and_then(|rest| leading_number(rest.trim_start()));
                let (to, rest) = second.filter(|(to, _)| *to >= from).unwrap_or((from, rest));
                rows.push((
                    from,
                    to,
                    rest.trim_start_matches([
                        ' ', '\t', '\u{a0}', '.', ':', ')', ',', ';', '|', '-', '–', '—',
                    ])
                    .into(),
                ));
            }
            (None, Some(above)) => above.2.extend([" ", line]),
            // A heading.
            (None, None) => {}
        }
    }
    rows
}

/// "00" is 100. The 2 of "2d6 orcs" is not a number by itself.
fn leading_number(text: &str) -> Option<(i64, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let digits = &text[..text.len() - rest.len()];
    let number = if digits == "00" {
        100
    } else {
        digits.parse::<i32>().ok()?.into()
    };
    (!rest.starts_with(|letter: char| letter.is_ascii_alphabetic())).then_some((number, rest))
}
