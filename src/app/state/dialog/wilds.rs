//! The dialogs of the map and lairs.

#[derive(Clone)]
pub enum WildsDialog {}
