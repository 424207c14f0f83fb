//! Odds, figures and house rules.

mod bars;
mod canvas;
mod chart;
mod danger;
mod examples;
mod figures;
mod fill;
mod house_rules;
mod licence;
mod lines;
mod search;
mod simulating;
mod spell_points;
mod strip;

pub use bars::{Bar, BarChart};
pub use canvas::{Canvas, trace};
pub use chart::OddsChart;
pub use danger::DangerButton;
pub use examples::{WithExamples, load_examples};
pub use figures::{FigureList, FigureValue, figure_label};
pub use fill::{Fill, FillInFrom};
pub use house_rules::{Handout, HouseRuleFields, PageSettings, pack_switch, rules_model};
pub use licence::LicenceButton;
pub use lines::{LineChart, line};
pub use search::search_link;
pub use simulating::{Estimate, Headway, rough_chance, rough_mean, rough_percent, simulate};
pub use spell_points::SpellPointLevels;
pub use strip::{AttackSummary, Strip};
