//! The pieces that components are made of.

#[macro_use]
pub mod signal;
#[macro_use]
pub mod form;
pub mod icon;
pub mod node;
mod render;
