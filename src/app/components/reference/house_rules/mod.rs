//! One list of the house rules, drawn as fields or as a handout.

mod fields;
mod handout;
mod model;
mod sections;
mod setting;
mod wilderness;

pub use fields::{HouseRuleFields, PageSettings};
pub use handout::Handout;
pub use model::{pack_switch, rules_model};
