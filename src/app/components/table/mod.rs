//! Conditions, treasure, the clock and the log.

mod conditions;
mod hoard;
mod log;
mod page;
mod time;

pub use conditions::*;
pub use hoard::*;
pub use log::*;
pub use page::*;
pub use time::*;
