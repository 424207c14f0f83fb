//! The dialogs of the list of characters.

#[derive(Clone)]
pub enum CharactersDialog {}
