//! The parts of a character that the sheet shares with dialogs and other screens.

mod companions;
mod history;
mod ledger;
mod legend;
mod remedies;
mod stats;
mod vitals;
mod weapons;

pub use companions::{Companions, companion_doing};
pub use history::HistoryChart;
pub use ledger::LedgerSteps;
pub use legend::{LegendDetails, legend_of};
pub use remedies::Remedies;
pub use stats::{ArmourFields, Defence, StatField, StatTile, Workings, stat_figure};
pub use vitals::{ConditionBadges, DamageAndHeal, Vitals};
pub use weapons::{WeaponFields, WeaponsEditor};
