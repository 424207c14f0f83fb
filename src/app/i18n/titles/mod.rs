//! What the things of a campaign are called on the screen.

mod character;
mod effects;
mod library;
mod table;

pub use character::*;
pub use effects::*;
pub use library::*;
pub use table::*;
