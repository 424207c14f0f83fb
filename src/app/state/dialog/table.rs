//! The dialogs of the party, fights and the clock.

#[derive(Clone)]
pub enum TableDialog {}
