//! The dialogs of a sheet's Play page.

use six_twenties::campaign::stat::Stat;
use six_twenties::rules::hit_points::Layer;
use six_twenties::units::{Ability, Id};

/// The first id of each is the character's.
#[derive(Clone, Copy)]
pub enum PlayDialog {
    Damage(Id),
    Heal(Id),
    Drain(Id),
    Ledger(Id),
    /// A new entry in the ledger.
    Loss(Id, Layer),
    /// How a stat is worked out.
    Working(Id, Stat),
    /// What a score gives, in a game that has tables in place of modifiers.
    Ability(Id, Ability),
    CriticalRange(Id),
    Weapons(Id),
    NewWeapon(Id),
    Companion(Id, Id),
    /// Picks the monster that attacks are aimed at.
    Target,
}
