//! The dialogs of the party, the clock and what the referee prepares.

use six_twenties::campaign::hoard::Loot;
use six_twenties::units::{Id, Span};

#[derive(Clone)]
pub enum TableDialog {
    /// All about a character that a row of the party has no room for.
    Member(Id),
    ShareXp,
    HandOver(Loot),
    Afflict(Id),
    /// What would happen if so much time passed.
    Propose(Span),
    AddMonsters,
    TypeMonster,
    DungeonEncounter,
    /// The editor of a prepared encounter. A new one has the default id.
    Prepare(Id),
    /// Who lights a torch.
    Kindle,
    /// The editor of an appointment. A new one has the default id.
    Schedule(Id),
    Calendar,
    Note(Id),
}
