//! What the things of a campaign are called on the screen.

mod character;
mod library;
mod table;

pub use character::*;
pub use library::*;
pub use table::*;
