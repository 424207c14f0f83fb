//! The rules core of Six Twenties. It knows no browser, wall clock, entropy or display text.

#[macro_use]
pub mod term;
#[macro_use]
pub mod refusal;

pub mod calculators;
pub mod campaign;
pub mod content;
pub mod dice;
pub mod fraction;
pub mod rules;
pub mod save;
pub mod value;
pub mod words;
