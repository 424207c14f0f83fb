//! The fields of a character's sheet.
