//! What each [`Dialog`](super::state::dialog::Dialog) shows. None imports a screen.

pub mod characters;
pub mod data;
pub mod effects;
pub mod fight;
pub mod general;
pub mod library;
pub mod play;
pub mod reference;
pub mod request;
pub mod sheet;
pub mod table;
pub mod wilds;
