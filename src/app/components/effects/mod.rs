//! Effects and conditions, as they are shown and edited.

mod conditions;
mod using;

pub use conditions::*;
pub use using::*;

mod choices;
mod editor;
mod list;
mod rarities;

pub use choices::*;
pub use editor::*;
pub use list::*;
