//! What follows from a character's figures, a file for each part of the sheet.

pub mod casting;
mod equipment;
mod health;
mod moving;
mod skills;
mod stats;
