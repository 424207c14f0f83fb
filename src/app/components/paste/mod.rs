//! Previews of pasted text: one for each kind that is not an export of ours.

mod foundry;
mod stat_blocks;
mod table;

pub use foundry::FoundryPreview;
pub use stat_blocks::{Destination, PastedMonsters, StatBlocksPreview};
pub use table::TablePreview;
