//! `#/danger`: the real party against real monsters, fought many times over
//! through the engine.

mod battle;
mod even;
mod matchup;
mod ranking;
mod tactics;
mod trial;

pub use even::{Even, EvenSearch};
pub use matchup::{MOST_CHARACTERS, Matchup, Opposition};
pub use ranking::{Ranked, Ranking, Standings};
pub use tactics::{AREA, LeftOut, Omission};
pub use trial::{Danger, Risk, Trial};
