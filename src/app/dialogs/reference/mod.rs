//! The dialogs of dice, rules and settings.

mod licences;
mod save_roll;

use crate::app::prelude::*;
use crate::app::state::dialog::ReferenceDialog;
use licences::{ContentPacks, Licences, PackLicence};
use save_roll::SaveRoll;

pub fn body(dialog: ReferenceDialog) -> AnyView {
    match dialog {
        ReferenceDialog::SaveRoll(notation) => view! { <SaveRoll notation /> }.into_any(),
        ReferenceDialog::ContentPacks => view! { <ContentPacks /> }.into_any(),
        ReferenceDialog::Licence(pack) => view! { <PackLicence pack /> }.into_any(),
        ReferenceDialog::Licences => view! { <Licences /> }.into_any(),
    }
}
