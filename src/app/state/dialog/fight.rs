//! The dialogs of a fight.

#[derive(Clone)]
pub enum FightDialog {}
