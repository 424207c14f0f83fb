#[macro_use]
mod text;
#[macro_use]
mod view;

pub mod address;
mod browser;
mod data;
mod device;
pub mod dialog;
mod later;
mod notices;
mod packs;
mod paper;
mod screens;
mod shell;
pub mod store;
mod widgets;

pub use shell::start;

/// What nearly every screen needs.
mod prelude {
    pub use super::address::{self, link};
    pub use super::dialog;
    pub use super::store::{self, campaign, rules};
    pub use super::text::{Named, Show, Text, figures::*, text};
    pub use super::view::{form::Form, icon::Icon, node::*, signal::Signal};
    pub use super::widgets::{buttons::*, fields::*, layout::*};
    pub use six_twenties::analysis::link::Link;
    pub use six_twenties::campaign::character::Character;
    pub use six_twenties::engine::{Command, Refusal};
    pub use six_twenties::units::{AMOUNT, Choice, FORTUNE, Id, MODIFIER, Words};
    pub use std::rc::Rc;
    pub use std::sync::Arc;
    pub use strum::VariantArray;
}
