//! The name and the summary of a character.
