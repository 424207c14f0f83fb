//! Every rollable table.

use crate::app::components::table::TablePage;
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use six_twenties::content::library::Found;
use six_twenties::content::pack::Entry;
use six_twenties::content::table::Table;

#[component]
pub fn TablesScreen() -> impl IntoView {
    let (game, router, dialogs) = (use_game(), use_router(), use_dialogs());
    let table_of = |found: Found| match found.entry {
        Entry::Table(table) => Some(table),
        _ => None,
    };
    let tables = move || Vec::from_iter(game.library().offered().into_iter().filter_map(table_of));
    view! {
        <TablePage title=t!(common.tables)>
            <div class="buttons">
                <Button icon=Icon::Add on:click=move |_| router.go(Route::Paste.link().with("as", &"table"))>
                    {t!(rules.add_a_table)}
                </Button>
                <Button icon=Icon::Dice on:click=move |_| dialogs.open(TableDialog::DungeonEncounter)>
                    {t!(common.dungeon_encounter)}
                </Button>
            </div>
            <p class="hint">
                {t!(rules.critical_tables_death_table)}
            </p>
            <WithPacks>
                <ul class="list results">
                    <Each each=tables key=|table| table.id.clone() let:table>
                        <TableRow table />
                    </Each>
                </ul>
            </WithPacks>
        </TablePage>
    }
}

#[component]
fn TableRow(table: Signal<Arc<Table>>) -> impl IntoView {
    let game = use_game();
    let href = Route::Entry(table.read_untracked().id.clone()).href();
    let name = move || entry_name(&Entry::Table(table.get()));
    view! {
        <li>
            <a class="whole" href=href>
                <Caption title=name detail=move || text(&table.read().dice.0) />
                <Glyph icon=Icon::Forward />
            </a>
            <IconButton
                icon=Icon::Dice
                word=t!(common.roll_verb)
                label=move || t!(rules.roll_on_name, name = name())
                class:boxed=true
                on:click=move |_| game.dispatch(Command::Consult { table: table.get() })
            />
        </li>
    }
}
