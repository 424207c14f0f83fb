//! Rollable tables, whose rows can carry effects.

use crate::dice::{DiceError, Notation};
use crate::units::fold;
use crate::units::json::is_default;
use crate::units::{Fault, Fraction, Language, Words, whole};
use garde::Validate;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

// The attributes below repeat these, since the schema takes its limits from them.
pub const MOST_ROWS: usize = 10_000;
pub const MOST_TOTAL: i64 = 10_000;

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
    #[garde(range(min = -10_000, max = 10_000))]
    pub from: i64,
    #[garde(range(min = -10_000, max = 10_000))]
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
    let sorted = |end: fn(&Row) -> i64| {
        let rows = table.rows.iter().filter(|row| row.from <= row.to);
        let mut ends = Vec::from_iter(rows.map(end));
        ends.sort_unstable();
        ends
    };
    let (starts, ends) = (sorted(|row| row.from), sorted(|row| row.to));
    let rows_with = |total: i64| {
        let begun = starts.partition_point(|from| *from <= total);
        (begun - ends.partition_point(|to| *to < total)).min(2)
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

    /// The places of the rows that cover a total, or that have some words.
    pub fn search(&self, query: &str, language: Language) -> Vec<usize> {
        let (total, words) = (query.trim().parse().ok(), fold(query));
        let is_found = |row: &Row| match total {
            Some(total) => row.covers(total),
            None => words.is_empty() || fold(row.text.get(language)).contains(&words),
        };
        let places = 0..self.rows.len();
        places
            .filter(|place| is_found(&self.rows[*place]))
            .collect()
    }

    /// The lowest and the highest total that the rows cover.
    pub fn ends(&self) -> Option<(i64, i64)> {
        let low = self.rows.iter().map(|row| row.from).min();
        low.zip(self.rows.iter().map(|row| row.to).max())
    }

    /// New rows for this table. Each keeps the effects of the one whose text it
    /// has or quotes, or else of those whose totals it takes over. If these
    /// differ, it is refused.
    pub fn carry_over(&self, rows: Vec<Row>, language: Language) -> Result<Vec<Row>, Fault> {
        let text_of = |row: &Row| row.text.get(language).to_string();
        let by_text = BTreeMap::from_iter(self.rows.iter().rev().map(|row| (text_of(row), row)));
        let texts = BTreeSet::from_iter(rows.iter().map(text_of));
        let is_gone = |row: &&Row| !texts.contains(row.text.get(language));
        let wounding = Vec::from_iter(self.rows.iter().filter(|row| row.has_effects()));
        let carry = |new: Row| {
            let (from, to, text) = (new.from, new.to, new.text.get(language));
            if let Some(&same) = by_text.get(text) {
                return Ok(Row {
                    from,
                    to,
                    ..same.clone()
                });
            } else if wounding.is_empty() {
                return Ok(new);
            }
            let overlaps = |row: &&Row| row.from <= to && from <= row.to;
            let is_quoted = |row: &&Row| {
                !row.text.is_empty() && fold(text).contains(&fold(row.text.get(language)))
            };
            let all_quoted = Vec::from_iter(wounding.iter().copied().filter(is_quoted));
            let quoted = all_quoted
                .iter()
                .copied()
                .max_by_key(|row| (overlaps(row), row.text.english.len()));
            // Two texts side by side, unlike one that merely contains the other.
            let is_a_rival = |best: &Row, other: &Row| {
                other.effects() != best.effects()
                    && !fold(best.text.get(language)).contains(&fold(other.text.get(language)))
            };
            let mut joined = all_quoted.iter().copied().filter(overlaps).filter(is_gone);
            if quoted.is_some_and(|best| joined.any(|other| is_a_rival(best, other))) {
                return Err(Fault::EffectsDiffer { from, to });
            }
            let taken = Vec::from_iter(self.rows.iter().filter(overlaps).filter(is_gone));
            let same_range = taken.iter().find(|row| (row.from, row.to) == (from, to));
            let old = match quoted.or(same_range.copied()) {
                Some(old) => Some(old),
                None if taken.iter().all(|row| row.effects() == taken[0].effects()) => {
                    taken.first().copied()
                }
                None => return Err(Fault::EffectsDiffer { from, to }),
            };
            Ok(Row {
                from,
                to,
                text: new.text,
                ..old.cloned().unwrap_or_default()
            })
        };
        rows.into_iter().map(carry).collect()
    }
}
