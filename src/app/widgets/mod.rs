//! Components that several screens share.

pub mod buttons;
pub mod chart;
pub mod events;
pub mod fields;
pub mod figures;
pub mod keypad;
pub mod layout;
pub mod picker;
pub mod prose;
pub mod strip;
pub mod toast;
