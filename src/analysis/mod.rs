//! The calculators: from the inputs in a link to exact figures.
//!
//! ```
//! use six_twenties::analysis::{link::Link, spell_points};
//! use six_twenties::units::whole;
//!
//! let figures = spell_points::work_out(&Link::parse("#/spell-points?level=10")).unwrap();
//! assert_eq!(figures[0], ("points".into(), whole(56)));
//! ```

pub mod attack;
pub mod class;
pub mod dice;
pub mod figures;
pub mod hit_points;
pub mod link;
pub mod recovery;
pub mod search;
pub mod skills;
pub mod spell_points;
pub mod training;
