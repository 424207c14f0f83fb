//! The dialogs of dice, rules and settings.

#[derive(Clone)]
pub enum ReferenceDialog {}
