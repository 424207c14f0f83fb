//! The dialogs of the library.

#[derive(Clone)]
pub enum LibraryDialog {
    /// Asks what kind of entry to make.
    AddYourOwn,
    /// Holds the id of a homebrew pack.
    RenamePack(String),
}
