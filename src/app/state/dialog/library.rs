//! The dialogs of the library.

#[derive(Clone)]
pub enum LibraryDialog {}
