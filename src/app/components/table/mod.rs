//! Attendance, conditions, encounters, treasure, the clock and the log.

mod attendance;
mod conditions;
mod dungeon;
mod encounters;
mod eye;
mod hoard;
mod log;
mod loot;
mod page;
mod time;
mod troop;

pub use attendance::*;
pub use conditions::*;
pub use dungeon::*;
pub use encounters::*;
pub use eye::*;
pub use hoard::*;
pub use log::*;
pub use page::*;
pub use time::*;
pub use troop::*;
