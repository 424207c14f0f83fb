//! Finding, reading and editing the entries of the library.

mod activation;
mod class;
mod class_editor;
mod defences;
mod homebrew;
mod item;
mod monster;
mod monster_editor;
mod picker;
mod prose;
mod recipients;
mod scores;
mod spell;

pub use class::*;
pub use class_editor::*;
pub use homebrew::*;
pub use item::*;
pub use monster::*;
pub use monster_editor::*;
pub use picker::*;
pub use prose::*;
pub use recipients::*;
pub use spell::*;
