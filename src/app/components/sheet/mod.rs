//! The fields of a character's sheet.

mod courses;
mod fields;

pub use courses::Courses;
pub use fields::{CoinsField, FullHitPointsField, NameField, ScoreFields, class_model};
