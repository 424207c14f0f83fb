//! A rollable table's page, and its editor.

use crate::app::device;
use crate::app::prelude::*;
use crate::app::widgets::prose::with_rolls;
use six_twenties::content::table::{Row, Table};

fn effects(row: &Row) -> Text {
    let when = |applies: bool, effect: Text| if applies { effect } else { "".into() };
    let wound = if row.days.0.is_empty() {
        t!("lasting wound, cap {0}%", row.wound)
    } else {
        t!("wound, cap {0}% for {1} days", row.wound, row.days.0)
    };
    let parts = [
        when(!row.damage.0.is_empty(), t!("+{0} damage", row.damage.0)),
        when(row.stun > 0, t!("stunned {0} {0:round|rounds}", row.stun)),
        when(row.disarm, t!("disarmed")),
        when(row.wound > 0, wound),
        when(row.hit_points > 0, t!("left at {0} HP", row.hit_points)),
        when(row.dies, t!("dies")),
    ];
    listed(&parts, " · ")
}

pub fn page(table: &Arc<Table>) -> Node {
    let line = |row: &Row| {
        let words = el("span")
            .class("caption")
            .kid(with_rolls(el("span"), &text(&row.text)))
            .kid(tag("small", effects(row)));
        el("li")
            .kid(span("tally range", range(row.from, row.to)))
            .kid(words)
    };
    stack()
        .kid(
            action(Icon::Dice, t!("Roll {0}", table.dice.0))
                .primary()
                .does(Command::Consult {
                    table: table.clone(),
                }),
        )
        .kid(list().kids(table.rows.iter().map(line)))
}

pub fn editor(form: &Form<Table>) -> Node {
    let whole = form.clone();
    let lines = Form::new(
        form.value.lines(device::language()),
        move |typed: String| match whole.value.with_lines(&typed, device::language()) {
            Ok(table) => whole.set(table),
            Err(refusal) => store::refuse(&refusal),
        },
    );
    let row = |row: Form<Row>| {
        let entries = fields()
            .kid(amount(t!("Extra damage"), part!(row.damage)))
            .kid(number(t!("Rounds stunned"), part!(row.stun), AMOUNT))
            .kid(number(t!("Wound cap (%)"), part!(row.wound), 0..=99))
            .kid(amount(t!("Days to heal"), part!(row.days)))
            .kid(number(t!("HP left, from 0"), part!(row.hit_points), AMOUNT))
            .kid(toggle(t!("Disarms"), part!(row.disarm)))
            .kid(toggle(t!("Kills"), part!(row.dies)));
        fold(listed(
            &[range(row.value.from, row.value.to), effects(&row.value)],
            ": ",
        ))
        .kid(entries)
    };
    let typing = stack()
        .kid(
            fields()
                .kid(words(t!("Name"), part!(form.name)).wide())
                .kid(amount(t!("Dice"), part!(form.dice))),
        )
        .kid(paragraphs(t!("Rows"), lines).class("tall"))
        .kid(hint(t!(
            "Type or paste a line for each row, as in “1-3 Goblins”. The dice follow the rows."
        )));
    columns()
        .kid(typing)
        .kid(card(t!("Effects in a fight")).kids(part!(form.rows).each().into_iter().map(row)))
}
