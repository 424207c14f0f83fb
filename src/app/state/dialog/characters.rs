//! The dialogs of the list of characters.

#[derive(Clone)]
pub enum CharactersDialog {
    /// The other ways to make a character.
    MoreWays,
}
