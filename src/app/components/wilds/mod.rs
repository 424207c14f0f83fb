//! Maps, lairs and taming.

mod lairs;
mod new_map;
mod summary;
mod taming;

pub use lairs::{LairList, open_newest_lair};
pub use new_map::{MapSizeFields, NewMapForm};
pub use summary::hex_summary;
pub use taming::{TameButton, TamingFigures, taming_title};
