//! The dialogs of the party, fights and the clock.

use six_twenties::campaign::fight::Fighter;
use six_twenties::campaign::hoard::Loot;
use six_twenties::engine::Clash;
use six_twenties::units::{Id, Span};

#[derive(Clone)]
pub enum TableDialog {
    /// All about a character that a row of the party has no room for.
    Member(Id),
    ShareXp,
    HandOver(Loot),
    AddCondition(Fighter),
    Afflict(Id),
    /// What would happen if so much time passed.
    Propose(Span),
    AddMonsters,
    TypeMonster,
    DungeonEncounter,
    Foe(Id),
    DamageFoe(Id),
    /// Whom this fighter attacks.
    ChooseTarget(Fighter),
    Attack(Clash),
    EndFight,
}
