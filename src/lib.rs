//! The rules core of Six Twenties. It knows no browser, wall clock, entropy or
//! display text.
//!
//! Each module imports only from those before it: [`units`], [`dice`],
//! [`rules`], [`content`], [`campaign`], [`engine`], [`analysis`], [`formats`].

pub mod analysis;
pub mod campaign;
pub mod content;
pub mod dice;
pub mod engine;
pub mod formats;
pub mod rules;
pub mod units;
