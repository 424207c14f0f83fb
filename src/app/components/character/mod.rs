//! The parts of a character that the sheet shares with dialogs and other screens.

mod arrears;
mod companions;
mod edge;
mod history;
mod ledger;
mod legend;
mod readying;
mod remedies;
mod saves;
mod stats;
mod vitals;
mod weapons;

pub use arrears::{Arrears, FeedButton};
pub use companions::{Companions, companion_doing};
pub use edge::{EdgeField, EdgeHint};
pub use history::HistoryChart;
pub use ledger::LedgerSteps;
pub use legend::{LegendDetails, legend_of};
pub use readying::Readying;
pub use remedies::Remedies;
pub use saves::SaveButtons;
pub use stats::{
    ArmourFields, Defence, StatField, StatTile, Workings, figure_on, level_bonus_name, stat_figure,
};
pub use vitals::{ConditionBadges, DamageAndHeal, LevelBadge, Vitals};
pub use weapons::{ItemNameField, WeaponFields, WeaponsEditor};
