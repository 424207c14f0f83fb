//! The dialogs of the map and lairs.

mod hex;
mod lair_part;
mod new_lair;
mod tame;

use crate::app::components::wilds::NewMapForm;
use crate::app::prelude::*;
use crate::app::state::dialog::WildsDialog;
use hex::HexDetails;
use lair_part::EditLair;
use new_lair::{AddLair, Stumble};
use tame::Tame;

pub fn body(dialog: WildsDialog) -> AnyView {
    match dialog {
        WildsDialog::Hex(number) => view! { <HexDetails number /> }.into_any(),
        WildsDialog::NewMap => view! { <ReplaceMap /> }.into_any(),
        WildsDialog::AddLair(hex) => view! { <AddLair hex /> }.into_any(),
        WildsDialog::Stumble(group) => view! { <Stumble group /> }.into_any(),
        WildsDialog::EditLair(id, part) => view! { <EditLair id part /> }.into_any(),
        WildsDialog::Tame(taming, figures) => view! { <Tame taming figures /> }.into_any(),
    }
}

#[component]
fn ReplaceMap() -> impl IntoView {
    let warning = t!(wilds.map_lairs_go_bin);
    view! {
        <Leaf title=t!(wilds.a_new_map)>
            <Notice message=warning />
            <NewMapForm />
        </Leaf>
    }
}
