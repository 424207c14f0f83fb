//! Dice notation, rolling and exact odds. One syntax tree serves all three.
//!
//! ```
//! use six_twenties::dice::{self, Asking, DiceSource, Digit, Rolled};
//! use six_twenties::units::ratio;
//!
//! let score = dice::amount("4d6kh3").unwrap();
//! assert_eq!(score.odds().unwrap().mean(), ratio(15_869, 1_296));
//!
//! let mut rolled = Rolled::default();
//! score.roll(&mut DiceSource::new(7, Asking::Never), &mut rolled).unwrap();
//! assert_eq!((rolled.kept.len(), rolled.dropped.len()), (3, 1));
//! ```

mod comparison;
mod cost;
mod error;
mod exact;
mod expression;
mod foreign;
mod notation;
mod odds;
mod operand;
mod parser;
mod pool;
mod printed;
pub mod prose;
mod reach;
mod roll;
mod sampler;
mod source;
mod weights;

pub use comparison::Comparison;
pub use error::{DiceError, Problem};
pub use expression::{Expression, Operator, Roll};
pub use notation::{Notation, amount};
pub use odds::{Bar, Odds, View};
pub use parser::parse;
pub use pool::{Faces, Pool};
pub use roll::Rolled;
pub use sampler::Sampler;
pub use source::{Answer, Asking, DiceSource, Digit, Stop};
