//! A rollable table's page, and its editor.

use crate::app::components::library::{TableNotes, TableRows, WithRolls};
use crate::app::i18n::language;
use crate::app::prelude::*;
use six_twenties::content::table::{Row, Table};
use six_twenties::formats::table::rewrite;

#[component]
pub fn TablePage(table: Signal<Arc<Table>>) -> impl IntoView {
    let game = use_game();
    let roll = move |_| game.dispatch(Command::Consult { table: table.get() });
    let row = |_, row: Memo<Row>| {
        view! {
            <li>
                <span class="tally range">{move || totals(&row.get())}</span>
                <span class="caption">
                    <span><WithRolls content=move || text(&row.get().text) /></span>
                    <small>{move || effects(&row.get())}</small>
                </span>
            </li>
        }
    };
    view! {
        <div class="stack">
            <Button icon=Icon::Dice primary=true on:click=roll>
                {move || t!(library.roll_dice, dice = table.get().dice.0)}
            </Button>
            <TableRows table children=row />
        </div>
    }
}

#[component]
pub fn TableEditor(value: Model<Table>) -> impl IntoView {
    let (toasts, notes) = (use_toasts(), RwSignal::new(Vec::new()));
    let write = move |typed: String| match rewrite(&value.get(), &typed, language()) {
        Ok(reading) => {
            notes.set(reading.notes);
            value.set(reading.table)
        }
        Err(error) => {
            toasts.refuse(&error);
            false
        }
    };
    // The table can be long, so it is copied once, and a row's fields read that row alone.
    let table: Signal<Arc<Table>> = Memo::new(move |_| Arc::new(value.get())).into();
    let lines = Model::refusable(move || table.get().lines(language()), write);
    let rows = part!(value.rows);
    let row = move |place: usize, row: Memo<Row>| {
        let stored = rows.at(place);
        let value = Model::refusable(move || row.get(), move |new| stored.set(new));
        view! { <RowEffects value /> }
    };
    view! {
        <div class="columns">
            <div class="stack">
                <div class="fields">
                    <WordsField label=t!(common.name) value=part!(value.name) class:wide=true />
                    <DiceField label=t!(common.dice) value=part!(value.dice) />
                </div>
                <TextArea label=t!(common.rows) value=lines class:tall=true />
                <TableNotes notes />
                <p class="hint">
                    {t!(library.type_paste_line)}
                </p>
            </div>
            <Card title=t!(library.effects_in_fight)>
                <p class="hint">
                    {t!(library.merge_rows_whose_effects)}
                </p>
                <TableRows table children=row are_items=false />
            </Card>
        </div>
    }
}

#[component]
fn RowEffects(value: Model<Row>) -> impl IntoView {
    let title = move || {
        let row = value.get();
        listed(&[totals(&row), effects(&row)], ": ")
    };
    view! {
        <details class="fold table-row">
            <summary>
                {title}
                <small>{move || text(&value.get().text)}</small>
            </summary>
            <div class="fields">
                <DiceField label=t!(common.extra_damage) value=part!(value.damage) />
                <NumberField label=t!(library.rounds_stunned) value=part!(value.stun) range=AMOUNT />
                <NumberField label=t!(common.wound_cap_percent) value=part!(value.wound) range=0..=99 units=PER_CENT />
                <DiceField label=t!(common.days_to_heal) value=part!(value.days) />
                <NumberField label=t!(library.hp_left_from_0) value=part!(value.hit_points) range=AMOUNT units=HIT_POINTS />
                <Toggle label=t!(library.disarms) value=part!(value.disarm) />
                <Toggle label=t!(common.kills) value=part!(value.dies) />
            </div>
        </details>
    }
}

fn totals(row: &Row) -> String {
    range(row.from, row.to)
}

fn effects(row: &Row) -> String {
    let wound = if row.days.0.is_empty() {
        t!(library.lasting_wound_cap_percent, wound = row.wound)
    } else {
        t!(
            library.wound_cap_percent_days,
            wound = row.wound,
            days = row.days.0
        )
    };
    let parts = [
        only_if(
            !row.damage.0.is_empty(),
            t!(library.damage, damage = row.damage.0),
        ),
        only_if(
            row.stun > 0,
            t!(library.stunned_stun_rounds[stun], stun = row.stun),
        ),
        only_if(row.disarm, t!(library.disarmed)),
        only_if(row.wound > 0, wound),
        only_if(
            row.hit_points > 0,
            t!(library.left_hit_points_hp, hit_points = row.hit_points),
        ),
        only_if(row.dies, t!(library.dies)),
    ];
    listed(&parts, " · ")
}
