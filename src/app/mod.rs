//! The Leptos app. A folder imports only from those before it: [`platform`],
//! [`i18n`], [`state`], [`components`], [`dialogs`], [`screens`], [`shell`].

#[macro_use]
mod i18n;
#[macro_use]
mod state;

mod components;
mod dialogs;
mod platform;
mod prelude;
mod screens;
mod shell;

pub use shell::start;
