//! What each house rule does to one character, against the book. Every figure is
//! exact.

pub mod attacks;
pub mod criticals;
pub mod drain;
pub mod skills;
pub mod spell_points;
pub mod training;
