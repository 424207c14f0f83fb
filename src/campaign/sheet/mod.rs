//! What follows from a character's figures, a file for each part of the sheet.

mod abilities;
mod advancing;
mod armour;
mod attacks;
pub mod casting;
mod doubts;
mod equipment;
mod health;
mod moving;
mod origins;
mod readiness;
mod skills;
pub mod slots;
mod stats;
