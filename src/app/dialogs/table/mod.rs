//! The dialogs of the party, fights and the clock.

mod clash;
mod clock;
mod conditions;
mod fight;
mod muster;
mod party;

use crate::app::prelude::*;
use crate::app::state::dialog::TableDialog;
use clash::{AttackRoll, ChooseTarget};
use clock::Propose;
use conditions::{AddCondition, Afflict};
use fight::{DamageFoe, EndFight, FoeDetails};
use muster::{AddMonsters, DungeonEncounter, TypeMonster};
use party::{HandOver, Member, ShareXp};

pub fn body(dialog: TableDialog) -> AnyView {
    match dialog {
        TableDialog::Member(id) => view! { <Member id /> }.into_any(),
        TableDialog::ShareXp => view! { <ShareXp /> }.into_any(),
        TableDialog::HandOver(loot) => view! { <HandOver loot /> }.into_any(),
        TableDialog::AddCondition(fighter) => view! { <AddCondition fighter /> }.into_any(),
        TableDialog::Afflict(target) => view! { <Afflict target /> }.into_any(),
        TableDialog::Propose(span) => view! { <Propose span /> }.into_any(),
        TableDialog::AddMonsters => view! { <AddMonsters /> }.into_any(),
        TableDialog::TypeMonster => view! { <TypeMonster /> }.into_any(),
        TableDialog::DungeonEncounter => view! { <DungeonEncounter /> }.into_any(),
        TableDialog::Foe(id) => view! { <FoeDetails id /> }.into_any(),
        TableDialog::DamageFoe(foe) => view! { <DamageFoe foe /> }.into_any(),
        TableDialog::ChooseTarget(attacker) => view! { <ChooseTarget attacker /> }.into_any(),
        TableDialog::Attack(clash) => view! { <AttackRoll clash /> }.into_any(),
        TableDialog::EndFight => view! { <EndFight /> }.into_any(),
    }
}
