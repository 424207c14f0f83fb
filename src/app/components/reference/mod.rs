//! Odds, figures and house rules.

mod canvas;
mod chart;
mod figures;
mod house_rules;
mod licence;
mod search;
mod spell_points;
mod strip;

pub use canvas::{Canvas, trace};
pub use chart::OddsChart;
pub use figures::FigureList;
pub use house_rules::{Handout, HouseRuleFields, pack_switch, rules_model};
pub use licence::LicenceButton;
pub use search::search_link;
pub use spell_points::SpellPointLevels;
pub use strip::{AttackSummary, Strip};
