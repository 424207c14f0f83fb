//! The rules core of Six Twenties. It knows no browser, wall clock, entropy or display text.

#[macro_use]
pub mod term;
#[macro_use]
pub mod refusal;
#[macro_use]
pub mod stored;

pub mod calculators;
pub mod campaign;
pub mod content;
pub mod dice;
pub mod fraction;
pub mod rules;
pub mod save;
#[cfg(not(target_arch = "wasm32"))]
pub mod schema;
pub mod value;
pub mod words;
