//! The rules in plain sentences, each with its origin.

mod book;
mod contents;
mod impact;
mod section;
mod tables;

pub use contents::RulesScreen;
pub use section::SectionScreen;
