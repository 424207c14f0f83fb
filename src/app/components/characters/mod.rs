//! Making characters, and the bin.

mod bin;
mod making;
mod newcomer;

pub use bin::Bin;
pub use making::{ClassSelect, LegendButton, RollCharacterButton, TypeInButton};
pub use newcomer::{provide_newcomers, use_newcomers};
