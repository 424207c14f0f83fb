//! Tables by level or by score, made to fit a phone.

use crate::app::prelude::*;

/// As many columns with long headings as fit beside the rows' own.
const ABREAST: usize = 3;

/// Its heading, and a cell for each row.
pub(super) type Column = (String, Vec<String>);

/// Rows that say the same as the one above are merged, under a heading such as "4–6".
pub(super) fn merged(headings: &[String], rows: &[Vec<String>]) -> Vec<Vec<String>> {
    let rows = Vec::from_iter(headings.iter().zip(rows));
    let row = |run: &[(&String, &Vec<String>)]| {
        let heading = match run {
            [(first, _), .., (last, _)] => join!("{0}–{1}", first, last),
            _ => run[0].0.clone(),
        };
        [vec![heading], run[0].1.clone()].concat()
    };
    rows.chunk_by(|one, next| one.1 == next.1)
        .map(row)
        .collect()
}

/// The columns, a few to a table.
pub(super) fn narrow_tables(corner: &str, headings: &[String], columns: &[Column]) -> AnyView {
    let table = |columns: &[Column]| {
        let names = columns.iter().map(|(name, _)| name.clone());
        let head = Vec::from_iter([corner.to_string()].into_iter().chain(names));
        let row =
            |place: usize| Vec::from_iter(columns.iter().map(|(_, cells)| cells[place].clone()));
        let rows = merged(headings, &Vec::from_iter((0..headings.len()).map(row)));
        view! { <Grid head rows class:dense=true /> }
    };
    columns.chunks(ABREAST).map(table).collect_view().into_any()
}
