//! The dialogs of effects and conditions.

#[derive(Clone)]
pub enum EffectDialog {}
