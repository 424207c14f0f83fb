//! The dialogs of backups, imports and sharing.

use six_twenties::formats::export::Export;

#[derive(Clone)]
pub enum DataDialog {
    Share(Export),
    /// The ways to take something in.
    Import,
    /// What has been read, before it is accepted.
    Preview(Export),
    MakeRoom,
    DiscardDamaged,
    /// Warns that updating loses what is not being saved.
    UpdateUnsaved,
    /// How to keep Safari from deleting the save.
    HowToInstall,
}
