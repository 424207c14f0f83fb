//! The saved state, and questions about it. Only the engine changes it.

pub mod bin;
pub mod character;
pub mod combat;
pub mod companion;
pub mod fight;
pub mod gear;
pub mod hoard;
pub mod life;
pub mod log;
pub mod practice;
pub mod refusal;
pub mod save;
pub mod saved_roll;
pub mod sheet;
pub mod spellbook;
pub mod stat;
pub mod state;
pub mod wilds;
