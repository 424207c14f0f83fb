//! Making characters, and the bin.

mod bin;
mod making;
mod newcomer;

pub use bin::Bin;
pub use making::{
    LegendButton, RollCharacterButton, WithGame, class_ids, class_names, game_choice, use_welcome,
};
pub use newcomer::{provide_newcomers, use_newcomers};
