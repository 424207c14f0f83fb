//! One character on two phones: the copies that a device has exchanged, and the
//! three-way merge of an arrival against the one that both sides share.

mod arrival;
mod copies;
mod entries;
mod findings;
mod lists;
mod merger;
mod sheet;

pub use arrival::{Merge, Standing, evening_command};
pub use copies::Copies;
pub use findings::{Change, Conflict, Figure, Pick, Topic};
