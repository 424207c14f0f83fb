//! The dialogs of effects and conditions.

use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::origin::Origin;
use six_twenties::units::Id;

#[derive(Clone)]
pub enum EffectDialog {
    /// What this fighter has to hand, besides weapons.
    Choose(Fighter),
    /// `choice` is the place of the effect that is chosen at first.
    Use {
        origin: Origin,
        choice: usize,
    },
    /// These are ticked at first.
    Improvise {
        targets: Vec<Fighter>,
    },
    AddCondition(Fighter),
    Condition(Fighter, Id),
}
