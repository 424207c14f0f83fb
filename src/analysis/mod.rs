//! The calculators: from the inputs in a link to figures, exact or simulated.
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
pub mod danger;
pub mod dice;
pub mod figures;
pub mod hit_points;
pub mod impact;
pub mod link;
pub mod recovery;
pub mod search;
pub mod simulation;
pub mod skills;
pub mod skirmish;
pub mod spell_points;
pub mod training;
