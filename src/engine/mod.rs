//! Commands, and what they do to the save.
//!
//! ```
//! use six_twenties::campaign::character::Character;
//! use six_twenties::dice::{Asking, DiceSource};
//! use six_twenties::engine::{Attempt, Command, Event, Session};
//!
//! let attempt = |command, seed| Attempt::new(command, DiceSource::new(seed, Asking::Never));
//! let mut session = Session::default();
//! let character = Box::new(Character::default());
//! session.run(&attempt(Command::AddCharacter { character }, 1)).unwrap();
//! let target = session.save().campaign.characters[0].id;
//!
//! let entry = session.run(&attempt(Command::Damage { target, amount: 3 }, 2)).unwrap();
//! assert_eq!(entry.lines[0].event, Event::Damaged { amount: 3, left: 5 });
//!
//! session.undo();
//! assert_eq!(session.save().campaign.characters[0].hit_points.current, 8);
//! ```

mod apply;
mod command;
mod context;
mod dispatch;
mod edits;
mod forecast;
mod handlers;
mod rehearsal;
mod session;

pub use crate::campaign::log::event::{Event, EventKind};
pub use crate::campaign::refusal::Refusal;
pub use apply::{Attempt, apply};
pub use command::Command;
pub use context::{Halt, Request};
pub use edits::{
    Blueprint, Brush, Clash, CompanionEdit, Edit, Example, FullAttack, HoardEdit, LairEdit, Paint,
    Recipe, Taming,
};
pub use forecast::{Coming, Forecast, Prospect, forecast, forecast_all_the_way, milestones};
pub use rehearsal::Rehearsal;
pub use session::Session;
