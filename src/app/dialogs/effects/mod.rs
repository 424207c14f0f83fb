//! The dialogs of effects and conditions.

mod choose;
mod conditions;
mod improvise;
mod resolve;
mod scroll;
mod targets;
mod wording;

use crate::app::prelude::*;
use crate::app::state::dialog::EffectDialog;
use choose::Choose;
use conditions::{AddCondition, OneCondition};
use improvise::Improvise;
use resolve::Use;

pub fn body(dialog: EffectDialog) -> AnyView {
    match dialog {
        EffectDialog::Choose(fighter) => view! { <Choose fighter /> }.into_any(),
        EffectDialog::Use { origin, choice } => view! { <Use origin choice /> }.into_any(),
        EffectDialog::Improvise { targets } => view! { <Improvise targets /> }.into_any(),
        EffectDialog::AddCondition(fighter) => view! { <AddCondition fighter /> }.into_any(),
        EffectDialog::Condition(fighter, id) => view! { <OneCondition fighter id /> }.into_any(),
    }
}
