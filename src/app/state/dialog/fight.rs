//! The dialogs of a fight.

use six_twenties::campaign::fight::Fighter;
use six_twenties::units::Id;

#[derive(Clone)]
pub enum FightDialog {
    /// Whom this fighter attacks, and with what.
    Attack(Fighter),
    /// How many of this band attack whom.
    GangUp(Id),
    Band(Id),
    Foe(Id),
    DamageFoe(Id),
    End,
}
