//! Rollable tables, whose rows can carry effects.

use crate::dice::{Expression, Notation};
use crate::fraction::Fraction;
use crate::refusal::{Checked, PERCENT, Refusal};
use crate::words::{Language, Words};

const TOTALS: std::ops::RangeInclusive<i64> = -9_999..=9_999;

record! {
    pub struct Table {
        pub id: String,
        pub name: Words,
        pub dice: Notation,
        /// Every total that the dice can give is in exactly one row.
        pub rows: Vec<Row>,
    } where check_rows
}

record! {
    pub struct Row {
        pub from: i64 => TOTALS,
        pub to: i64 => TOTALS,
        pub text: Words,
        /// Extra damage.
        pub damage: Notation,
        /// In rounds.
        pub stun: i64,
        pub disarm: bool,
        /// A wound's cap, in percent.
        pub wound: i64 => PERCENT,
        /// Until the wound heals. None means that it never does.
        pub days: Notation,
        pub dies: bool,
        /// What someone at 0 HP is left with.
        pub hit_points: i64,
    }
}

impl Table {
    pub fn roll(&self) -> Result<Expression, Refusal> {
        self.dice.expression()?.ok_or_else(|| refusal!(EmptyTable, self.name))
    }

    pub fn row(&self, total: i64) -> Result<&Row, Refusal> {
        self.rows.iter().find(|row| (row.from..=row.to).contains(&total)).ok_or_else(|| refusal!(Gap, total, total))
    }

    pub fn mean_damage(&self) -> Result<Fraction, Refusal> {
        let (odds, mut mean) = (self.roll()?.odds()?, Fraction::from(0));
        for row in &self.rows {
            if let Some(damage) = row.damage.expression()? {
                let chance = odds.chance(&|total| (row.from..=row.to).contains(&total));
                mean = mean.plus(&damage.odds()?.map(&|damage| damage.max(0)).mean().times(&chance));
            }
        }
        Ok(mean)
    }

    fn check_rows(&self) -> Checked {
        let Some(dice) = self.dice.expression()? else { return Ok(()) };
        let totals = dice.totals()?;
        let rows_with = |total: &i64| self.rows.iter().filter(|row| (row.from..=row.to).contains(total)).count().min(2);
        match totals.chunk_by(|one, next| rows_with(one) == rows_with(next)).find(|run| rows_with(&run[0]) != 1) {
            Some(run) if rows_with(&run[0]) == 0 => Err(refusal!(Gap, run[0], run[run.len() - 1])),
            Some(run) => Err(refusal!(Overlap, run[0], run[run.len() - 1])),
            None => Ok(()),
        }
    }

    /// As `1-3 text` lines.
    pub fn lines(&self, language: Language) -> String {
        let line = |row: &Row| {
            let to = if row.to == row.from { String::new() } else { format!("-{}", row.to) };
            format!("{}{to} {}", row.from, row.text.get(language))
        };
        self.rows.iter().map(line).collect::<Vec<_>>().join("\n")
    }

    /// The table with these lines as its rows. A row keeps its effects if its text or its range is unchanged.
    pub fn with_lines(&self, text: &str, language: Language) -> Result<Table, Refusal> {
        let mut rows: Vec<Row> = Vec::new();
        for (from, to, text) in read_lines(text) {
            let same_text = self.rows.iter().find(|row| row.text.get(language) == text);
            let old = same_text.or_else(|| self.rows.iter().find(|row| (row.from, row.to) == (from, to)));
            let text = same_text.map_or_else(|| text.as_str().into(), |row| row.text.clone());
            rows.push(Row { from, to, text, ..old.cloned().unwrap_or_default() });
        }
        let ends = |rows: &[Row]| rows.iter().map(|row| row.from).min().zip(rows.iter().map(|row| row.to).max());
        let dice = match ends(&rows) {
            same if same == ends(&self.rows) => self.dice.0.clone(),
            None => String::new(),
            Some((11, 66)) => "d66".into(),
            Some((1, 66)) => "d{1..66}".into(),
            Some((low, high)) if low > 0 && high % low == 0 && low <= 4 => format!("{low}d{}", high / low),
            Some((low, high)) => format!("d{{{low}..{high}}}"),
        };
        let table = Table { rows, dice: Notation(dice), ..self.clone() };
        crate::stored::Stored::check(&table)?;
        Ok(table)
    }
}

/// A line with no number continues the one above. If no line has a number, they are counted off.
fn read_lines(text: &str) -> Vec<(i64, i64, String)> {
    let lines =
        || text.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    if lines().all(|line| leading_number(line).is_none()) {
        return (1..).zip(lines()).map(|(number, line)| (number, number, line.into())).collect();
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
                    rest.trim_start_matches([' ', '\t', '\u{a0}', '.', ':', ')', ',', ';', '|', '-', '–', '—']).into(),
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
    let number = if digits == "00" { 100 } else { digits.parse::<i32>().ok()?.into() };
    (!rest.starts_with(|letter: char| letter.is_ascii_alphabetic())).then_some((number, rest))
}
