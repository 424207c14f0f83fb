//! What nearly every component needs.

pub use super::dialog::{Dialog, use_dialogs};
pub use super::game::{Game, use_game};
pub use super::model::Model;
pub use super::preferences::use_preferences;
pub use super::route::Route;
pub use super::router::use_router;
pub use super::toast::use_toasts;
pub use crate::app::i18n::{InWords, Named, figures::*, only_if, text, titles::*};
pub use leptos::prelude::*;
pub use six_twenties::analysis::link::Link;
pub use six_twenties::campaign::character::Character;
pub use six_twenties::engine::{Command, Edit, Refusal};
pub use six_twenties::units::{AMOUNT, Choice, FORTUNE, Id, MODIFIER, Words};
pub use std::sync::Arc;
pub use strum::VariantArray;
