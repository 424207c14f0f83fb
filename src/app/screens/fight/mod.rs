//! A fight, from its start to its end.

mod round;
mod sides;

use crate::app::components::table::TablePage;
use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use round::Round;
use sides::Sides;

#[component]
pub fn FightScreen() -> impl IntoView {
    let (game, dialogs) = (use_game(), use_dialogs());
    let fight = move || game.with(|campaign| campaign.fight.clone());
    view! {
        <TablePage title=t!("Fight")>
            <Given value=fight fallback=|| view! { <StartCard /> } let:fight>
                <Round fight />
                <Sides fight />
                <div class="stack">
                    <MonsterButtons />
                    <Button icon=Icon::Done on:click=move |_| dialogs.open(TableDialog::EndFight)>
                        {t!("End the fight")}
                    </Button>
                </div>
            </Given>
        </TablePage>
    }
}

#[component]
fn StartCard() -> impl IntoView {
    view! {
        <Card title=t!("Start a fight")>
            <p class="hint">{t!("Add the monsters, and the party joins by itself.")}</p>
            <MonsterButtons primary=true />
        </Card>
    }
}

/// The ways to bring monsters in.
#[component]
fn MonsterButtons(#[prop(optional)] primary: bool) -> impl IntoView {
    let dialogs = use_dialogs();
    view! {
        <div class="buttons">
            <Button icon=Icon::Library primary on:click=move |_| dialogs.open(TableDialog::AddMonsters)>
                {t!("Add monsters")}
            </Button>
            <Button icon=Icon::Edit on:click=move |_| dialogs.open(TableDialog::TypeMonster)>
                {t!("Type one in")}
            </Button>
            <Button icon=Icon::Dice on:click=move |_| dialogs.open(TableDialog::DungeonEncounter)>
                {t!("Dungeon encounter")}
            </Button>
        </div>
    }
}
