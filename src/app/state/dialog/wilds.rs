//! The dialogs of the map and lairs.

use six_twenties::campaign::wilds::lair::LairPart;
use six_twenties::engine::Taming;
use six_twenties::rules::hex::HexNumber;
use six_twenties::rules::taming::Husbandry;
use six_twenties::units::Id;

#[derive(Clone)]
pub enum WildsDialog {
    Hex(HexNumber),
    /// In place of the one there is.
    NewMap,
    /// Without a hex, the lair is only prepared.
    AddLair(Option<HexNumber>),
    /// What this group has met turns out to be at home.
    Stumble(Id),
    EditLair(Id, LairPart),
    Tame(Taming, Husbandry),
}
