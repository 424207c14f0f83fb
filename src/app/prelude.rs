//! What nearly every dialog and screen needs.

pub use super::components::basic::*;
pub use super::state::prelude::*;
