//! The dialogs of the party, the clock and what the referee prepares.

mod affliction;
mod calendar;
mod clock;
mod encounter;
mod kindle;
mod muster;
mod note;
mod party;

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use affliction::Afflict;
use calendar::{EditCalendar, Schedule};
use clock::Propose;
use encounter::Prepare;
use kindle::Kindle;
use muster::{AddMonsters, DungeonEncounter, TypeMonster};
use note::NoteSheet;
use party::{HandOver, Member, ShareXp};

pub fn body(dialog: TableDialog) -> AnyView {
    match dialog {
        TableDialog::Member(id) => view! { <Member id /> }.into_any(),
        TableDialog::ShareXp => view! { <ShareXp /> }.into_any(),
        TableDialog::HandOver(loot) => view! { <HandOver loot /> }.into_any(),
        TableDialog::Afflict(target) => view! { <Afflict target /> }.into_any(),
        TableDialog::Propose(span) => view! { <Propose span /> }.into_any(),
        TableDialog::AddMonsters => view! { <AddMonsters /> }.into_any(),
        TableDialog::TypeMonster => view! { <TypeMonster /> }.into_any(),
        TableDialog::DungeonEncounter => view! { <DungeonEncounter /> }.into_any(),
        TableDialog::Prepare(id) => view! { <Prepare id /> }.into_any(),
        TableDialog::Kindle => view! { <Kindle /> }.into_any(),
        TableDialog::Schedule(id) => view! { <Schedule id /> }.into_any(),
        TableDialog::Calendar => view! { <EditCalendar /> }.into_any(),
        TableDialog::Note(id) => view! { <NoteSheet id /> }.into_any(),
    }
}
