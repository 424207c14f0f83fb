//! Rolling on tables.

use crate::campaign::log::event::{Event, Purpose};
use crate::campaign::refusal::Refusal;
use crate::content::table::{Row, Table};
use crate::engine::context::{Context, Outcome};

pub fn consult(table: &Table, purpose: Purpose, cx: &mut Context) -> Outcome<Row> {
    let total = cx.roll_any(purpose, &table.dice)?;
    let row = total
        .and_then(|total| table.row(total))
        .ok_or_else(|| Refusal::EmptyTable {
            name: table.name.clone(),
        })?;
    cx.tell(Event::Consulted {
        table: table.name.clone(),
        result: row.text.clone(),
    });
    Ok(row.clone())
}
