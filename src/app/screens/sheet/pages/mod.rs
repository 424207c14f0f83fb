//! The pages of a sheet that come with the last wasm file.

mod casting;
mod details;
mod gear;
mod magic;
mod retainers;
mod skills;
mod spellbook;
mod training;

pub use details::DetailsPage;
pub use gear::GearPage;
pub use magic::MagicPage;
pub use skills::SkillsPage;
pub use training::TrainingPage;
