//! The dialogs of backups, imports and sharing.

mod import;
mod room;
mod share;
mod warnings;

use crate::app::prelude::*;
use crate::app::state::dialog::DataDialog;
use import::{Import, Preview};
use room::MakeRoom;
use share::Share;
use warnings::{DiscardDamaged, HowToInstall, UpdateUnsaved};

pub fn body(dialog: DataDialog) -> AnyView {
    match dialog {
        DataDialog::Share(export) => view! { <Share export /> }.into_any(),
        DataDialog::Import => view! { <Import /> }.into_any(),
        DataDialog::Preview(export) => view! { <Preview export /> }.into_any(),
        DataDialog::MakeRoom => view! { <MakeRoom /> }.into_any(),
        DataDialog::DiscardDamaged => view! { <DiscardDamaged /> }.into_any(),
        DataDialog::UpdateUnsaved => view! { <UpdateUnsaved /> }.into_any(),
        DataDialog::HowToInstall => view! { <HowToInstall /> }.into_any(),
    }
}
