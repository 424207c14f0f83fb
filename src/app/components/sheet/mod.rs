//! The fields of a character's sheet.

mod courses;
mod fields;

pub use courses::Courses;
pub use fields::{
    CoinsField, FullHitPointsField, NameField, OverloadWarning, ScoreField, ScoreFields,
    class_model, class_model_at,
};
